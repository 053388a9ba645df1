/// A spinner, which shows that work is under way.
public struct Throbber: HostComponent {
  /// The configuration of a ``Throbber``.
  public struct Props: Equatable, StyleProps, Sendable {
    /// A size and a colour.
    public enum Variety: Sendable {
      case whiteLarge, white, gray
    }

    public let style: Style?
    /// Its colour, in place of that of its variety.
    public let color: Color?
    /// Whether it spins.
    public let isAnimating: Bool
    /// Whether it is invisible while it does not spin.
    public let hidesWhenStopped: Bool
    /// Its size and colour.
    public let variety: Variety

    /// Creates props.
    public init(
      _ style: Style? = nil, color: Color? = nil, isAnimating: Bool = false,
      hidesWhenStopped: Bool = true, variety: Variety = .gray
    ) {
      self.style = style
      self.color = color
      self.isAnimating = isAnimating
      self.hidesWhenStopped = hidesWhenStopped
      self.variety = variety
    }
  }

  public typealias Children = Null
}
