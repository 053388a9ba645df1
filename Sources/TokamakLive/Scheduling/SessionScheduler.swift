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

  /// Long enough for a burst of events to find its session's memory in the cache.
  private static var quantum: DispatchTimeInterval { .microseconds(200) }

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

  /// Runs turns until there is none, or its quantum is used and the rest has to wait behind the
  /// other sessions.
  func runTurns() {
    let end: DispatchTime = .now() + Self.quantum
    var hasMore: Bool = false
    while let batch = takeTurns(isOvertime: DispatchTime.now() > end, hasMore: &hasMore) {
      for turn in batch { turn.run() }
    }
    if hasMore { pool.submit(self) }
  }

  /// Nil ends the run. The first call of a run always gives turns, however late it comes.
  private func takeTurns(isOvertime: Bool, hasMore: inout Bool) -> [Turn]? {
    lock.withLock {
      guard turns.isEmpty || (isOvertime && runningThread != nil) else {
        runningThread = pthread_self()
        defer { turns = [] }
        return turns
      }
      hasMore = !turns.isEmpty
      (runningThread, isSubmitted) = (nil, hasMore)
      return nil
    }
  }
}
