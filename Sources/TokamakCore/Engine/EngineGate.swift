/// The one way into a root's engine, for turns and for the calls of `Root`.
///
/// It lets one call in at a time. A call from inside the work only leaves its request.
///
/// Sendable is sound because `top` is only used to post updates, and the tasks' lock guards all
/// else.
@usableFromInline
final class EngineGate: TurnTaker, @unchecked Sendable {
  let top: TreeTop
  let cursor: HookCursor
  let instruments: Instruments = Instruments()
  let actions: RootActions
  private let tasks: TaskRunner
  private let cascade: Cascade
  private let onError: (any Error) -> Void
  private let requests: Requests
  private let engine: Shared<Engine>
  /// Calls the `done` closures of a renderer. Each may deliver the next event and ask for another
  /// commit, so plain calls would nest once for each event.
  private let answers: Trampoline = Trampoline()

  @usableFromInline
  init(
    renderer: AnyRenderer, scheduler: any Scheduler, timeSlice: Duration,
    onError: ((any Error) -> Void)?, onWarning: ((RenderWarning) -> Void)?
  ) {
    guard timeSlice >= .zero else { fatalError("A root's timeSlice cannot be \(timeSlice).") }
    tasks = TaskRunner(scheduler: scheduler)
    self.onError = onError ?? { printToStandardError("error: \($0)") }
    let warnings: WarningLog = WarningLog(onWarning ?? { printToStandardError("warning: \($0)") })
    actions = RootActions(tasks: tasks, warnings: warnings, onError: self.onError)
    cursor = HookCursor(tree: FiberStore(), actions: actions)
    cascade = Cascade(inbox: cursor.inbox, renderPhase: cursor)
    requests = Requests(in: cursor.arena)
    let engine: Engine = Engine(
      cursor: cursor, cascade: cascade, requests: requests,
      clock: SchedulerClock(scheduler), instruments: instruments,
      timeSlice: scheduler.workingTime(in: timeSlice),
      renderer: renderer, warnings: warnings)
    top = engine.top
    self.engine = Shared(engine, in: cursor.arena)
    actions.hasIdleWork = { [weak self] in self?.pendingLanes.has(.idle) == true }
    cursor.inbox.open(for: self, on: scheduler)
    guard let interactive = renderer.base as? any InteractiveHostRenderer else { return }
    cursor.cellMounting = type(of: interactive).cellMounting
    interactive.attach(
      to: RootLink { [weak self] done in
        if let self { commitUrgentUpdates(then: done) } else { done() }
      })
  }

  /// The inbox keeps the gate until the teardown, which leaves the tree empty.
  deinit {
    engine.destroy()
    requests.destroy()
    cursor.tree.destroy()
  }

  func takeTurn() {
    for error in work([], takesTurn: true) { onError(error) }
  }

  func flush(_ call: Requests.Calls) throws {
    requireScheduler(for: call == .flush ? "flush()" : "flushUrgent()")
    let errors: [any Error] = finish(call)
    guard let first = errors.first else { return }
    for error in errors.dropFirst() { onError(error) }
    throw first
  }

  func unmount() {
    requireScheduler(for: "unmount()")
    for error in work(.unmount) { onError(error) }
  }

  func rootWasDropped() {
    let tearDown: @Sendable () -> Void = {
      for error in self.work([.unmount, .teardown]) { self.onError(error) }
    }
    if tasks.scheduler.isCurrent == true { tearDown() } else { tasks.scheduler.enqueue(tearDown) }
  }

  /// Runs `body` on the scheduler, when no other thread is doing the root's work. The work of
  /// another root does not wait, or two roots could wait for each other.
  func withAccess<Result>(for member: StaticString, _ body: () -> Result) -> Result {
    requireScheduler(for: member)
    return ThreadState.current.isWorking ? body() : tasks.lock.withLock(body)
  }

  func monitorTasks(with monitor: TaskMonitor) { tasks.monitor = monitor }

  /// The lanes that can render now. Ask between turns.
  var pendingLanes: Lanes { tasks.lock.withLock { engine.value.lanes } }

  /// Those that wait for data, likewise.
  var suspendedLanes: Lanes { tasks.lock.withLock { engine.value.suspendedLanes } }

  #if CHECK_INVARIANTS
    func setInvariantHandler(_ handler: @escaping ([String]) -> Void) {
      tasks.lock.withLock { engine.value.checker.onFindings = handler }
    }
  #endif

  private func commitUrgentUpdates(then done: @escaping @Sendable () -> Void) {
    // Weak, because a manual scheduler that is never run keeps its turns.
    let commit: @Sendable () -> Void = { [weak self] in
      guard let self else { return done() }
      for error in finish(.flushUrgent) { onError(error) }
      answers.add(done)
      answers.run()
    }
    let isFree: Bool = tasks.scheduler.isCurrent == true && !ThreadState.current.isWorking
    if isFree { commit() } else { tasks.scheduler.enqueue(commit) }
  }

  private func requireScheduler(for member: StaticString) {
    guard tasks.scheduler.isCurrent == false else { return }
    fatalError(
      """
      Root.\(member) was used off the root's scheduler. Call it from a block on the root's queue. \
      Only setters and Root.render may be called from any thread.
      """)
  }

  /// Also starts the actions that are due, so that a toolkit which flushes after an event finds
  /// their optimistic values committed with it.
  @inline(__always)
  private func finish(_ call: Requests.Calls) -> [any Error] {
    let errors: [any Error] = work(call)
    return _slowPath(actions.hasDueSteps) ? errors + startActions(andFinish: call) : errors
  }

  @inline(never)
  private func startActions(andFinish call: Requests.Calls) -> [any Error] {
    guard !ThreadState.current.isWorking else { return [] }
    actions.performDueSteps()
    return work(call)
  }

  /// - Returns: The errors that no boundary caught.
  private func work(_ calls: Requests.Calls, takesTurn: Bool = false) -> [any Error] {
    tasks.lock.withLock {
      requests.add(calls)
      guard requests.phase == .idle else { return [] }
      requests.phase = .working
      requests.phase = ThreadState.current.working(for: cascade) {
        serve(&engine.value, takesTurn: takesTurn)
      }
      return requests.takeErrors()
    }
  }

  private func serve(_ engine: inout Engine, takesTurn: Bool) -> Requests.Phase {
    if takesTurn { engine.runTurn() }
    while requests.asksToFinish {
      guard requests.contains(.flush) || requests.contains(.unmount) else {
        engine.finish(.urgent)
        requests.remove(.flushUrgent)
        continue
      }
      if requests.contains(.unmount) { top.render(Null.node(), lane: .immediate) }
      requests.remove(.unmount)
      engine.finish(.all)
      requests.remove(.flush.union(.flushUrgent))
    }
    if requests.contains(.teardown) {
      engine.tearDown()
      return .tornDown
    }
    if engine.hasWork || engine.needsTrim { cascade.inbox.requestTurn() }
    return .idle
  }
}
