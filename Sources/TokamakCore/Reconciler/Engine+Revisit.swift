// The work loop's step for a node that has a fiber.

extension Engine {
  /// Bounds the work between two chances to pause.
  private static var siblingsPerSkip: Int { 64 }

  @inline(__always)
  func updateHost(_ fiber: Fiber, from old: NodeView, to node: NodeView) {
    guard !old.hasSameOwnContent(as: node) else { return }
    log.operations.append(.update(fiber.host, old: old, new: node))
    if _slowPath(old.hasRefOrData || node.hasRefOrData), old.ref?.box !== node.ref?.box {
      log.events.append(.ref(fiber))
    }
  }

  @inline(__always)
  func update(_ fiber: Fiber, from old: NodeView, to node: NodeView) throws -> Bool {
    let kind: AnyNode.Kind = node.kind
    if kind.renders {
      var budget: Int = Limits.skipTestNodes
      let isChanged: Bool = !old.hasSameContent(as: node, budget: &budget)
      guard isChanged || frames.top.hasMarkedChildren else {
        skipEqualSiblings()
        return false
      }
      return try visitComponent(
        fiber, node: node, isChanged: isChanged, in: frames.top.surroundings)
    }
    if kind == .host {
      updateHost(fiber, from: old, to: node)
    } else if kind == .provider, !old.hasSameOwnContent(as: node) {
      markReaders(of: fiber)
    }
    guard old.nesting | node.nesting > 0 else { return false }
    if let packed = fiber.packedHosts {
      if packed.fits(node, after: old) {
        updateHosts(from: old, to: node, in: packed, from: 0)
        return false
      }
      unpack(packed, below: fiber, node: old)
    }

    let children: NodeList = node.children
    // The very same array, passed through by the component above.
    if children.base == fiber.childNodes, children.count == fiber.childCount {
      return try visitUnchanged(fiber, node: node)
    }
    log.edits.append(.repoint(fiber, children.base))
    diffChildren(of: fiber, node: node, against: children, in: surroundings(inside: fiber))
    if kind == .provider { enterProvider(fiber, node: node) }
    return false
  }

  /// After one skipped component, the next are likely to be too. This passes over them in a tight
  /// loop, and stops at anything that needs more than a look at the props.
  @inline(never)
  private func skipEqualSiblings() {
    let frame: Frame = frames.top
    let oldNodes: NodeView = frame.fiber.childNodes
    let shift: Int = frame.fiber.childCount &- Int(frame.end)
    let limit: Int = min(Int(frame.end), Int(frame.cursor) &+ Self.siblingsPerSkip)
    var index: Int = Int(frame.cursor)
    while index < limit, let child = frame.slots[index] {
      let position: Int =
        index >= frame.changed.end
        ? index &+ shift : index < frame.changed.start ? index : child.index
      let (old, new): (NodeView, NodeView) = (oldNodes[position], frame.nodes[index])
      guard new.kind == .component, old.nesting | new.nesting == 0, old.hasSameOwnContent(as: new)
      else { break }
      index &+= 1
    }
    frames.top.cursor = UInt32(truncatingIfNeeded: index)
    // `step` places the child before the cursor, so the last one is left to it.
    let (start, end): (UInt32, UInt32) = (
      max(frame.cursor &- 1, frame.changed.start), min(frames.top.cursor &- 1, frame.changed.end)
    )
    if start < end {
      log.place(start..<end, of: frame.fiber, hostParent: frame.surroundings.hostParent)
    }
  }

  /// Visits a fiber whose children's nodes are as they were, for the sake of its marks.
  func visitUnchanged(_ fiber: Fiber, node: NodeView) throws -> Bool {
    if node.kind.renders {
      return try visitComponent(fiber, node: node, isChanged: false, in: frames.top.surroundings)
    }
    guard marks.hasMarkedChildren(fiber), !marks.reasons(of: fiber).contains(.suspended) else {
      return false
    }
    followMarks(below: fiber, node: node, in: surroundings(inside: fiber))
    if node.kind == .provider { enterProvider(fiber, node: node) }
    return false
  }

  /// Pushes a frame that visits only the marked children, in sibling order.
  func followMarks(below fiber: Fiber, node: NodeView, in surroundings: Surroundings) {
    let start: Int = marks.queue.count
    if fiber.mark != .none { marks.enqueueChildren(of: fiber) }
    marks.queue.sort(from: start) { $0.index }
    let nodes: NodeList = NodeList(base: fiber.childNodes, count: fiber.childCount)
    frames.append(
      Frame(.follow, fiber: fiber, node: node, nodes: nodes, surroundings: surroundings))
    frames.top.cursor = UInt32(start)
    frames.top.changed.start = UInt32(start)
    frames.top.end = UInt32(marks.queue.count)
  }

  @inline(__always)
  private func surroundings(inside fiber: Fiber) -> Surroundings {
    var surroundings: Surroundings = frames.top.surroundings
    if fiber.kind == .host { surroundings.hostParent = fiber.host }
    return surroundings
  }

  func enterProvider(_ fiber: Fiber, node: NodeView) {
    runtime.providers.enter(node, fiber: fiber)
    frames.top.duties.insert(.leaveProvider)
  }

  private func markReaders(of provider: Fiber) {
    var next: Cell? = provider.firstCell
    while let reader = next {
      marks.add(reader.fiber, reason: .forced)
      next = reader.subscription.next
    }
  }
}
