/// A plain container, whose children place themselves by frames and constraints.
public struct View: HostComponent {
  /// A view's configuration.
  public struct Props: Equatable, StyleProps, Default, Sendable {
    public let style: Style?

    public static var defaultValue: Props { Props() }

    /// Creates props.
    public init(_ style: Style? = nil) { self.style = style }
  }

  public typealias Children = [AnyNode]
}
