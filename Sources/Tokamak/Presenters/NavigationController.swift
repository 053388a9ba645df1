/// Shows the last of its children, with a way back. ``NavigationPresenter`` makes it.
public struct NavigationController: HostComponent {
  /// A controller's configuration.
  public struct Props: Equatable {
    /// Whether the bars hide while a keyboard shows.
    public let hidesBarsWhenKeyboardAppears: Bool?
    /// Whether popping is animated.
    public let popAnimated: Bool
    /// Whether titles are large unless a screen says otherwise.
    public let prefersLargeTitles: Bool
    /// Whether pushing is animated.
    public let pushAnimated: Bool
    /// What a renderer calls when the user goes back.
    public let onPop: Handler<()>
  }

  public typealias Children = [AnyNode]
}
