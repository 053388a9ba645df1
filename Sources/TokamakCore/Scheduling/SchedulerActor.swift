/// Runs async code in a scheduler's turns, so that it may touch what a root's components do.
actor SchedulerActor {
  private final class Executor: SerialExecutor {
    let scheduler: any Scheduler

    init(_ scheduler: any Scheduler) { self.scheduler = scheduler }

    func enqueue(_ job: consuming ExecutorJob) {
      let job: UnownedJob = UnownedJob(job)
      scheduler.enqueue { job.runSynchronously(on: self.asUnownedSerialExecutor()) }
    }

    func checkIsolated() {
      precondition(scheduler.isCurrent != false, "A task was started off its root's scheduler.")
    }
  }

  private let executor: Executor

  nonisolated var unownedExecutor: UnownedSerialExecutor { executor.asUnownedSerialExecutor() }

  init(_ scheduler: any Scheduler) { executor = Executor(scheduler) }

  /// Call it on the scheduler. The task's first job is queued there before this returns.
  nonisolated func start(
    _ operation: nonisolated(nonsending) @escaping () async throws -> Void,
    onError: @escaping @Sendable (any Error) -> Void
  ) -> Task<Void, Never> {
    // The closure comes from the scheduler and runs on it, so it crosses no isolation.
    nonisolated(unsafe) let operation: nonisolated(nonsending) () async throws -> Void = operation
    return assumeIsolated { actor in
      Task {
        actor.jobs += 1
        do {
          try await operation()
        } catch {
          if !Task.isCancelled { onError(error) }
        }
      }
    }
  }

  /// Touching the actor's state is what keeps the start of a task on its executor.
  private var jobs: Int = 0
}
