extension Scheduler {
  /// Runs async code in this scheduler's turns, so that it may touch what a root's components do.
  ///
  /// Call it on the scheduler. `onError` gets what `operation` throws, unless it was cancelled.
  func startTask(
    _ operation: nonisolated(nonsending) @escaping () async throws -> Void,
    onError: @escaping @Sendable (any Error) -> Void
  ) -> Task<Void, Never> {
    let executor: ClosureExecutor = ClosureExecutor(
      post: { enqueue($0) },
      check: { precondition(isCurrent != false, "A task was started off its root's scheduler.") })
    return ExecutorActor(executor).start(operation, onError: onError)
  }
}
