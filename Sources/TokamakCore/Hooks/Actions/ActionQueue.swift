/// The runs of one `action` hook. It outlives its component for as long as it has any.
///
///     run(…)       counts the run as begun, in the caller's lane
///     a turn       commits `isPending`, and what the run before has set
///     startNext    calls the closure of that commit. Each job's sets are one batch, at `.immediate`
///     end          counts it as ended and withdraws its optimistic values, in the last job's batch
///
/// Sendable is sound because `runs` is under a lock, and the rest is used in the root's turns only.
final class ActionQueue<Input>: @unchecked Sendable {
  /// How long a run of a hidden component waits for the idle lane, which may never get its turn.
  private static var longestDelay: Duration { .seconds(1) }

  var isShown: Bool = false
  var operation: nonisolated(nonsending) (Input) async throws -> Void
  /// Nil in a page of HTML, where nothing runs.
  private let root: RootActions?
  private let (begun, ended, failure): (CellAddress, CellAddress, CellAddress)
  /// The runs that have not ended. The first is under way, or about to start.
  private let runs: Locked<Queue<(run: ActionRun, input: Input)>> = Locked(Queue())
  private var endedCount: Int = 0

  init(
    _ operation: nonisolated(nonsending) @escaping (Input) async throws -> Void,
    in root: RootActions?, begun: CellAddress, ended: CellAddress, failure: CellAddress
  ) {
    (self.operation, self.root) = (operation, root)
    (self.begun, self.ended, self.failure) = (begun, ended, failure)
  }

  func add(_ input: Input) {
    let thread: ThreadState = .current
    guard !thread.failRender(with: .actionRunInRender), let root else { return }
    let run: ActionRun = root.beginRun()
    let count: (RunCount<Input>) -> RunCount<Input> = { RunCount(runs: $0.runs + 1) }
    begun.send(PayloadUpdate(.transform, count), lane: thread.urgentLane)
    thread.afterBatch { [self] in
      root.claimLaterValues(for: run)
      let isFirst: Bool = runs.withLock { runs in
        defer { runs.append((run, input)) }
        return runs.first == nil
      }
      if isFirst { root.schedule { self.startNext(in: root) } }
    }
  }

  private func startNext(in root: RootActions, dueSince: Duration? = nil) {
    // Hidden content commits what the run before has set only in the idle lane.
    if !isShown, root.hasIdleWork() {
      let now: Duration = root.tasks.scheduler.now
      let since: Duration = dueSince ?? now
      if now - since < Self.longestDelay {
        return root.schedule { self.startNext(in: root, dueSince: since) }
      }
    }
    guard let (run, input) = runs.withLock({ $0.first }) else { return }
    let operation: nonisolated(nonsending) (Input) async throws -> Void = operation
    root.claimLaterValues(for: run)
    run.start {
      // A store's change renders at `.immediate`, and must not be a commit ahead of the rest.
      root.tasks.startNow(
        { try await operation(input) }, around: { job in withLane(.immediate, job) },
        end: { self.end(run, with: $0, in: root) })
    }
  }

  private func end(_ run: ActionRun, with error: (any Error)?, in root: RootActions) {
    if let error {
      let new: ActionFailure = ActionFailure(error, in: root)
      let keepFirst: (ActionFailure?) -> ActionFailure? = { $0 ?? new }
      failure.send(PayloadUpdate(.transform, keepFirst))
    }
    endedCount += 1
    run.end(adding: (ended, PayloadUpdate(.value, RunCount<Input>(runs: endedCount))))
    ThreadState.current.afterBatch { [self] in
      // The input is released outside the lock.
      let (done, hasMore): ((run: ActionRun, input: Input)?, Bool) = runs.withLock {
        ($0.popFirst(), $0.first != nil)
      }
      extendLifetime(done)
      if hasMore { root.schedule { self.startNext(in: root) } }
      root.endWork()
    }
  }
}
