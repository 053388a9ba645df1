/// One render of one lane, from its marks to its log: begun, run in slices, and then committed or
/// set aside. Between renders it is empty, but for its shelves and the capacity of its buffers.
///
/// It changes nothing that a renderer or an effect could see.
struct RenderPass: ~Copyable {
  let top: TreeTop
  private let cursor: HookCursor
  private let cascade: Cascade
  private let clock: SchedulerClock
  /// That of the render that is under way, paused or ready to commit.
  private(set) var lane: Lane?
  /// An error that no boundary caught, to be reported when the emptied root commits.
  private var uncaught: (any Error)?
  /// Whether it was begun in slices.
  private var mayPause: Bool = false
  private var isStarted: Bool = false
  /// The first of its dependencies before which other work could run, or `.max`.
  private var firstDependencyAfterPause: Int = .max
  private var reconciler: Reconciler

  init(cursor: HookCursor, cascade: Cascade, clock: SchedulerClock, instruments: Instruments) {
    self.cursor = cursor
    self.cascade = cascade
    self.clock = clock
    reconciler = Reconciler(cursor: cursor, cascade: cascade, instruments: instruments)
    top = TreeTop(cursor: cursor, scope: reconciler.state.scope)
  }

  /// Call it once, between renders, when there are no shelves.
  func destroy() { reconciler.state.scope.destroy() }

  /// Call it between renders.
  mutating func releaseSpareMemory() { reconciler.releaseSpareMemory() }

  #if CHECK_INVARIANTS
    var isEmpty: Bool {
      lane == nil && uncaught == nil && reconciler.state.marks.isEmpty
        && reconciler.state.checkpoint == Checkpoint()
    }

    func audit(_ census: inout Census) { reconciler.shelves.audit(&census) }
  #endif

  // MARK: Beginning

  /// Begins a render that removes the whole tree, whatever the root's content is.
  mutating func beginEmptying(queue: inout UpdateQueue) {
    begin(.immediate, mayPause: false, refusing: nil, queue: &queue)
    reconciler.startEmptying(top)
    isStarted = true
  }

  mutating func begin(
    _ lane: Lane, mayPause: Bool, refusing refusal: Refusal?, queue: inout UpdateQueue
  ) {
    assert(self.lane == nil)
    (self.lane, self.mayPause, isStarted) = (lane, mayPause, false)
    reconciler.prepare(for: lane, mayPause: mayPause, refusing: refusal)
    let hasShelves: Bool = !reconciler.shelves.isEmpty
    firstDependencyAfterPause = hasShelves && reconciler.shelves.has(lane) ? 0 : .max
    queue.deliver { fiber in
      if hasShelves { reconciler.shelves.disturb { $0.noteChange(at: fiber) } }
    }
    queue.forEachDirtyFiber(in: lane) { reconciler.mark($0, reason: .updated) }
    while !lane.isSliced, let target = queue.takeInvalidation() { notify(target, queue: &queue) }
  }

  @inline(never)
  private mutating func notify(_ target: Listener.Target, queue: inout UpdateQueue) {
    switch target {
    case .reader(let weak):
      // The dependencies of a draft are asked when its render resumes.
      guard let cell = Cell(weak, in: cursor.arena), !cell.isDraft else { return }
      reconciler.mark(cell.fiber, reason: .notified)
    case .lane(let lane):
      queue.changeWaits { $0.noteInvalidation(for: lane) }
    case .store(let store):
      guard let feed = cursor.storeFeeds[store] else { return }
      feed.advance()
      for reader in feed.readers.values { notify(reader.target, queue: &queue) }
    }
  }

  // MARK: Running

  /// Works until the tree is done or the deadline has passed.
  ///
  /// A render that may have seen two versions of a store is done once more, without a pause. So is
  /// a sliced one that failed, as the cause may have been replaced meanwhile. If the lane then has
  /// to wait for a resource, the render is set aside.
  ///
  /// - Returns: Whether it is ready to commit.
  mutating func run(until deadline: Int64?, queue: inout UpdateQueue) -> Bool {
    guard let lane else { return false }
    reconciler.resumeOnThisThread()
    var isTorn: Bool = mayPause && TearFinder.isTornAbovePause(reconciler.state)
    if !isTorn {
      guard work(on: lane, until: deadline, queue: &queue) else { return false }
      isTorn = _slowPath(reconciler.state.scope.journal.hasDependencies) && isTornAtEnd()
    }
    let hasFailed: Bool = uncaught != nil || reconciler.state.boundaries.caughtErrors > 0
    if _slowPath(isTorn || (hasFailed && mayPause)) {
      tryAgain(lane, asksAllReaders: isTorn, queue: &queue)
    }
    guard _slowPath(!reconciler.state.boundaries.blockers.isEmpty) else { return true }
    wait(lane, queue: &queue)
    return false
  }

  @inline(never)
  private func isTornAtEnd() -> Bool {
    TearFinder.isTorn(
      reconciler.state, readers: cursor.storeReaders, firstAfterPause: firstDependencyAfterPause)
  }

  /// - Returns: Whether the walk is done.
  private mutating func work(on lane: Lane, until deadline: Int64?, queue: inout UpdateQueue)
    -> Bool
  {
    // A set on another component takes the render's lane, or it would interrupt its own cause.
    ThreadState.current.issuing(in: lane) {
      while !isStarted || !reconciler.state.walk.isDone {
        do {
          if !isStarted {
            isStarted = true
            try reconciler.start(at: top)
          }
          try reconciler.advance(isSliced: deadline != nil)
        } catch {
          recover(from: error, queue: &queue)
        }
        if let deadline, mustYield(lane, at: deadline) { return }
      }
    }
    if reconciler.state.walk.isDone { return true }
    firstDependencyAfterPause = min(
      firstDependencyAfterPause, reconciler.state.scope.journal.checkpoint.dependencies)
    return false
  }

  /// Another thread's update need not wait for the slice to end.
  private func mustYield(_ lane: Lane, at deadline: Int64) -> Bool {
    clock.now >= deadline || !cascade.outsideLanes.isDisjoint(with: .moreUrgent(than: lane))
  }

  @inline(never)
  private mutating func tryAgain(_ lane: Lane, asksAllReaders: Bool, queue: inout UpdateQueue) {
    var notified: [Fiber] = asksAllReaders ? cursor.storeReaders.all.map(\.fiber) : []
    reconciler.state.marks.forEach(with: .notified) { notified.append($0) }
    let refusal: Refusal? = reconciler.refusal
    setAside()
    if lane.isSliced { queue.receive() }
    begin(lane, mayPause: false, refusing: refusal, queue: &queue)
    for fiber in notified {
      reconciler.mark(fiber, reason: .notified)
      reconciler.shelves.disturb { $0.touch(fiber) }
    }
    _ = work(on: lane, until: nil, queue: &queue)

    // Mounted readers will be notified. A wait may have subscribed too late for that.
    let dependencies: [Dependency] = reconciler.state.scope.journal.dependencies
    if dependencies.contains(where: { $0 is Wait }), dependencies.contains(where: { $0.isTorn() }) {
      for case let wait as Wait in dependencies { wait.checkAgain() }
    }
  }

  @inline(never)
  private mutating func wait(_ lane: Lane, queue: inout UpdateQueue) {
    var paths: Set<Fiber> = [top.fiber]
    for blocker in reconciler.state.boundaries.blockers {
      var next: Fiber? = blocker.fiber
      while let fiber = next, paths.insert(fiber).inserted { next = fiber.parent }
    }
    let sources: [any Awaitable] = reconciler.state.boundaries.sources()
    let dependencies: [Dependency] = reconciler.state.scope.journal.dependencies.filter {
      $0.outlivesRollBack && $0.reader.map(paths.contains) == true
    }
    let wait: Wait = queue.suspend(lane, for: sources, blocking: paths, dependencies: dependencies)
    if dependencies.contains(where: { $0.isTorn() }) { wait.checkAgain() }
    cursor.loads.keepOnly(reconciler.state.scope.journal.dependencies, for: lane)
    if !reconciler.state.scope.keepsDrafts { reconciler.keepMemos(from: 0) }
    setAside()
  }

  // MARK: Ending

  /// Ends the render, if there is one, and keeps what the next of its lane can use. Its updates
  /// stay on their cells.
  mutating func setAside() {
    (lane, uncaught) = (nil, nil)
    reconciler.setAside()
    cursor.storeFeeds.unpinAll()
  }

  mutating func discardShelves() { reconciler.discardShelves(of: .all) }

  /// Ends a render that is ready: tells the queue what it got through, and lends its log and its
  /// journal to `apply`, which must apply all of both.
  ///
  /// - Returns: The error that emptied the root, if one did.
  mutating func commit(
    queue: inout UpdateQueue, _ apply: (inout ChangeLog, RenderScope) -> Void
  ) -> (any Error)? {
    guard let lane = self.lane.take() else { preconditionFailure("There is no render to commit.") }
    reconciler.discardShelves(of: Lanes(lane))
    reconciler.state.marks.forEach(with: .unparked) { queue.unpark($0) }
    reconciler.state.log.suspensions.each { content in
      reconciler.state.marks.forEach(atOrBelow: content) { fiber, reasons in
        queue.park(fiber, hasOwnWork: reasons.renders || reasons.contains(.notified), in: lane)
        reconciler.shelves.disturb { $0.noteChange(at: fiber) }
      }
    }
    if _slowPath(!reconciler.shelves.isEmpty || !queue.suspendedLanes.isEmpty) {
      tellOtherLanes(queue: &queue)
    }
    queue.finish(lane)
    cursor.keptMemos.release(Lanes(lane))
    cursor.loads.release(Lanes(lane))

    reconciler.handOver(to: apply)
    cursor.storeFeeds.unpinAll()
    guard let uncaught = uncaught.take() else { return nil }
    top.forgetContent()
    return uncaught
  }

  /// Tells the lanes that wait or have been set aside what the commit is about to change.
  @inline(never)
  private func tellOtherLanes(queue: inout UpdateQueue) {
    reconciler.state.log.events.each { event in
      guard case .delete(let top, _) = event else { return }
      reconciler.shelves.disturb { $0.noteDeletion(of: top) }
    }
    // What it took from a shelf was rendered earlier, perhaps before the other shelves were made.
    if reconciler.state.scope.keepsDrafts, !reconciler.shelves.isEmpty {
      reconciler.state.log.edits.each {
        guard case .output(let fiber, _) = $0 else { return }
        reconciler.shelves.disturb { $0.noteChange(at: fiber) }
      }
    }
    guard !queue.suspendedLanes.isEmpty else { return }
    queue.changeWaits { waiting in
      reconciler.state.marks.forEach(with: .updated) { waiting.noteCommit(at: $0) }
      reconciler.state.log.edits.each {
        if case .output(let fiber, _) = $0 { waiting.noteCommit(at: fiber) }
      }
    }
  }

  // MARK: Failures

  /// Hands the error of a component to a boundary, or empties the root if there is none.
  @inline(never)
  private mutating func recover(from thrown: any Error, queue: inout UpdateQueue) {
    var next: Failure? = thrown as? Failure
    while let failure = next.take() {
      do { try unwind(from: failure, queue: &queue) } catch { next = error as? Failure }
    }
  }

  /// Throws if the boundary's own render does.
  private mutating func unwind(from failure: Failure, queue: inout UpdateQueue) throws {
    if let suspension = failure.cause as? Suspension,
      try passOver(suspension, failure, queue: queue)
    {
      return
    }
    let isUncatchable: Bool = failure.isOurs && reconciler.refusal?.bypassesBoundaries == true
    let (boundary, error): (Int?, any Error) = failure.route(
      innermost: {
        isUncatchable && $0 == .errorBoundary ? nil : reconciler.state.boundaries.innermost($0)
      },
      path: { reconciler.state.walk.path(to: failure.node) })
    if let boundary { return try reconciler.restartBoundary(at: boundary, catching: error) }
    uncaught = error
    reconciler.startEmptying(top)
  }

  /// - Returns: False if nothing can wait for the suspension.
  private mutating func passOver(
    _ suspension: Suspension, _ failure: Failure, queue: borrowing UpdateQueue
  ) throws -> Bool {
    var boundary: Int? = reconciler.state.boundaries.innermost(.suspense)
    // A transition keeps what is on screen rather than swap it for a fallback.
    if let lane, lane == .transition || lane == .idle,
      boundary.map({ reconciler.state.boundaries.entered[$0].showsContent }) ?? true
    {
      boundary = nil
      do {
        if suspension.sources.contains(where: \.wasMadeInRender) {
          _ = try queue.waitHistory(of: lane)
        }
      } catch {
        throw Failure(cause: error, node: failure.node)
      }
    } else if boundary == nil {
      return false
    }
    reconciler.passOver(
      BoundaryStack.Blocker(sources: suspension.sources, fiber: failure.fiber, boundary: boundary))
    return true
  }
}
