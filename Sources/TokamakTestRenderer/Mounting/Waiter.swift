/// Runs a test renderer's root while a test awaits something.
final class Waiter {
  let tasks: TaskMonitor
  private let session: Session
  private let onError: ((any Error) -> Void)?
  /// The errors of turns, while there is a wait to throw them. It is used under the session's lock.
  private var errors: [any Error]?

  init(session: Session, onError: ((any Error) -> Void)?) {
    self.session = session
    self.onError = onError
    tasks = TaskMonitor(isTimeVirtual: session.isManual) { [weak session] in session?.announce() }
  }

  func report(_ error: any Error) {
    if errors != nil {
      errors?.append(error)
      return session.announce()
    }
    if let onError { onError(error) } else { printToStandardError("error: \(error)") }
  }

  /// - Parameter find: Gets whether all has settled, and gives what is awaited or nil.
  nonisolated(nonsending) func wait<Found>(
    for subject: String, timeout: Duration, in renderer: TestRenderer, find: (Bool) -> Found?
  ) async throws -> Found {
    session.exclusively { errors = errors ?? [] }
    defer { session.exclusively { for error in errors.take() ?? [] { report(error) } } }
    return try await session.withWakeUps(for: timeout) { wakeUps, hasTimedOut in
      var announcements: AsyncStream<Void>.Iterator = wakeUps.makeAsyncIterator()
      while true {
        // Asked first: a task that has ended by now has posted its sets, and the flush does them.
        let (before, wasIdle): (Int, Bool) = (tasks.startedCount, tasks.runningCount == 0)
        let hadTurn: Bool = session.runManualTurn()
        let found: Found? = try session.exclusively {
          try renderer.flush()
          if errors?.isEmpty == false { throw errors!.removeFirst() }
          return find(wasIdle && !hadTurn && tasks.startedCount == before)
        }
        if let found { return found }
        try Task.checkCancellation()
        guard !hasTimedOut() else {
          throw failure(subject, timeout: timeout, tree: renderer.snapshot)
        }
        // If the last task has just gone, the next look may be enough, and no announcement need
        // come.
        let hasJustEnded: Bool =
          tasks.runningCount == 0 && (!wasIdle || tasks.startedCount != before)
        if hadTurn || hasJustEnded {
          await Task.yield()
        } else {
          await announcements.next(isolation: #isolation)
        }
      }
    }
  }

  private func failure(_ subject: String, timeout: Duration, tree: String) -> TestFailure {
    TestFailure(
      problem:
        "Waited \(timeout) for \(subject). Tasks and loads still running: \(tasks.runningCount).",
      tree: tree)
  }
}
