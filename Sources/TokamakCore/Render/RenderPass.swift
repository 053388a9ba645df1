/// One render of one lane, from its marks to its log: begun, run in slices, and then committed or
/// set aside. Between renders it is empty, but for unfinished work and the capacity of its buffers.
///
/// It changes nothing that a renderer or an effect could see.
struct RenderPass: ~Copyable {
  let top: TreeTop
  private let cursor: HookCursor
  private let cascade: Cascade
  private let clock: SchedulerClock
  private let identities: FiberIdentities = FiberIdentities()
  private var state: RenderState
  private var loop: WorkLoop
  private var unfinished: UnfinishedWork
  /// That of the render that is under way, paused or ready to commit.
  private(set) var lane: Lane?
  /// An error that no boundary caught, to be reported when the emptied root commits.
  private var uncaught: (any Error)?
  /// Whether it was begun in slices.
  private var mayPause: Bool = false
  private var isStarted: Bool = false
  /// The first of its dependencies before which other work could run, or `.max`.
  private var firstDependencyAfterPause: Int = .max

  init(cursor: HookCursor, cascade: Cascade, clock: SchedulerClock, instruments: Instruments) {
    (self.cursor, self.cascade, self.clock) = (cursor, cascade, clock)
    cursor.identities = identities
    let empty: RenderState = RenderState(tree: cursor.tree, facts: identities.facts.shared)
    top = TreeTop(cursor: cursor, scope: empty.scope)
    state = empty
    loop = WorkLoop(
      components: ComponentRenderer(cursor: cursor, cascade: cascade, instruments: instruments))
    unfinished = UnfinishedWork(results: cursor.kept, identities: identities)
  }

  /// Call it once, between renders, when there is no unfinished work.
  func destroy() { state.scope.destroy() }

  /// Call it between renders.
  mutating func releaseSpareMemory() { state.releaseSpareMemory() }

  mutating func discardUnfinishedWork() { unfinished.discard(.all) }

  #if CHECK_INVARIANTS
    var isEmpty: Bool {
      lane == nil && uncaught == nil && state.marks.isEmpty && state.checkpoint == Checkpoint()
    }

    func audit(_ census: inout Census) { unfinished.audit(&census) }
  #endif

  // MARK: Beginning

  /// - Parameter mayPause: Whether other work may come before its end.
  mutating func begin(
    _ lane: Lane, mayPause: Bool, refusing refusal: Refusal?, queue: inout UpdateQueue
  ) {
    assert(self.lane == nil)
    if _slowPath(queue.needsAdmission) { admitTransitions(of: &queue, keeping: lane) }
    (self.lane, self.mayPause, isStarted) = (lane, mayPause, false)
    if _slowPath(refusal != nil) { unfinished.discardShelves(of: Lanes(lane)) }
    let hasShelves: Bool = unfinished.hasShelves
    let resumes: Bool = hasShelves && unfinished.prepare(for: lane)
    firstDependencyAfterPause = resumes ? 0 : .max
    state.scope.lane = lane
    state.scope.keepsDrafts = mayPause || resumes
    state.scope.isRetry = lane == .retry || queue.waiting.isRetry(lane)
    state.scope.reusesReducedValues = queue.waiting.hasWaited(lane)
    identities.facts.shared.value.newSubtree = nil
    loop.components.prepare(&state, refusing: refusal)

    queue.deliver { if hasShelves { unfinished.noteUpdate(at: $0) } }
    queue.forEachDirtyFiber(in: lane) { state.marks.add($0, reason: .updated) }
    if _slowPath(lane == .idle), !queue.hasNewIdleWork { state.scope.isRetry = true }
    guard !lane.isSliced else { return askReaders(ofOwnWritesIn: queue) }
    while let target = queue.takeInvalidation() { notify(target, queue: &queue) }
  }

  /// Gives new transitions their lanes, and puts all held updates on their cells. Call it between
  /// renders.
  @inline(never)
  mutating func admitTransitions(of queue: inout UpdateQueue, keeping kept: Lane? = nil) {
    for merge in queue.admit(keeping: kept, { unfinished.noteUpdate(at: $0) }) {
      unfinished.merge(merge.source, into: merge.target)
      loop.components.watcher?.forget(merge.source)
    }
    queue.deliver { unfinished.noteUpdate(at: $0) }
  }

  /// A sliced render may go ahead of the urgent one that an effect's write to a store asks for. It
  /// would then see the new value, so it must show that to all readers.
  @inline(never)
  private mutating func askReaders(ofOwnWritesIn queue: borrowing UpdateQueue) {
    queue.forEachReaderOfOwnWrites { cell in
      state.marks.add(cell.fiber, reason: .notified)
      unfinished.noteInvalidation(at: cell.fiber)
    }
  }

  @inline(never)
  private mutating func notify(_ target: Listener.Target, queue: inout UpdateQueue) {
    switch target {
    case .reader(let weak):
      // The dependencies of a draft are asked when its render resumes.
      guard let cell = Cell(weak, in: cursor.arena), !cell.isDraft else { return }
      state.marks.add(cell.fiber, reason: .notified)
    case .lane(let lane):
      queue.changeWaits { $0.noteInvalidation(for: lane) }
    case .store(let store):
      guard let feed = cursor.storeFeeds[store] else { return }
      feed.advance()
      for reader in feed.readers.values { notify(reader.target, queue: &queue) }
    }
  }

  /// Begins a render that removes the whole tree, whatever the root's content is.
  mutating func beginEmptying(queue: inout UpdateQueue) {
    begin(.immediate, mayPause: false, refusing: nil, queue: &queue)
    turnToEmptying()
  }

  /// Takes the render back, and goes on with one that removes the whole tree. The root component
  /// still renders, to use up its updates, but its output is not used.
  private mutating func turnToEmptying() {
    state.rollBack(to: Checkpoint())
    (state.scope.keepsDrafts, isStarted) = (false, true)
    // What the render took from them is gone, and it leaves no shelf to say so.
    unfinished.discardShelves(of: Lanes(state.scope.lane))
    if let unused = try? cursor.render(top.node, in: top.fiber, isNew: false, scope: state.scope) {
      state.tree.garbage.add(output: unused)
    }
    let nothing: NodeView = NodeView(in: cursor.arena) { Null.node() }
    state.diff(nothing, of: top.fiber, node: top.node, in: Surroundings())
    state.walk.logAtEndOfFrame(hookChanges: state.hookChanges(from: 0))
  }

  // MARK: Running

  /// Works until the tree is done or the slice is used.
  ///
  /// A render whose result cannot be trusted is done once more, without a pause. If the lane then
  /// has to wait for a resource, the render is set aside.
  ///
  /// - Returns: Whether it is ready to commit.
  mutating func run(in slice: Slice?, queue: inout UpdateQueue) -> Bool {
    guard let lane else { return false }
    // The walk may go on in another thread, and after fibers have been freed.
    state.walk.comparer = NodeComparer()
    identities.forget()
    var isTorn: Bool = mayPause && TearFinder.isTornAbovePause(state)
    if !isTorn {
      guard work(on: lane, in: slice, queue: &queue) else { return false }
      isTorn =
        _slowPath(state.scope.journal.hasDependencies)
        && TearFinder.isTorn(
          state, readers: cursor.storeReaders, firstAfterPause: firstDependencyAfterPause)
    }
    if _slowPath(isTorn || mayHaveFailedForOldInput || wouldCommitReusedReduction) {
      tryAgain(lane, asksAllReaders: isTorn, queue: &queue)
    }
    guard _slowPath(!state.boundaries.blockers.isEmpty) else { return true }
    wait(lane, queue: &queue)
    return false
  }

  /// The cause may have been replaced while the render was paused.
  private var mayHaveFailedForOldInput: Bool {
    mayPause && (uncaught != nil || state.boundaries.caughtErrors > 0)
  }

  private var wouldCommitReusedReduction: Bool {
    state.scope.reusesReducedValues && state.boundaries.blockers.isEmpty
      && state.scope.journal.dependencies.contains { $0 is ReusedReduction }
  }

  /// - Returns: Whether the walk is done.
  private mutating func work(on lane: Lane, in slice: Slice?, queue: inout UpdateQueue)
    -> Bool
  {
    // A set on another component takes the render's lane, or it would interrupt its own cause.
    ThreadState.current.issuing(in: lane) {
      while !isStarted || !state.walk.isDone {
        do {
          if !isStarted {
            isStarted = true
            try loop.start(at: top, in: &state, &unfinished)
          }
          try loop.advance(&state, &unfinished, isSliced: slice != nil)
        } catch {
          recover(from: error, waiting: queue.waiting)
        }
        if let slice, mustYield(lane, in: slice) { return }
      }
    }
    if state.walk.isDone { return true }
    firstDependencyAfterPause = min(
      firstDependencyAfterPause, state.scope.journal.checkpoint.dependencies)
    return false
  }

  /// Another thread's update need not wait for the slice to end.
  private func mustYield(_ lane: Lane, in slice: Slice) -> Bool {
    clock.now >= slice.end
      || (slice.yieldsToUpdates && !cascade.outsideLanes.isDisjoint(with: .moreUrgent(than: lane)))
  }

  /// Hands the failure of a component to the boundaries, or empties the root if none catches it.
  @inline(never)
  private mutating func recover(from thrown: any Error, waiting: WaitingLanes) {
    var next: Failure? = thrown as? Failure
    while let failure = next.take() {
      do {
        let error: (any Error)? = try Boundaries.recover(
          from: failure, in: &state, loop.components, waiting: waiting)
        guard let error else { return }
        uncaught = error
        turnToEmptying()
      } catch {
        next = error as? Failure
      }
    }
  }

  @inline(never)
  private mutating func tryAgain(_ lane: Lane, asksAllReaders: Bool, queue: inout UpdateQueue) {
    var notified: [Fiber] = asksAllReaders ? cursor.storeReaders.all.map(\.fiber) : []
    state.marks.forEach(with: .notified) { notified.append($0) }
    setAside()
    if lane.isSliced { queue.receive() }
    begin(lane, mayPause: false, refusing: loop.components.refusal, queue: &queue)
    state.scope.reusesReducedValues = false
    for fiber in notified {
      state.marks.add(fiber, reason: .notified)
      unfinished.noteInvalidation(at: fiber)
    }
    identities.forget()
    _ = work(on: lane, in: nil, queue: &queue)

    // Mounted readers will be notified. A wait may have subscribed too late for that.
    let dependencies: [Dependency] = state.scope.journal.dependencies
    let waits: [Wait] = dependencies.compactMap { ($0 as? WaitDependency)?.wait }
    if !waits.isEmpty, dependencies.contains(where: { $0.isTorn() }) {
      for wait in waits { wait.checkAgain() }
    }
  }

  // MARK: Ending

  /// Has the lane wait for its blockers, or for a change in what was read on the way to them.
  @inline(never)
  private mutating func wait(_ lane: Lane, queue: inout UpdateQueue) {
    var paths: Set<Fiber> = [top.fiber]
    for blocker in state.boundaries.blockers {
      var next: Fiber? = blocker.fiber
      while let fiber = next, paths.insert(fiber).inserted { next = fiber.parent }
    }
    let dependencies: [Dependency] = state.scope.journal.dependencies.filter {
      $0.outlivesRollBack && $0.reader.map(paths.contains) == true
    }
    let suspension: Suspension = BoundaryStack.suspension(of: state.boundaries.blockers)
    let wait: Wait = queue.suspend(
      lane, for: suspension, blocking: paths, dependencies: dependencies)
    if dependencies.contains(where: { $0.isTorn() }) { wait.checkAgain() }
    unfinished.keepResults(of: state)
    setAside()
  }

  /// Ends the render, if there is one, and keeps what the next of its lane can use. Its updates
  /// stay on their cells.
  mutating func setAside() {
    (lane, uncaught) = (nil, nil)
    unfinished.shelve(&state)
    state.removeAll()
    cursor.storeFeeds.unpinAll()
  }

  /// Ends a render that is ready: tells the queue what it got through, and lends its log and its
  /// journal to `apply`, which must apply all of both.
  ///
  /// - Returns: The error that emptied the root, if one did.
  mutating func commit(
    queue: inout UpdateQueue, _ apply: (inout ChangeLog, RenderScope) -> Void
  ) -> (any Error)? {
    guard let lane = self.lane.take() else { preconditionFailure("There is no render to commit.") }
    state.marks.forEach(with: .unparked) { queue.unpark($0) }
    state.log.suspensions.each { content in
      state.marks.forEach(atOrBelow: content) { fiber, reasons in
        queue.park(fiber, hasOwnWork: reasons.renders || reasons.contains(.notified), in: lane)
      }
    }
    if _slowPath(!queue.waiting.isEmpty) {
      queue.changeWaits { waiting in state.forEachChangedComponent { waiting.noteCommit(at: $0) } }
    }
    queue.finish(lane)
    unfinished.discard(Lanes(lane))
    if _slowPath(unfinished.hasShelves) { unfinished.noteCommit(of: state) }

    // The marks name fibers that the commit may free.
    state.marks.removeAll()
    if let watcher = loop.components.watcher {
      watcher.commit(state.scope.journal, isEmpty: state.log.isEmpty) {
        apply(&state.log, state.scope)
      }
    } else {
      apply(&state.log, state.scope)
    }
    state.handOver()
    cursor.storeFeeds.unpinAll()
    guard let uncaught = uncaught.take() else { return nil }
    top.forgetContent()
    return uncaught
  }
}
