/// Runs async code in a root's turns, so that it may touch what the root's components do.
///
/// Sendable is sound because a lock is made for several threads.
final class TaskRunner: @unchecked Sendable {
  typealias Job = @Sendable () -> Void

  let scheduler: any Scheduler
  /// Held for all the root's work, and for each job of its tasks. A concurrent queue does not keep
  /// those apart from `flush` or a teardown by itself.
  let lock: Lock = Lock(isRecursive: true)
  private let currentMonitor: Locked<TaskMonitor?> = Locked(nil)

  init(scheduler: any Scheduler) { self.scheduler = scheduler }

  /// Nil outside tests.
  var monitor: TaskMonitor? {
    get { currentMonitor.withLock { $0 } }
    set { currentMonitor.withLock { $0 = newValue } }
  }

  /// Starts `operation` in a later turn. Call it on the scheduler.
  ///
  /// - Parameter end: Gets what it throws, or nil. It runs in the task's last job.
  func start(
    _ operation: nonisolated(nonsending) @escaping () async throws -> Void,
    end: @escaping @Sendable ((any Error)?) -> Void
  ) -> Task<Void, Never> {
    start(operation, end: end) { self.post($0) }
  }

  /// The same, but it runs up to its first suspension before this returns. Call it under the lock.
  ///
  /// - Parameter around: Runs each of its jobs.
  func startNow(
    _ operation: nonisolated(nonsending) @escaping () async throws -> Void,
    around: @escaping @Sendable (Job) -> Void, end: @escaping @Sendable ((any Error)?) -> Void
  ) {
    let first: FirstJob = FirstJob()
    _ = start(operation, end: end) { job in if !first.keep(job) { self.post { around(job) } } }
    if let job = first.take() { around(job) }
  }

  /// Runs `job` in a later turn, under the lock. Any thread may call this.
  func post(_ job: @escaping Job) { scheduler.enqueue { self.lock.withLock(job) } }

  private func start(
    _ operation: nonisolated(nonsending) @escaping () async throws -> Void,
    end: @escaping @Sendable ((any Error)?) -> Void,
    post: @escaping @Sendable (@escaping Job) -> Void
  ) -> Task<Void, Never> {
    let executor: ClosureExecutor = ClosureExecutor(
      post: post,
      check: {
        precondition(
          self.scheduler.isCurrent != false, "A task was started off its root's scheduler.")
      })
    let task: Task<Void, Never> = ExecutorActor(executor).start(operation, end: end)
    monitor?.add(task)
    return task
  }
}

/// Catches the job that a task posts as it is made.
private final class FirstJob: Sendable {
  private let state: Locked<(isOpen: Bool, job: TaskRunner.Job?)> = Locked((true, nil))

  /// - Returns: False for any later job.
  func keep(_ job: @escaping TaskRunner.Job) -> Bool {
    state.withLock { state in
      guard state.isOpen else { return false }
      state = (false, job)
      return true
    }
  }

  func take() -> TaskRunner.Job? {
    state.withLock { state in
      state.isOpen = false
      return state.job.take()
    }
  }
}
