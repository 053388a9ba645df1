import Synchronization

/// What all the actions of one root share. It outlives the root for as long as they do.
///
/// Sendable is sound because its state is under a lock, and `onError` and `warnings` are used in
/// the root's turns only.
final class RootActions: @unchecked Sendable {
  private struct State {
    /// The closures that wait for a turn. The counts below are totals since the root was made.
    var steps: Queue<QueuedTurn> = Queue()
    var (queuedSteps, takenSteps): (Int, Int) = (0, 0)
    /// Runs that have not ended, and errors that have not been reported.
    var work: Int = 0
    var idleWaiters: [@Sendable () -> Void] = []
    /// The withdrawals of optimistic values that were set outside any run.
    var unclaimed: [ObjectIdentifier: ActionRun.Ending] = [:]
    weak var latestRun: ActionRun?

    mutating func giveUnclaimed(to run: ActionRun) {
      for ending in unclaimed.values { _ = run.adopt(ending) }
      unclaimed = [:]
    }
  }

  let tasks: TaskRunner
  /// Whether the idle lane is ready to render. Set as the root is made, and asked in its turns.
  var hasIdleWork: () -> Bool = { false }
  private let warnings: WarningLog
  private let onError: (any Error) -> Void
  private let state: Locked<State> = Locked(State())
  /// Whether there are steps. Written under the lock, and read without it by each flush.
  private let hasSteps: Atomic<Bool> = Atomic(false)

  init(tasks: TaskRunner, warnings: WarningLog, onError: @escaping (any Error) -> Void) {
    (self.tasks, self.warnings, self.onError) = (tasks, warnings, onError)
  }

  // MARK: Steps

  var hasDueSteps: Bool { hasSteps.load(ordering: .relaxed) }

  /// Has `step` run once the updates that are now on their way have committed: in a turn behind
  /// theirs, or after a flush.
  func schedule(_ step: @escaping @Sendable () -> Void) {
    let done: (@Sendable () -> Void)? = tasks.monitor?.expectWork()
    let number: Int = state.withLock { state in
      state.steps.append(
        QueuedTurn {
          step()
          done?()
        })
      state.queuedSteps += 1
      hasSteps.store(true, ordering: .relaxed)
      return state.queuedSteps
    }
    tasks.post { self.performSteps(upTo: number) }
  }

  /// Call it on the scheduler, when the urgent updates have committed.
  func performDueSteps() {
    tasks.lock.withLock { performSteps(upTo: state.withLock { $0.queuedSteps }) }
  }

  private func performSteps(upTo last: Int) {
    func takeStep(from state: inout State) -> QueuedTurn? {
      guard state.takenSteps < last else { return nil }
      state.takenSteps += 1
      hasSteps.store(state.takenSteps < state.queuedSteps, ordering: .relaxed)
      return state.steps.popFirst()
    }
    while let step = state.withLock(takeStep) { step.run() }
  }

  // MARK: Runs

  /// Makes a run, which takes over the optimistic values that its caller has just set. Balance it
  /// with ``endWork()``.
  func beginRun() -> ActionRun {
    let run: ActionRun = ActionRun()
    state.withLock { state in
      (state.work, state.latestRun) = (state.work + 1, run)
      state.giveUnclaimed(to: run)
    }
    return run
  }

  /// Gives `run` the optimistic values that were set after it was queued, unless a later run has
  /// been queued since. Call it at the end of the caller's batch, and when the run starts.
  func claimLaterValues(for run: ActionRun) {
    state.withLock { if $0.latestRun === run { $0.giveUnclaimed(to: run) } }
  }

  func endWork() {
    let waiters: [@Sendable () -> Void] = state.withLock { state in
      state.work -= 1
      guard state.work == 0 else { return [] }
      defer { state.idleWaiters = [] }
      return state.idleWaiters
    }
    for waiter in waiters { waiter() }
  }

  func whenIdle(_ done: @escaping @Sendable () -> Void) {
    state.withLock { state in
      state.work += 1
      state.idleWaiters.append(done)
    }
    endWork()
  }

  func report(_ error: any Error) {
    state.withLock { $0.work += 1 }
    schedule { [self] in
      onError(error)
      endWork()
    }
  }

  /// For an optimistic value that is set outside any run. A handler may set it just before it calls
  /// `run`, or just after. If it does neither, the value is withdrawn with a warning.
  func awaitRun(for withdrawal: ActionRun.Ending, in component: Any.Type) {
    let key: ObjectIdentifier = ObjectIdentifier(withdrawal.update)
    let latest: ActionRun? = state.withLock { state in
      state.unclaimed[key] = withdrawal
      return state.latestRun
    }
    let before: ActionRun? = latest?.hasStarted == false ? latest : nil
    // The key is the update's address. Keeping the update alive stops another from getting it.
    let kept: Claim = Claim(withdrawal: withdrawal)
    ThreadState.current.afterBatch { [self] in
      schedule { [self] in
        guard state.withLock({ $0.unclaimed.removeValue(forKey: key) }) != nil,
          before?.adopt(kept.withdrawal) != true
        else { return }
        kept.withdrawal.cell.send(kept.withdrawal.update, lane: .normal)
        if before == nil { warnOfStrayValue(in: component) }
      }
    }
  }

  private func warnOfStrayValue(in component: Any.Type) {
    var path: ComponentPath = ComponentPath()
    path.append(component: component)
    warnings.report(
      RenderWarning(
        problem: "An optimistic value was set with no action to end it, so it was withdrawn.",
        path: path, advice: "Set it inside hooks.action, or in the handler that calls its run."))
  }
}

/// Carries a withdrawal into a later turn. Sendable is sound because only the code that removes the
/// withdrawal from `unclaimed` sends its update.
private struct Claim: @unchecked Sendable {
  let withdrawal: ActionRun.Ending
}
