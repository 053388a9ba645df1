/// A scheduler that runs turns only when asked, on a clock that moves only when told.
///
/// Sendable is sound because the lock guards all mutable state.
public final class ManualScheduler: Scheduler, @unchecked Sendable {
  private struct Alarm {
    let time: Duration
    let number: Int
    let ring: @Sendable () -> Void
  }

  private let lock: Lock = Lock()
  /// Held during a turn, so that turns stay serial if several threads run them.
  private let turnLock: Lock = Lock(isRecursive: true)
  private var turns: Queue<QueuedTurn> = Queue()
  private var time: Duration = .zero
  /// The next to ring is last.
  private var alarms: [Alarm] = []
  private var alarmCount: Int = 0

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

  /// Keeps `ring` until ``advance(by:)`` gets to `time`.
  public func setAlarm(at time: Duration, _ ring: @escaping @Sendable () -> Void)
    -> @Sendable () -> Void
  {
    let number: Int = lock.withLock {
      alarmCount += 1
      alarms.insert(
        Alarm(time: time, number: alarmCount, ring: ring), at: position(of: (time, alarmCount)))
      return alarmCount
    }
    ringDueAlarms()
    return { [weak self] in self?.removeAlarm(at: time, number: number) }
  }

  /// Moves the clock forward. It runs no turn: a task whose sleep ends goes on in a later one.
  public func advance(by duration: Duration) {
    guard duration >= .zero else { fatalError("A clock cannot go back: \(duration) is negative.") }
    lock.withLock { time += duration }
    ringDueAlarms()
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

  private func ringDueAlarms() {
    func takeDue() -> Alarm? {
      alarms.last.map { $0.time <= time } == true ? alarms.popLast() : nil
    }
    while let alarm = lock.withLock(takeDue) { alarm.ring() }
  }

  private func removeAlarm(at time: Duration, number: Int) {
    let removed: Alarm? = lock.withLock {
      let index: Int = position(of: (time, number))
      return index < alarms.count && alarms[index].number == number ? alarms.remove(at: index) : nil
    }
    // Released outside the lock, as its closure may hold anything.
    extendLifetime(removed)
  }

  /// How many alarms ring later.
  private func position(of key: (Duration, Int)) -> Int {
    var range: Range<Int> = alarms.indices
    while !range.isEmpty {
      let middle: Int = range.lowerBound + range.count / 2
      let isLater: Bool = (alarms[middle].time, alarms[middle].number) > key
      range = isLater ? middle + 1..<range.upperBound : range.lowerBound..<middle
    }
    return range.lowerBound
  }
}
