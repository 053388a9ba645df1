// The work loop. It writes to the log and to new fibers, never to the committed tree or the
// renderer, and keeps its place in `frames`, so it can stop after any fiber.

extension Engine {
  /// Fibers between looks at the clock when no component renders.
  private static var fibersPerClockRead: Int { 256 }
  private static var siblingsPerSkip: Int { 64 }
  /// Renders that may be repeated because a store changed under them.
  private static var storeRetries: Int { 3 }

  /// Starts or resumes a render of `lane`.
  ///
  /// - Returns: Whether it is ready to commit, and neither paused nor waiting for a resource.
  func render(_ lane: Lane, until deadline: Int64?, refusing refusal: Refusal?) -> Bool {
    if attempt?.lane != lane {
      abandonRender()
      beginRender(lane, refusing: refusal)
      visitRoot()
    }
    guard continueRender(until: deadline) else { return false }
    for _ in 0..<Self.storeRetries where !runtime.stores.current.isEmpty {
      guard restartIfStoresChanged() else { break }
      guard continueRender(until: nil) else { return false }
    }
    return true
  }

  func beginRender(_ lane: Lane, refusing refusal: Refusal?) {
    queueHeldUpdates()
    attempt = Attempt(lane: lane, refusal: refusal)
    runtime.lane = lane
    markDirtyFibers(in: lane)
  }

  func visitRoot() {
    if marks.reasons(of: rootFiber).renders { rootRenders += 1 }
    rendering {
      _ = try visitComponent(rootFiber, node: rootNode, isChanged: false, in: Surroundings())
    }
  }

  /// Runs the work loop until the tree is done, the deadline has passed, or the lane suspends.
  func continueRender(until deadline: Int64?) -> Bool {
    var isPaused: Bool = false
    while !frames.isEmpty, !isPaused {
      rendering {
        guard let deadline else {
          while !frames.isEmpty { _ = try step() }
          return
        }
        isPaused = try runSlice(until: deadline)
      }
    }
    return attempt != nil && frames.isEmpty
  }

  /// A set on another component takes the render's lane, or it would interrupt its own cause.
  @inline(__always)
  func rendering(_ body: () throws -> Void) {
    let thread: ThreadState = .current
    thread.lane = runtime.lane
    defer { thread.lane = .normal }
    do { try body() } catch { recover(from: error) }
  }

  private func runSlice(until deadline: Int64) throws -> Bool {
    let moreUrgent: Lanes = .moreUrgent(than: runtime.lane)
    var unchecked: Int = 0
    while !frames.isEmpty {
      unchecked &+= 1
      guard try step() || unchecked >= Self.fibersPerClockRead else { continue }
      unchecked = 0
      // Another thread's update need not wait for the slice to end.
      let arrived: Lanes = runtime.inbox.waitingLanes.subtracting(runtime.cascadedLanes)
      if clock.now >= deadline || !arrived.isDisjoint(with: moreUrgent) { return true }
    }
    return false
  }

  /// Visits the next child of the top frame, or finishes that frame.
  ///
  /// - Returns: Whether a component rendered.
  @inline(__always)
  private func step() throws -> Bool {
    let position: UInt32 = frames.top.cursor
    let mode: Frame.Mode = frames.top.mode
    if mode == .relist, position > frames.top.changed.start, position <= frames.top.changed.end {
      let hostParent: HostID = frames.top.surroundings.hostParent
      log.place(position &- 1..<position, of: frames.top.fiber, hostParent: hostParent)
    }
    guard position < frames.top.end else {
      finishFrame()
      return false
    }
    frames.top.cursor = position &+ 1

    let index: Int = Int(position)
    if mode == .follow {
      let child: Fiber = marks.queue[index]
      return try visitUnchanged(child, node: frames.top.nodes[child.index])
    }
    let node: NodeView = frames.top.nodes[index]
    guard let child = frames.top.slots[index] else { return try mount(node, at: index) }
    let old: NodeView = frames.top.fiber.childNodes[mode == .update ? index : child.index]
    return try update(child, from: old, to: node)
  }

  @inline(__always)
  private func finishFrame() {
    if frames.top.mode == .follow { marks.queue.truncate(to: Int(frames.top.changed.start)) }
    if _slowPath(!frames.top.duties.isEmpty) { performDuties(of: frames.top) }
    frames.truncate(to: frames.count &- 1)
  }

  @inline(never)
  private func performDuties(of frame: Frame) {
    if frame.duties.contains(.leaveProvider) {
      runtime.providers.leave(toDepth: runtime.providers.depth - 1)
    }
    if frame.duties.contains(.leaveBoundary) { boundaries.truncate(to: boundaries.count - 1) }
    if frame.duties.contains(.reveal) { logReveal(in: frame) }
    if frame.duties.contains(.logHooks) {
      let (start, end): (UInt32, UInt32) = frame.hookChanges
      log.events.append(.hooks(start: start, end: end, isRevealing: frame.surroundings.isRevealing))
    }
  }

  // MARK: New nodes

  @inline(__always)
  private func mount(_ node: NodeView, at index: Int) throws -> Bool {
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

  // MARK: Nodes that have a fiber

  @inline(__always)
  func updateHost(_ fiber: Fiber, from old: NodeView, to node: NodeView) {
    guard !old.hasSameOwnContent(as: node) else { return }
    log.operations.append(.update(fiber.host, old: old, new: node))
    if _slowPath(old.hasRefOrData || node.hasRefOrData), old.ref?.box !== node.ref?.box {
      log.events.append(.ref(fiber))
    }
  }

  @inline(__always)
  private func update(_ fiber: Fiber, from old: NodeView, to node: NodeView) throws -> Bool {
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
  private func visitUnchanged(_ fiber: Fiber, node: NodeView) throws -> Bool {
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

  private func enterProvider(_ fiber: Fiber, node: NodeView) {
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
