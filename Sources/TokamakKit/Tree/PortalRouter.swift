/// Decides in which `Outlet` the content of each `Portal` is.
///
/// A root gives that content as the one child of a `PortalAnchor`. The renderer keeps it detached,
/// and puts it where ``settle(isAttached:move:)`` says.
public struct PortalRouter {
  private struct Route {
    let anchor: HostID
    var name: String
    var content: HostID?
    var outlet: HostID?
    /// Orders the routes by when their anchors were created.
    let number: Int
  }

  private var routes: [HostID: Route] = [:]
  private var outlets: [HostID: (name: String, number: Int)] = [:]
  private var count: Int = 0

  /// Creates a router with no portals.
  public init() {}

  /// Whether there is any portal.
  public var isEmpty: Bool { routes.isEmpty }

  /// Call it for each host that is created or updated.
  public mutating func note(_ host: HostID, node: borrowing AnyNode) {
    if let name = node.withProps(of: PortalAnchor.self, { name, _ in name }) {
      routes[host, default: Route(anchor: host, name: name, number: count)].name = name
    } else if let name = node.withProps(of: Outlet.self, { props, _ in props.name }) {
      outlets[host, default: (name, count)].name = name
    } else {
      return
    }
    count += 1
  }

  /// Call it for each insert.
  ///
  /// - Returns: Whether the host is the content of a portal, and is to stay detached for now.
  public mutating func takes(_ host: HostID, insertedInto parent: HostID) -> Bool {
    guard !routes.isEmpty, routes[parent] != nil else { return false }
    routes[parent]?.content = host
    return true
  }

  /// Call it for each host that is destroyed.
  public mutating func forget(_ host: HostID) {
    if !routes.isEmpty { routes[host] = nil }
    if !outlets.isEmpty { outlets[host] = nil }
  }

  /// Call it when a commit has made its inserts and removes, before it destroys any host.
  ///
  /// `move` takes the content out of one outlet, or appends it to one.
  public mutating func settle(
    isAttached: (HostID) -> Bool, move: (_ content: HostID, _ from: HostID?, _ to: HostID?) -> Void
  ) {
    let anchors: [HostID] = routes.values.sorted { $0.number < $1.number }.map(\.anchor)
    let named: [String: [HostID]] = Dictionary(
      grouping: outlets.keys.sorted { outlets[$0]!.number < outlets[$1]!.number }
    ) { outlets[$0]!.name }
    // An anchor or an outlet may itself be in a portal. All that must go goes first, so that each
    // of the two loops only ever changes things one way, and ends.
    repeatWhileChanging(anchors) { route in
      guard let outlet = route.outlet, let content = route.content,
        !isAttached(route.anchor) || !isAttached(outlet)
          || named[route.name]?.contains(outlet) != true
      else { return }
      move(content, route.outlet.take(), nil)
    }
    repeatWhileChanging(anchors) { route in
      guard route.outlet == nil, let content = route.content, isAttached(route.anchor),
        let outlet = named[route.name]?.first(where: isAttached)
      else { return }
      route.outlet = outlet
      move(content, nil, outlet)
    }
  }

  private mutating func repeatWhileChanging(_ anchors: [HostID], _ body: (inout Route) -> Void) {
    var hasChanged: Bool = true
    while hasChanged {
      hasChanged = false
      for anchor in anchors {
        let before: HostID? = routes[anchor]?.outlet
        body(&routes[anchor]!)
        if routes[anchor]?.outlet != before { hasChanged = true }
      }
    }
  }
}
