import Dispatch

/// One sleep of a task, which its alarm or its cancellation ends, whichever comes first.
final class Sleep: Sendable {
  private struct State {
    var hasEnded: Bool = false
    var job: TaskRunner.Job?
    var cancelAlarm: (@Sendable () -> Void)?
  }

  private let state: Locked<State> = Locked(State())
  private let tasks: TaskRunner?

  /// - Parameter tasks: Nil for a task that does not run in a root's turns.
  init(of tasks: TaskRunner?) { self.tasks = tasks }

  /// - Returns: False if the task has been cancelled, and `job` is on its way already.
  func begin(resuming job: @escaping TaskRunner.Job) -> Bool {
    let isAsleep: Bool = state.withLock { state in
      guard !state.hasEnded else { return false }
      state.job = job
      tasks?.monitor?.noteSleep(isAsleep: true)
      return true
    }
    if !isAsleep { resume(job) }
    return isAsleep
  }

  func keep(alarm cancel: @escaping @Sendable () -> Void) {
    let hasEnded: Bool = state.withLock { state in
      if !state.hasEnded { state.cancelAlarm = cancel }
      return state.hasEnded
    }
    if hasEnded { cancel() }
  }

  func end() {
    let last: State = state.withLock { state in
      defer { state = State(hasEnded: true) }
      return state
    }
    last.cancelAlarm?()
    guard let job = last.job else { return }
    tasks?.monitor?.noteSleep(isAsleep: false)
    resume(job)
  }

  private func resume(_ job: @escaping TaskRunner.Job) {
    if let tasks {
      tasks.scheduler.enqueue(job)
    } else {
      DispatchQueue.global().async(execute: job)
    }
  }
}
