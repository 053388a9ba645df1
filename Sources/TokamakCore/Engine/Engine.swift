/// Owns the parts of one root, and picks the next piece of work for them.
///
/// Users' code runs inside its methods, and cannot reach it from there: ``EngineGate`` lets one
/// call in at a time.
struct Engine: ~Copyable {
  private let tree: FiberStore
  private let cursor: HookCursor
  private let cascade: Cascade
  private let requests: Requests
  private let clock: SchedulerClock
  /// In nanoseconds.
  private let timeSlice: Int64
  private var queue: UpdateQueue
  private var pass: RenderPass
  private var committer: Committer
  private var sweeper: Sweeper
  private var share: TimeShare = TimeShare()
  #if CHECK_INVARIANTS
    var checker: InvariantChecker = InvariantChecker()
  #endif

  init(
    cursor: HookCursor, cascade: Cascade, requests: Requests, clock: SchedulerClock,
    instruments: Instruments, timeSlice: Int64, renderer: AnyRenderer,
    warnings: WarningLog
  ) {
    tree = cursor.tree
    self.cursor = cursor
    self.cascade = cascade
    self.requests = requests
    self.clock = clock
    self.timeSlice = timeSlice
    queue = UpdateQueue(inbox: cursor.inbox, tree: tree, clock: clock)
    pass = RenderPass(cursor: cursor, cascade: cascade, clock: clock, instruments: instruments)
    committer = Committer(tree: tree, cascade: cascade, renderer: renderer, warnings: warnings)
    sweeper = Sweeper(tree: tree, cascade: cascade, clock: clock)
  }

  var top: TreeTop { pass.top }
  var lanes: Lanes { queue.lanes }
  var suspendedLanes: Lanes { queue.suspendedLanes }
  var hasWork: Bool { !queue.lanes.isEmpty || !tree.garbage.isEmpty }
  var needsTrim: Bool { sweeper.needsTrim }

  /// Finishes the urgent lanes that are pending now, or else does one slice of other work.
  /// Updates that arrive meanwhile have a later turn, so no flood keeps the scheduler here.
  mutating func runTurn() {
    let start: Int64 = clock.now
    cascade.reset()
    queue.receive()
    if !hasWork, pass.lane == nil, sweeper.trim(until: start + timeSlice) { releaseSpareMemory() }
    var owed: Lanes = queue.lanes.intersection(.urgent).union(queue.expiredLanes(at: start))
    let finishesLanes: Bool = !owed.isEmpty
    while let lane = owed.popMostUrgent() {
      var overtaking: Lanes = queue.lanes.intersection(.urgent)
        .intersection(.moreUrgent(than: lane))
      while let other = overtaking.popMostUrgent() { perform(other) }
      guard queue.lanes.has(lane) else { continue }
      guard _slowPath(lane == .transition) else {
        perform(lane)
        continue
      }
      admitTransitions()
      owed.formUnion(queue.expiredLanes(at: start))
    }

    // Garbage goes ahead of sliced work, whose fibers then reuse its memory.
    let isClean: Bool = sweeper.sweepInTurn(startedAt: start, timeSlice: timeSlice)
    if queue.lanes.isDisjoint(with: .expiring) { share = TimeShare() }
    if !finishesLanes {
      if isClean, !queue.lanes.isEmpty { renderSlice(startedAt: start) }
    } else if _slowPath(!queue.lanes.isDisjoint(with: .expiring)) {
      shareTime(afterUrgentWorkSince: start)
    }
    cascade.endTurn(didSettle: pass.lane == nil && (finishesLanes || queue.lanes.isEmpty))
  }

  private mutating func renderSlice(startedAt start: Int64) {
    guard let lane = takeSlice(among: .all) else { return }
    let slice: Slice = Slice(end: start + timeSlice)
    perform(lane, in: slice)
    let end: Int64 = clock.now
    share.noteSlice(lasting: end - start, isWhole: end >= slice.end)
    if pass.lane == nil { sweeper.sweep(until: slice.end) }
  }

  /// Keeps a steady stream of urgent work from starving transitions. The next turn is then queued
  /// before this one ends, so an event may have to wait for two such slices. Each is therefore half
  /// as long.
  @inline(never)
  private mutating func shareTime(afterUrgentWorkSince start: Int64) {
    let now: Int64 = clock.now
    guard share.isDue(afterUrgentWork: now - start), let lane = takeSlice(among: .expiring) else {
      return
    }
    perform(lane, in: Slice(end: now + max(timeSlice / 2, now - start), yieldsToUpdates: false))
  }

  private mutating func takeSlice(among allowed: Lanes) -> Lane? {
    if queue.needsAdmission(interrupting: pass.lane) { admitTransitions() }
    return queue.takeSlice(among: allowed)
  }

  private mutating func admitTransitions() {
    setRenderAside()
    pass.admitTransitions(of: &queue)
  }

  /// Finishes what is pending now in `lanes` and what that causes in them, but not what other
  /// threads keep adding. If those are all lanes, it frees all garbage too.
  mutating func finish(_ lanes: Lanes) {
    let start: Int64 = lanes == .all ? 0 : clock.now
    queue.receive()
    var owed: Lanes = queue.lanes
    var loop: LoopGuard = LoopGuard(.flush)
    while !requests.contains(.unmount), !loop.mustYield {
      cascade.reset()
      // Until they are admitted it is not known which lanes they will have.
      if _slowPath(owed.intersection(lanes).has(.transition)) {
        owed = owed.union(.transitions).subtracting(Lanes(.transition))
        if queue.needsAdmission { admitTransitions() }
      }
      if let lane = queue.first(among: owed.intersection(queue.lanes).intersection(lanes)) {
        // A paused render has not seen the updates that came after it began.
        if pass.lane != lane { owed.remove(Lanes(lane)) }
        let waiting: Lanes = queue.suspendedLanes
        perform(lane, refusing: loop.count(hasInput: queue.outsideLanes.has(lane)))
        owed.formUnion(waiting)
      } else if tree.garbage.isEmpty || lanes != .all {
        break
      }
      if lanes == .all { sweeper.sweep(until: nil) }
      queue.receive()
      owed.formUnion(cascade.lanes)
    }
    if lanes != .all { _ = sweeper.sweepInTurn(startedAt: start, timeSlice: timeSlice) }
  }

  /// Empties the arena. Call it once, after an unmount, and call nothing after it.
  mutating func tearDown() {
    cursor.inbox.close()
    setRenderAside()
    pass.discardUnfinishedWork()
    // A last cleanup may have rendered into the root again.
    if !top.isEmpty {
      pass.beginEmptying(queue: &queue)
      if pass.run(in: nil, queue: &queue) { _ = commit() }
    }
    queue.discardAll()
    top.discard(into: tree.garbage)
    sweeper.sweep(until: nil)
    pass.destroy()
    cursor.destroy()
  }

  /// Renders and commits `lane`, and then whatever that commit's layout effects set.
  private mutating func perform(
    _ lane: Lane, in slice: Slice? = nil, refusing: Refusal? = nil
  ) {
    guard render(lane, in: slice, refusing: refusing) else { return }
    var loop: LoopGuard = LoopGuard(.nestedCommits)
    while commit(), !requests.contains(.unmount), queue.lanes.has(.immediate), !loop.mustYield {
      let refusal: Refusal? = loop.count(hasInput: queue.outsideLanes.has(.immediate))
      guard render(.immediate, in: nil, refusing: refusal) else { return }
    }
  }

  /// Starts a render of `lane`, or goes on with the one that is paused.
  ///
  /// - Returns: Whether it is ready to commit, and neither paused nor waiting for a resource.
  private mutating func render(_ lane: Lane, in slice: Slice?, refusing: Refusal?) -> Bool {
    if pass.lane != lane {
      setRenderAside()
      if queue.outsideLanes.has(lane) { cascade.noteOutsideWork() }
      pass.begin(lane, mayPause: slice != nil, refusing: refusing, queue: &queue)
    }
    let isReady: Bool = pass.run(in: slice, queue: &queue)
    if pass.lane == nil { checkInvariants() }
    return isReady
  }

  private mutating func setRenderAside() {
    guard pass.lane != nil else { return }
    pass.setAside()
    checkInvariants()
  }

  /// - Returns: Whether it set state at `.immediate`, which must commit in the same turn.
  private mutating func commit() -> Bool {
    let outcome: Committer.Outcome = committer.commit(&pass, queue: &queue)
    if let error = outcome.uncaught { requests.report(ActionFailure.deliver(error)) }
    cascade.owe(queue.admitEarlyUpdates())
    queue.receive()
    checkInvariants()
    return outcome.hasNestedUpdates
  }

  private mutating func releaseSpareMemory() {
    tree.releaseSpareMemory()
    queue.releaseSpareMemory()
    pass.releaseSpareMemory()
    committer.releaseSpareMemory()
  }

  private mutating func checkInvariants() {
    #if CHECK_INVARIANTS
      checker.check(pass: pass, queue: queue, cursor: cursor)
    #endif
  }
}
