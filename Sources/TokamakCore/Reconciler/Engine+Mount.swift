// The work loop's step for a node that has no fiber yet.

extension Engine {
  @inline(__always)
  func mount(_ node: NodeView, at index: Int) throws -> Bool {
    let kind: AnyNode.Kind = node.kind
    guard kind != .null else { return false }
    let fiber: Fiber = Fiber(for: node, parent: frames.top.fiber, index: index, in: arena)
    frames.top.slots[index] = fiber
    if frames.top.mode != .mount { fiber.flags = .unplaced }
    var surroundings: Surroundings = frames.top.surroundings

    if kind.renders {
      try mountComponent(fiber, node: node, in: surroundings)
      return true
    }
    if kind == .host {
      mountHost(fiber, node: node, in: surroundings)
      surroundings.hostParent = fiber.host
      surroundings.hostParentIsNew = true
    }
    guard node.nesting > 0, !node.isPackable else { return false }
    let children: NodeList = node.children
    fiber.makeSlots(for: children, in: arena)
    frames.append(
      Frame(.mount, fiber: fiber, node: node, nodes: children, surroundings: surroundings))
    if node.hasKeyedChildren { checkForDuplicateKeys(in: children) }
    if kind == .provider { enterProvider(fiber, node: node) }
    return false
  }

  /// Also mounts what is below the host, if that can be packed.
  @inline(__always)
  func mountHost(_ fiber: Fiber, node: NodeView, in surroundings: Surroundings) {
    let host: HostID = hosts.take()
    fiber.host = host
    if surroundings.hostParentIsNew {
      fiber.flags = .attached
      log.operations.append(.createInside(host, parent: surroundings.hostParent, node))
    } else {
      log.operations.append(.create(host, node))
    }
    if _slowPath(node.hasRefOrData), node.ref != nil { log.events.append(.ref(fiber)) }
    if node.isPackable { mountPacked(below: fiber, node: node) }
  }
}
