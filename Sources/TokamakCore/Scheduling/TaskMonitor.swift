/// Knows which of a root's tasks, actions and awaited loads are still running, for a test to wait
/// for.
///
/// Sendable is sound because its state is under a lock.
package final class TaskMonitor: @unchecked Sendable {
  private struct Counts {
    var running: Set<Task<Void, Never>> = []
    var started: Int = 0
    var expected: Int = 0
    var sleeping: Int = 0
  }

  private let counts: Locked<Counts> = Locked(Counts())
  private let isTimeVirtual: Bool
  private let onEnd: @Sendable () -> Void

  /// - Parameters:
  ///   - isTimeVirtual: Whether only the test can wake a task that sleeps on the root's clock.
  ///   - onEnd: Runs on any thread, when a task has ended and all that it set is posted.
  package init(isTimeVirtual: Bool = false, onEnd: @escaping @Sendable () -> Void) {
    (self.isTimeVirtual, self.onEnd) = (isTimeVirtual, onEnd)
  }

  /// Those that have been cancelled, or sleep in virtual time, are left out: nothing waits for them.
  package var runningCount: Int {
    counts.withLock { counts in
      max(0, counts.running.count { !$0.isCancelled } - counts.sleeping) + counts.expected
    }
  }

  package var startedCount: Int { counts.withLock { $0.started } }

  func add(_ task: Task<Void, Never>) {
    let isNew: Bool = counts.withLock {
      $0.started += 1
      return $0.running.insert(task).inserted
    }
    guard isNew else { return }
    Task { [weak self] in
      await task.value
      _ = self?.counts.withLock { $0.running.remove(task) }
      self?.onEnd()
    }
  }

  /// Counts work that waits for a turn as running, until the returned closure is called.
  func expectWork() -> @Sendable () -> Void {
    counts.withLock { ($0.started, $0.expected) = ($0.started + 1, $0.expected + 1) }
    return { [self] in
      counts.withLock { $0.expected -= 1 }
      onEnd()
    }
  }

  /// For one of its tasks that begins or ends a sleep on the root's clock.
  func noteSleep(isAsleep: Bool) {
    if isTimeVirtual { counts.withLock { $0.sleeping += isAsleep ? 1 : -1 } }
  }
}
