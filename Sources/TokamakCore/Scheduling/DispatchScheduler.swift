import Dispatch

/// Runs turns on a Dispatch queue, one at a time even if the queue is concurrent.
///
/// Sendable is sound because the lock guards all mutable state.
public final class DispatchScheduler: Scheduler, @unchecked Sendable {
  /// Shared by the roots that name no scheduler.
  @usableFromInline package static let main: DispatchScheduler = DispatchScheduler(queue: .main)

  private let queue: DispatchQueue
  private let marker: QueueMarker
  private let lock: Lock = Lock()
  private var turns: Queue<QueuedTurn> = Queue()
  /// Blocks that the queue has started and whose turn has not finished.
  private var startedBlocks: Int = 0

  /// Creates a scheduler on `queue`.
  public init(queue: DispatchQueue = .main) {
    self.queue = queue
    marker = QueueMarker.of(queue)
  }

  /// The system's uptime.
  public var now: Duration { .nanoseconds(DispatchTime.now().uptimeNanoseconds) }

  /// Whether the caller is on the queue, or on one that targets it.
  public var isCurrent: Bool? { marker.isCurrent }

  /// Puts one block for `turn` on the queue itself.
  ///
  /// A private serial queue that targets it would keep draining ahead of the queue's other blocks.
  public func enqueue(_ turn: @escaping @Sendable () -> Void) {
    lock.withLock { turns.append(QueuedTurn(run: turn)) }
    queue.async { self.runBlock() }
  }

  /// On a concurrent queue, a block that finds another running leaves its turn to that one.
  private func runBlock() {
    var turn: QueuedTurn? = lock.withLock {
      startedBlocks += 1
      return startedBlocks == 1 ? turns.popFirst() : nil
    }
    while turn != nil {
      turn.take()?.run()
      turn = lock.withLock {
        startedBlocks -= 1
        return startedBlocks > 0 ? turns.popFirst() : nil
      }
    }
  }
}
