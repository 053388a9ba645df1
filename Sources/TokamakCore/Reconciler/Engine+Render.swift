// The work loop. It writes to the log and to new fibers, never to the committed tree or the
// renderer, and keeps its place in `frames`, so it can stop after any fiber.

extension Engine {
  /// Fibers between looks at the clock when no component renders.
  private static var fibersPerClockRead: Int { 256 }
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
}
