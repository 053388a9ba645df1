/// Knows where the component is that a walk is rendering.
protocol IdentitySource: AnyObject {
  func place(of fiber: Fiber) -> Identity
}

/// Finds places in a root, by going up through the fibers.
final class FiberIdentities: IdentitySource {
  typealias NewSubtree = (top: Fiber, node: NodeView)

  /// The new subtree that the walk is in. Its parent still points at the committed nodes, so only
  /// the walk knows the node of its top.
  let newSubtree: Owned<NewSubtree?> = Owned(nil)
  /// Keeps a deep tree from being gone through once for each level.
  private var known: [Fiber: (place: Identity, node: NodeView)] = [:]

  /// Call it when fibers may have been freed.
  func forget() { if !known.isEmpty { known = [:] } }

  func place(of fiber: Fiber) -> Identity {
    var (way, top): ([Fiber], Fiber) = ([], fiber)
    while known[top] == nil, let parent = top.parent {
      way.append(top)
      top = parent
    }
    var outer: (place: Identity, node: NodeView?) = known[top] ?? (Identity(), nil)
    let new: NewSubtree? = newSubtree.shared.value
    for fiber in way.reversed() {
      let node: NodeView = new?.top == fiber ? new!.node : fiber.node
      outer = (outer.place.inside(outer.node, at: fiber.index, node), node)
      known[fiber] = (outer.place, node)
    }
    return outer.place
  }
}
