/// A scheduler that runs turns only when asked, on a clock that moves only when told.
///
/// Sendable is sound because the lock guards all mutable state.
public final class ManualScheduler: Scheduler, @unchecked Sendable {
  private let lock: Lock = Lock()
  /// Held during a turn, so that turns stay serial if several threads run them.
  private let turnLock: Lock = Lock(isRecursive: true)
  private var turns: Queue<QueuedTurn> = Queue()
  private var time: Duration = .zero

  /// Creates a scheduler with no turns, at time zero.
  public init() {}

  /// The virtual time.
  public var now: Duration { lock.withLock { time } }

  /// Always true: whoever calls is the one who drives the turns.
  public var isCurrent: Bool? { true }

  /// Keeps `turn` until ``runNext()`` or ``runAll()`` gets to it.
  public func enqueue(_ turn: @escaping @Sendable () -> Void) {
    lock.withLock { turns.append(QueuedTurn(run: turn)) }
  }

  /// Moves the clock forward. It runs nothing.
  public func advance(by duration: Duration) {
    guard duration >= .zero else { fatalError("A clock cannot go back: \(duration) is negative.") }
    lock.withLock { time += duration }
  }

  /// Runs the oldest turn.
  ///
  /// - Returns: False if there was none.
  @discardableResult
  public func runNext() -> Bool {
    turnLock.withLock {
      guard let turn = lock.withLock({ turns.popFirst() }) else { return false }
      turn.run()
      return true
    }
  }

  /// Runs turns until there is none, including those that they queue.
  public func runAll() {
    while runNext() {}
  }
}
