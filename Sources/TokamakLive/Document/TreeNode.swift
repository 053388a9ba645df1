/// A member of a tree that changes in constant time. The tree owns none of them, so freeing it
/// takes no recursion.
protocol TreeNode: AnyObject {
  var links: TreeLinks<Self> { get set }
  /// Only this file sets it. It is not among the links, as a text has other use for the room.
  var firstChild: Self? { get set }
}

struct TreeLinks<Node: AnyObject> {
  fileprivate unowned var parent: Node?
  /// For a first child it is the last, which saves each node a link.
  fileprivate unowned var previous: Node?
  fileprivate unowned var next: Node?
}

extension TreeNode {
  var parent: Self? { links.parent }
  var next: Self? { links.next }
  var lastChild: Self? { firstChild?.links.previous }

  var children: [Self] { firstChild.map { Array(sequence(first: $0) { $0.next }) } ?? [] }
  var selfAndAncestors: some Sequence<Self> { sequence(first: self) { $0.parent } }

  /// Whether it comes before `other`, which is in the same tree. That costs their depth, and the
  /// distance between their ancestors that are siblings.
  func precedes(_ other: Self) -> Bool {
    let (mine, theirs): ([Self], [Self]) = (
      selfAndAncestors.reversed(), other.selfAndAncestors.reversed()
    )
    guard let (left, right) = zip(mine, theirs).first(where: { $0 !== $1 }) else {
      return mine.count < theirs.count
    }
    var (afterLeft, afterRight): (Self?, Self?) = (left.next, right.next)
    while let first = afterLeft, let second = afterRight, first !== right, second !== left {
      (afterLeft, afterRight) = (first.next, second.next)
    }
    return afterLeft === right || (afterLeft != nil && afterRight == nil)
  }

  /// Takes `child` from wherever it is.
  func link(_ child: Self, before sibling: Self?) {
    child.unlink()
    // The one whose `previous` is to be the child.
    let follower: Self = sibling ?? firstChild ?? child
    let previous: Self? = follower.links.previous
    (child.links.parent, child.links.previous, child.links.next) = (self, previous, sibling)
    follower.links.previous = child
    if sibling === firstChild { firstChild = child } else { previous?.links.next = child }
  }

  func unlink() {
    guard let parent else { return }
    let (previous, next): (Self?, Self?) = (links.previous, next)
    (next ?? parent.firstChild)?.links.previous = previous
    if parent.firstChild === self { parent.firstChild = next } else { previous?.links.next = next }
    (links.parent, links.previous, links.next) = (nil, nil, nil)
  }

  /// Visits the subtree in document order. `enter` says whether to go below a node.
  func walk(enter: (Self) -> Bool, leave: (Self) -> Void = { _ in }) {
    var node: Self = self
    while true {
      if enter(node), let child = node.firstChild {
        node = child
        continue
      }
      while true {
        leave(node)
        if node === self { return }
        if let next = node.next {
          node = next
          break
        }
        node = node.parent!
      }
    }
  }
}
