/// Runs async code in a root's turns, so that it may touch what the root's components do.
///
/// Sendable is sound because a lock is made for several threads.
final class TaskRunner: @unchecked Sendable {
  let scheduler: any Scheduler
  /// Held for all the root's work, and for each job of its tasks. A concurrent queue does not keep
  /// those apart from `flush` or a teardown by itself.
  let lock: Lock = Lock(isRecursive: true)
  /// Nil outside tests. It is used under the lock.
  var monitor: TaskMonitor?

  init(scheduler: any Scheduler) { self.scheduler = scheduler }

  /// Call it on the scheduler. `onError` gets what `operation` throws, unless it was cancelled.
  func start(
    _ operation: nonisolated(nonsending) @escaping () async throws -> Void,
    onError: @escaping @Sendable (any Error) -> Void
  ) -> Task<Void, Never> {
    let executor: ClosureExecutor = ClosureExecutor(
      post: { job in self.scheduler.enqueue { self.lock.withLock(job) } },
      check: {
        precondition(
          self.scheduler.isCurrent != false, "A task was started off its root's scheduler.")
      })
    let task: Task<Void, Never> = ExecutorActor(executor).start(operation, onError: onError)
    monitor?.add(task)
    return task
  }
}
