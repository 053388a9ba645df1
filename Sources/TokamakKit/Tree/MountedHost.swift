/// One host in a ``Surface``, with the peer that the renderer has made for it.
///
/// It stays the same object for as long as its host does, and then keeps what it last showed.
public final class MountedHost<Peer> {
  /// What the renderer keeps for the host, such as its widget.
  public var peer: Peer
  /// The host's node as of the last commit that changed its props.
  public private(set) var node: AnyNode
  /// The style in its props. It is stored, as reading it from the node boxes the props.
  public private(set) var style: Style?
  /// A number that stands for the host where an object cannot be stored, as in a C callback.
  /// ``Surface/subscript(_:)`` leads back here.
  public internal(set) var handle: HostHandle = HostHandle(rawValue: 0)
  /// False once the host has been destroyed.
  public internal(set) var isMounted: Bool = true
  /// Nil while it is detached.
  public private(set) weak var parent: MountedHost?
  /// The first of its ``children``.
  public private(set) var firstChild: MountedHost?
  /// The sibling after it.
  public private(set) var next: MountedHost?
  private(set) weak var lastChild: MountedHost?
  private(set) weak var previous: MountedHost?
  /// Nil once the renderer is gone.
  public private(set) weak var surface: Surface<Peer>?
  /// Counts the changes to its list of children, for a renderer that keeps something made from it.
  public private(set) var childrenVersion: Int = 0
  /// For a `TabPresenter` whose props name no tab: the one that the renderer shows, or the first if
  /// there is no such one. With nil, it shows all.
  public var chosenTab: Int? { didSet { knownFront = nil } }
  /// For a presenter: the child that covers the others, once that has been looked for.
  var knownFront: MountedHost??

  init(_ node: AnyNode, peer: Peer) {
    (self.node, self.peer) = (node, peer)
    style = props((any StyleProps).self)?.style
  }

  /// Takes the tree apart in a loop. Left to Swift, a deep or a wide one would overflow the stack.
  deinit {
    guard firstChild != nil || next != nil else { return }
    var released: [MountedHost] = takeLinks()
    while var host = released.popLast() {
      if isKnownUniquelyReferenced(&host) { released += host.takeLinks() }
    }
  }

  /// The host's component.
  public var type: Any.Type { node.componentType }

  /// The node's props, or nil if they are of another type.
  public func props<Props>(_: Props.Type) -> Props? { node.props.value as? Props }

  /// The attached children, in order.
  public var children: some Sequence<MountedHost> {
    sequence(state: firstChild) { (upcoming: inout MountedHost?) -> MountedHost? in
      defer { upcoming = upcoming?.next }
      return upcoming
    }
  }

  /// This host, its parent, and so on.
  public var selfAndAncestors: some Sequence<MountedHost> { sequence(first: self, next: \.parent) }

  /// Visits the hosts below this one, parents first, with their depth from 0.
  ///
  /// - Parameter body: Returns whether to go below the host that it gets.
  public func walk(_ body: (MountedHost, _ depth: Int) -> Bool) {
    var pending: [(host: MountedHost, depth: Int)] = firstChild.map { [($0, 0)] } ?? []
    while let (host, depth) = pending.popLast() {
      if let sibling = host.next { pending.append((sibling, depth)) }
      if body(host, depth), let child = host.firstChild { pending.append((child, depth + 1)) }
    }
  }

  // MARK: For the surface

  func join(_ surface: Surface<Peer>) { self.surface = surface }

  func update(to new: AnyNode) {
    node = new
    style = props((any StyleProps).self)?.style
    knownFront = nil
    parent?.knownFront = nil
  }

  func insert(_ child: MountedHost, before sibling: MountedHost?) {
    let predecessor: MountedHost? = sibling == nil ? lastChild : sibling?.previous
    link(child, sibling)
    link(predecessor, child)
    child.parent = self
  }

  func detach() {
    parent?.link(previous, next)
    (previous, next, parent) = (nil, nil, nil)
  }

  private func link(_ left: MountedHost?, _ right: MountedHost?) {
    (knownFront, childrenVersion) = (nil, childrenVersion + 1)
    if let left { left.next = right } else { firstChild = right }
    if let right { right.previous = left } else { lastChild = left }
  }

  private func takeLinks() -> [MountedHost] {
    knownFront = nil
    return [firstChild.take(), next.take()].compactMap { $0 }
  }
}
