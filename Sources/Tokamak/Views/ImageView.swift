/// A picture.
public struct ImageView: HostComponent {
  /// The configuration of an ``ImageView``.
  public struct Props: Equatable, StyleProps, Sendable {
    public let style: Style?
    /// What the view shows.
    public let image: Image

    /// Creates props.
    public init(_ style: Style? = nil, image: Image) {
      self.style = style
      self.image = image
    }
  }

  public typealias Children = [AnyNode]
}
