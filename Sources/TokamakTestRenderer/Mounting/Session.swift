/// The scheduler of a test renderer's root. It keeps turns apart from the calls of the test, and
/// tells a test that waits of each new one.
///
/// Sendable is sound because every turn and every call from the test holds the lock.
final class Session: Scheduler, @unchecked Sendable {
  private let lock: NSRecursiveLock = NSRecursiveLock()
  private let scheduler: any Scheduler
  /// Guards the two below apart from the rest, as any thread may queue a turn during another.
  private let wakeUpLock: NSLock = NSLock()
  private var heldTurns: [@Sendable () -> Void]?
  private var listeners: [UUID: AsyncStream<Void>.Continuation] = [:]

  init(scheduler: any Scheduler) { self.scheduler = scheduler }

  var now: Duration { scheduler.now }

  /// Never false: the lock makes a flush from any thread safe.
  var isCurrent: Bool? { scheduler.isCurrent == true ? true : nil }

  func enqueue(_ turn: @escaping @Sendable () -> Void) {
    let isHeld: Bool = wakeUpLock.withLock { heldTurns?.append(turn) != nil }
    if isHeld { return }
    // Weak, because a manual scheduler that is never run keeps its turns. A root that still has
    // work keeps its session.
    scheduler.enqueue { [weak self] in self?.exclusively(turn) ?? turn() }
    announce()
  }

  func setAlarm(at time: Duration, _ ring: @escaping @Sendable () -> Void) -> @Sendable () -> Void {
    scheduler.setAlarm(at: time, ring)
  }

  var isManual: Bool { scheduler is ManualScheduler }

  func exclusively<Result>(_ body: () throws -> Result) rethrows -> Result {
    try lock.withLock(body)
  }

  /// Runs the turn that `schedule` queues on this thread, and leaves later ones to the scheduler.
  func runFirstTurnNow(_ schedule: () -> Void) {
    wakeUpLock.withLock { heldTurns = [] }
    schedule()
    let turns: [@Sendable () -> Void] = wakeUpLock.withLock { heldTurns.take() ?? [] }
    exclusively { for turn in turns { turn() } }
  }

  /// - Returns: False if there was none, or the scheduler runs its turns by itself.
  func runManualTurn() -> Bool { (scheduler as? ManualScheduler)?.runNext() ?? false }

  /// Wakes whoever is in `withWakeUps`.
  func announce() {
    for listener in wakeUpLock.withLock({ Array(listeners.values) }) { listener.yield() }
  }

  /// Lends `body` a stream that has an element after each announcement, and ends after `timeout`,
  /// and a test of whether it has ended.
  ///
  /// The time is counted in steps that queue with other tasks, so that it stands still while tests
  /// beside this one hold every thread, and what is awaited cannot run either.
  nonisolated(nonsending) func withWakeUps<Result>(
    for timeout: Duration,
    _ body: nonisolated(nonsending) (AsyncStream<Void>, () -> Bool) async throws -> Result
  ) async rethrows -> Result {
    let (wakeUps, listener): (AsyncStream<Void>, AsyncStream<Void>.Continuation) =
      AsyncStream.makeStream(bufferingPolicy: .bufferingNewest(1))
    let id: UUID = UUID()
    wakeUpLock.withLock { listeners[id] = listener }
    let timer: Task<Void, Never> = Task {
      var rest: Duration = timeout
      while rest > .zero, !Task.isCancelled {
        let step: Duration = min(rest, .milliseconds(20))
        try? await Task.sleep(for: step)
        rest -= step
      }
      wakeUpLock.withLock { listeners[id] = nil }
      listener.finish()
    }
    defer {
      wakeUpLock.withLock { listeners[id] = nil }
      timer.cancel()
    }
    return try await body(wakeUps) { wakeUpLock.withLock { listeners[id] == nil } }
  }
}
