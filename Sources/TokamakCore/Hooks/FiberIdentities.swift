/// Knows the identity of the component that a walk is rendering.
protocol IdentitySource: AnyObject {
  func identity(of fiber: Fiber) -> Identity
}

/// Works out identities in a root, by going up through the fibers.
final class FiberIdentities: IdentitySource {
  /// What only the walk knows.
  struct WalkFacts {
    /// The top of the new subtree that it is in. Its parent still points at the committed nodes.
    var newSubtree: (top: Fiber, node: NodeView)?
    /// Until it has met two siblings with one key, nothing has to be counted for them.
    var hasMetDuplicateKeys: Bool = false
  }

  let facts: Owned<WalkFacts> = Owned(WalkFacts())
  /// These keep a deep tree from being gone through for each level, and a long list for each row.
  private var known: [Fiber: Identity] = [:]
  private var duplicates: [Handle<AnyNode>: DuplicateKeys] = [:]
  private var lastParent: (fiber: Fiber, way: Identity)?

  /// Call it when fibers may have been freed.
  func forget() {
    if !known.isEmpty { known = [:] }
    if !duplicates.isEmpty { duplicates = [:] }
    lastParent = nil
  }

  func identity(of fiber: Fiber) -> Identity {
    var (way, top): ([Fiber], Fiber) = ([], fiber)
    while known[top] == nil, let parent = top.parent {
      way.append(top)
      top = parent
    }
    var identity: Identity = known[top] ?? Identity()
    for fiber in way.reversed() {
      identity = adding(fiber, to: identity)
      known[fiber] = identity
    }
    return identity
  }

  /// The part of a component's identity that lies below the component around it. It tells that
  /// one's children apart as the whole would, and costs no table.
  func identityInOwner(of fiber: Fiber) -> Identity {
    guard let parent = fiber.parent, !parent.kind.renders else {
      return adding(fiber, to: Identity())
    }
    if lastParent?.fiber != parent {
      let way: some Sequence<Fiber> = sequence(first: parent, next: \.parent).lazy
        .prefix { !$0.kind.renders }
      lastParent = (parent, way.reduce(Identity()) { adding($1, to: $0) })
    }
    return adding(fiber, to: lastParent!.way)
  }

  private func adding(_ fiber: Fiber, to outer: Identity) -> Identity {
    let child: NodeView = node(of: fiber)
    let parent: NodeView? = fiber.parent.flatMap { $0.kind == .host ? node(of: $0) : nil }
    var siblings: DuplicateKeys?
    if _slowPath(facts.shared.value.hasMetDuplicateKeys), child.isKeyed {
      let first: NodeView = child[child.isRow ? 0 : -fiber.index]
      siblings = duplicates[first.handle] ?? DuplicateKeys(among: first, below: parent)
      duplicates[first.handle] = siblings
    }
    return outer.inside(parent, at: fiber.index, child, duplicates: siblings)
  }

  private func node(of fiber: Fiber) -> NodeView {
    if let (top, node) = facts.shared.value.newSubtree, top == fiber { node } else { fiber.node }
  }
}
