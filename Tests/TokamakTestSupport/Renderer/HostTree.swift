import TokamakCore

/// What a renderer is told about a host: all of its node except children that are nodes.
///
/// Those are left out because they change with no `update`, and because keeping them would keep
/// alive the values whose release the tests count.
struct HostContent: Equatable {
  let type: ObjectIdentifier
  let props: AnyEquatable
  let data: AnyEquatable?
  let ref: ObjectIdentifier?

  init(_ node: borrowing AnyNode) {
    type = ObjectIdentifier(node.componentType)
    props = node.props
    ref = node.ref.map(ObjectIdentifier.init)
    let children: AnyEquatable = node.children
    let childrenType: Any.Type = Swift.type(of: children.value)
    data = childrenType == [AnyNode].self || childrenType == AnyNode.self ? nil : children
  }
}

/// Hosts in doubly linked sibling lists. Links are indices, so no depth of tree recurses when
/// freed.
struct HostTree {
  struct Host {
    /// Nil for the root container and for an id that is not in use.
    var content: HostContent?
    var serial: Int = 0
    var parent: Int?
    var firstChild: Int?
    var lastChild: Int?
    var previous: Int?
    var next: Int?
    /// Whether the chain of parents reaches the root container.
    var isVisible: Bool = false
    var isDying: Bool = false
    var createdInCommit: Int = 0
    var destroyedInCommit: Int = 0
    var lostChildInCommit: Int = 0
  }

  static let root: Int = 0

  var hosts: [Host] = [Host(isVisible: true)]

  func isLive(_ index: Int) -> Bool {
    index == Self.root || (index < hosts.count && hosts[index].content != nil)
  }

  mutating func link(_ index: Int, into parent: Int, before sibling: Int?) {
    let previous: Int? = if let sibling { hosts[sibling].previous } else { hosts[parent].lastChild }
    hosts[index].parent = parent
    join(previous, index, in: parent)
    join(index, sibling, in: parent)
  }

  mutating func unlink(_ index: Int) {
    guard let parent: Int = hosts[index].parent else { return }
    join(hosts[index].previous, hosts[index].next, in: parent)
    hosts[index].parent = nil
    hosts[index].previous = nil
    hosts[index].next = nil
  }

  private mutating func join(_ left: Int?, _ right: Int?, in parent: Int) {
    if let left { hosts[left].next = right } else { hosts[parent].firstChild = right }
    if let right { hosts[right].previous = left } else { hosts[parent].lastChild = left }
  }

  /// Amortised O(1) for hosts that are shown once and hidden once.
  mutating func setVisible(_ isVisible: Bool, from top: Int) {
    guard hosts[top].isVisible != isVisible else { return }
    var current: Int? = top
    while let index: Int = current {
      hosts[index].isVisible = isVisible
      current = successor(of: index, under: top)
    }
  }

  /// O(1) when a subtree is built top down or bottom up.
  func isInside(_ index: Int, subtreeOf top: Int) -> Bool {
    if hosts[index].isVisible || hosts[top].firstChild == nil { return index == top }
    var current: Int? = index
    while let ancestor: Int = current, ancestor != top { current = hosts[ancestor].parent }
    return current != nil
  }

  /// The next host in document order, or nil at the end of the subtree of `top`.
  func successor(of index: Int, under top: Int) -> Int? {
    if let child: Int = hosts[index].firstChild { return child }
    var current: Int = index
    while current != top, let parent: Int = hosts[current].parent {
      if let next: Int = hosts[current].next { return next }
      current = parent
    }
    return nil
  }
}
