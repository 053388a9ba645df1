extension Hooks {
  /// Runs `operation` on the root's scheduler after the mount, and again when `observed` changes.
  ///
  /// The task is cancelled on such a change and at unmount. An error that it throws before then
  /// goes to the nearest ``ErrorBoundary``, like one in `render`.
  public func task<Observed: Equatable>(
    _ observed: Observed, _ operation: nonisolated(nonsending) @escaping () async throws -> Void,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    noteCall(file, line)
    let failure: State<(any Error)?> = state(nil)
    if let error = failure.value { cursor.fail(with: error) }
    let runner: TaskRunner? = cursor.tasks
    finalizedEffect(observed) {
      let task: Task<Void, Never>? = runner?.start(operation) { error in
        if let error, !Task.isCancelled { failure.set(error) }
      }
      return { task?.cancel() }
    }
  }
}
