/// Gives the screen of a route a title.
public struct NavigationItem: HostComponent {
  /// The configuration of a ``NavigationItem``.
  public struct Props: Equatable, Sendable {
    /// The size of a title.
    public enum TitleMode: Sendable {
      case automatic, large, standard
    }

    /// What the navigation bar shows.
    public let title: String?
    /// The size of the title.
    public let titleMode: TitleMode

    /// Creates props.
    public init(title: String? = nil, titleMode: TitleMode = .automatic) {
      self.title = title
      self.titleMode = titleMode
    }
  }

  public typealias Children = AnyNode
}
