/// Describes the screen for each route of a ``NavigationPresenter``.
public protocol NavigationRouter {
  /// What all screens are given.
  associatedtype Props: Equatable
  /// What names one screen.
  associatedtype Route: Equatable

  /// Describes one screen, which has hooks of its own for as long as it is on the stack.
  ///
  /// `push` adds a route on top. `pop` removes the top one, unless it is the only one.
  static func route(
    props: Props, route: Route, push: @escaping (Route) -> Void, pop: @escaping () -> Void,
    hooks: Hooks
  ) throws -> AnyNode
}

/// Keeps a stack of routes, and shows their screens in a ``NavigationController``.
public struct NavigationPresenter<T: NavigationRouter>: LeafComponent {
  /// A presenter's configuration.
  public struct Props: Equatable {
    /// Whether the bars hide while a keyboard shows.
    public let hidesBarsWhenKeyboardAppears: Bool?
    /// The bottom route. It is read at mount only.
    public let initial: T.Route
    /// Whether popping is animated.
    public let popAnimated: Bool
    /// Whether titles are large unless a screen says otherwise.
    public let prefersLargeTitles: Bool
    /// Whether pushing is animated.
    public let pushAnimated: Bool
    /// What all screens are given.
    public let routerProps: T.Props

    /// Creates props.
    public init(
      hidesBarsWhenKeyboardAppears: Bool? = nil, initial: T.Route, popAnimated: Bool = true,
      prefersLargeTitles: Bool = false, pushAnimated: Bool = true, routerProps: T.Props
    ) {
      self.hidesBarsWhenKeyboardAppears = hidesBarsWhenKeyboardAppears
      self.initial = initial
      self.popAnimated = popAnimated
      self.prefersLargeTitles = prefersLargeTitles
      self.pushAnimated = pushAnimated
      self.routerProps = routerProps
    }
  }

  /// Gives a controller with one child for each route, bottom first.
  public static func render(props: Props, hooks: Hooks) -> AnyNode {
    let stack: State<RouteStack<T.Route>> = hooks.state(lazy: { RouteStack(props.initial) })
    let push: Handler<T.Route> = hooks.handler(Null()) { route in stack.set { $0.push(route) } }
    let pop: Handler<()> = hooks.handler(Null()) { _ in stack.set { $0.pop() } }
    return NavigationController.node(
      .init(
        hidesBarsWhenKeyboardAppears: props.hidesBarsWhenKeyboardAppears,
        popAnimated: props.popAnimated, prefersLargeTitles: props.prefersLargeTitles,
        pushAnimated: props.pushAnimated, onPop: pop),
      stack.value.entries.map { entry in
        RouteScreen<T>.node(
          .init(routerProps: props.routerProps, route: entry.route, push: push, pop: pop)
        ).key(entry.visit)
      })
  }
}

extension NavigationPresenter.Props where T.Props == Null {
  /// Creates props for a router that takes none.
  public init(
    hidesBarsWhenKeyboardAppears: Bool? = nil, initial: T.Route, popAnimated: Bool = true,
    prefersLargeTitles: Bool = false, pushAnimated: Bool = true
  ) {
    self.init(
      hidesBarsWhenKeyboardAppears: hidesBarsWhenKeyboardAppears, initial: initial,
      popAnimated: popAnimated, prefersLargeTitles: prefersLargeTitles, pushAnimated: pushAnimated,
      routerProps: Null())
  }
}

/// Each push is a new visit, so a pop and a push in one turn do not hand state over.
private struct RouteStack<Route> {
  private(set) var entries: [(visit: Int, route: Route)] = []
  private var visits: Int = 0

  init(_ initial: Route) { push(initial) }

  mutating func push(_ route: Route) {
    visits += 1
    entries.append((visits, route))
  }

  mutating func pop() {
    if entries.count > 1 { entries.removeLast() }
  }
}

/// Owns the hooks of one route.
private struct RouteScreen<Router: NavigationRouter>: LeafComponent {
  struct Props: Equatable {
    let routerProps: Router.Props
    let route: Router.Route
    let push: Handler<Router.Route>
    let pop: Handler<()>
  }

  static func render(props: Props, hooks: Hooks) throws -> AnyNode {
    try Router.route(
      props: props.routerProps, route: props.route, push: props.push.value,
      pop: { [pop = props.pop] in pop.value(()) }, hooks: hooks)
  }
}
