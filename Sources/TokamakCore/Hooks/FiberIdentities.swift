/// Knows the identity of the component that a walk is rendering.
protocol IdentitySource: AnyObject {
  func identity(of fiber: Fiber) -> Identity
}

/// Works out identities in a root, by going up through the fibers.
final class FiberIdentities: IdentitySource {
  /// What only the walk knows.
  struct WalkFacts {
    /// The top of the new subtree that the walk is in, and the `base` of the new nodes of that
    /// fiber's siblings. The fiber's parent still points at the committed nodes.
    var newSubtree: (top: Fiber, siblings: NodeView)?
    /// Whether the walk has met two siblings with one key. Until then, duplicates are not counted.
    var hasMetDuplicateKeys: Bool = false
  }

  let facts: Owned<WalkFacts> = Owned(WalkFacts())
  /// Caches. Without them each level of a deep tree would walk up to the root, and each row of a
  /// long list would scan the list.
  private var known: [Fiber: Identity] = [:]
  private var duplicates: [Handle<NodeHead>: DuplicateKeys] = [:]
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

  /// The part of a component's identity that lies below the nearest component above it. That is
  /// enough to tell apart the children of one component, and it needs no cache entry.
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

  /// A fiber may stand for a row, a component and a host. Its identity ends at the component, and
  /// those of its children start with the host.
  private func adding(_ fiber: Fiber, to outer: Identity) -> Identity {
    guard let parent = fiber.parent else { return outer }
    let host: NodeView? = parent.hasHost ? parent.output ?? node(of: parent) : nil
    var identity: Identity = outer
    if let host, parent.kind.renders { identity = identity.inside(host) }

    let siblings: NodeList = siblings(of: fiber, inHost: host)
    let child: NodeView = siblings[parent.kind == .list ? 0 : fiber.index]
    var counter: DuplicateKeys?
    if _slowPath(facts.shared.value.hasMetDuplicateKeys), child.isKeyed {
      counter = duplicates[siblings.base.handle] ?? DuplicateKeys(among: siblings, below: host)
      duplicates[siblings.base.handle] = counter
    }
    identity = identity.inside(host, at: fiber.index, child, duplicates: counter)
    return fiber.rowNode.map(identity.inside) ?? identity
  }

  private func siblings(of fiber: Fiber, inHost host: NodeView?) -> NodeList {
    guard let (top, base) = facts.shared.value.newSubtree, top == fiber else {
      return fiber.parent!.childNodes
    }
    return NodeList(base: base, count: .max, holes: host?.children.holes)
  }

  /// For a host that has a fiber of its own.
  private func node(of fiber: Fiber) -> NodeView {
    // A new fiber has only one node. For a committed fiber the old node will do, as only its
    // identity is read.
    facts.shared.value.newSubtree?.top == fiber ? fiber.nodes : fiber.node
  }
}
