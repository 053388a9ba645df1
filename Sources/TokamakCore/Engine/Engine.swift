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
  #if CHECK_INVARIANTS
    var checker: InvariantChecker = InvariantChecker()
  #endif

  init(
    cursor: HookCursor, cascade: Cascade, requests: Requests, clock: SchedulerClock,
    instruments: Instruments, timeSlice: Int64, renderer: AnyRenderer,
    onWarning: @escaping (RenderWarning) -> Void
  ) {
    tree = cursor.tree
    self.cursor = cursor
    self.cascade = cascade
    self.requests = requests
    self.clock = clock
    self.timeSlice = timeSlice
    queue = UpdateQueue(inbox: cursor.inbox, tree: tree, clock: clock)
    pass = RenderPass(cursor: cursor, cascade: cascade, clock: clock, instruments: instruments)
    committer = Committer(tree: tree, cascade: cascade, renderer: renderer, onWarning: onWarning)
    sweeper = Sweeper(tree: tree, cascade: cascade, clock: clock)
  }

  var top: TreeTop { pass.top }
  var lanes: Lanes { queue.lanes }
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
      if queue.lanes.has(lane) { perform(lane) }
    }

    // Garbage goes ahead of sliced work, whose fibers then reuse its memory.
    let deadline: Int64 = start + timeSlice
    let isClean: Bool = sweeper.sweepInTurn(startedAt: start, timeSlice: timeSlice)
    if isClean, !finishesLanes, let lane = queue.lanes.mostUrgent {
      perform(lane, until: deadline)
      if pass.lane == nil { sweeper.sweep(until: deadline) }
    }
    cascade.endTurn(didSettle: pass.lane == nil && (finishesLanes || queue.lanes.isEmpty))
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
      if let lane = owed.intersection(queue.lanes).intersection(lanes).mostUrgent {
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
      if pass.run(until: nil, queue: &queue) { _ = commit() }
    }
    queue.discardAll()
    top.discard(into: tree.garbage)
    sweeper.sweep(until: nil)
    pass.destroy()
    cursor.destroy()
  }

  /// Renders and commits `lane`, and then whatever that commit's layout effects set.
  private mutating func perform(
    _ lane: Lane, until deadline: Int64? = nil, refusing: Refusal? = nil
  ) {
    guard render(lane, until: deadline, refusing: refusing) else { return }
    var loop: LoopGuard = LoopGuard(.nestedCommits)
    while commit(), !requests.contains(.unmount), queue.lanes.has(.immediate), !loop.mustYield {
      let refusal: Refusal? = loop.count(hasInput: queue.outsideLanes.has(.immediate))
      guard render(.immediate, until: nil, refusing: refusal) else { return }
    }
  }

  /// Starts a render of `lane`, or goes on with the one that is paused.
  ///
  /// - Returns: Whether it is ready to commit, and neither paused nor waiting for a resource.
  private mutating func render(_ lane: Lane, until deadline: Int64?, refusing: Refusal?) -> Bool {
    if pass.lane != lane {
      setRenderAside()
      if queue.outsideLanes.has(lane) { cascade.noteOutsideWork() }
      pass.begin(lane, mayPause: deadline != nil, refusing: refusing, queue: &queue)
    }
    let isReady: Bool = pass.run(until: deadline, queue: &queue)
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
    if let error = outcome.uncaught { requests.report(error) }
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
