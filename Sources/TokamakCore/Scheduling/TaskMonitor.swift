/// Knows which of a root's tasks and awaited loads are still running, for a test to wait for.
///
/// Sendable is sound because the set is under a lock.
package final class TaskMonitor: @unchecked Sendable {
  private let tasks: Locked<(running: Set<Task<Void, Never>>, started: Int)> = Locked(([], 0))
  private let onEnd: @Sendable () -> Void

  /// - Parameter onEnd: Runs on any thread, when a task has ended and all that it set is posted.
  package init(onEnd: @escaping @Sendable () -> Void) { self.onEnd = onEnd }

  /// Those that have been cancelled are left out: nothing waits for them.
  package var runningCount: Int { tasks.withLock { $0.running.count { !$0.isCancelled } } }

  package var startedCount: Int { tasks.withLock { $0.started } }

  func add(_ task: Task<Void, Never>) {
    let isNew: Bool = tasks.withLock {
      $0.started += 1
      return $0.running.insert(task).inserted
    }
    guard isNew else { return }
    Task { [weak self] in
      await task.value
      _ = self?.tasks.withLock { $0.running.remove(task) }
      self?.onEnd()
    }
  }
}
