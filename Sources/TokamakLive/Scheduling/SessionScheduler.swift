import Foundation
import TokamakHTML

/// Runs the turns of one session in order, on whichever thread of a ``WorkerPool`` is free.
///
/// Sendable is sound because the lock guards all mutable state.
final class SessionScheduler: Scheduler, @unchecked Sendable {
  /// An array of bare closures would allocate to adapt each.
  private struct Turn {
    let run: @Sendable () -> Void
  }

  private let pool: WorkerPool
  private let lock: NSLock = NSLock()
  private var turns: [Turn] = []
  /// Whether it waits in the pool or runs.
  private var isSubmitted: Bool = false
  private var runningThread: pthread_t?

  init(on pool: WorkerPool) { self.pool = pool }

  var now: Duration { .nanoseconds(DispatchTime.now().uptimeNanoseconds) }

  var isCurrent: Bool? {
    lock.withLock { runningThread.map { pthread_equal($0, pthread_self()) != 0 } ?? false }
  }

  func enqueue(_ turn: @escaping @Sendable () -> Void) {
    let isFirst: Bool = lock.withLock {
      turns.append(Turn(run: turn))
      defer { isSubmitted = true }
      return !isSubmitted
    }
    if isFirst { pool.submit(self) }
  }

  /// Runs the turns that wait, and those that they queue: an event that sets state queues one.
  /// Any further ones wait behind the other sessions.
  func runTurns() {
    for _ in 0..<2 {
      let batch: [Turn] = lock.withLock {
        runningThread = pthread_self()
        defer { turns = [] }
        return turns
      }
      for turn in batch { turn.run() }
    }
    let hasMore: Bool = lock.withLock {
      (runningThread, isSubmitted) = (nil, !turns.isEmpty)
      return isSubmitted
    }
    if hasMore { pool.submit(self) }
  }
}
