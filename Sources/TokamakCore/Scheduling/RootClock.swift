/// The time of a root's scheduler, which is virtual under a ``ManualScheduler``.
public struct RootClock: Clock {
  /// A point in that time.
  public struct Instant: InstantProtocol {
    fileprivate let time: Swift.Duration

    /// The instant that lies `duration` later.
    public func advanced(by duration: Swift.Duration) -> Instant { Instant(time: time + duration) }

    /// The time from this instant to `other`.
    public func duration(to other: Instant) -> Swift.Duration { other.time - time }

    /// Whether the first comes before the second.
    public static func < (lhs: Instant, rhs: Instant) -> Bool { lhs.time < rhs.time }
  }

  /// Nil in a page of HTML, which has no scheduler and gets the system's time.
  private let tasks: TaskRunner?

  init(of tasks: TaskRunner?) { self.tasks = tasks }

  private var scheduler: any Scheduler { tasks?.scheduler ?? DispatchScheduler.main }

  /// The scheduler's time.
  public var now: Instant { Instant(time: scheduler.now) }

  /// One nanosecond.
  public var minimumResolution: Swift.Duration { .nanoseconds(1) }

  /// Suspends the task until `deadline`. The tolerance is not used.
  ///
  /// - Throws: `CancellationError`, as soon as the task is cancelled.
  public nonisolated(nonsending) func sleep(
    until deadline: Instant, tolerance: Swift.Duration? = nil
  ) async throws {
    try await sleep(until: deadline.time, on: #isolation)
  }

  /// The same for a length of time.
  ///
  /// The method that every `Clock` has reads the time on another thread, where a test could have
  /// moved it on already. This one stays on the caller's executor.
  public nonisolated(nonsending) func sleep(
    for duration: Swift.Duration, tolerance: Swift.Duration? = nil
  ) async throws {
    try await sleep(until: scheduler.now + duration, on: #isolation)
  }

  /// A continuation would resume on another thread, and only then queue the turn in which the task
  /// goes on. So the task visits an actor whose executor keeps it until the alarm rings.
  private func sleep(until time: Swift.Duration, on caller: isolated (any Actor)?) async throws {
    let (scheduler, ownTasks): (any Scheduler, TaskRunner?) = (
      scheduler, caller is ExecutorActor ? tasks : nil
    )
    let sleep: Sleep = Sleep(of: ownTasks)
    let executor: ClosureExecutor = ClosureExecutor(
      post: { job in
        guard sleep.begin(resuming: job) else { return }
        guard time > scheduler.now else { return sleep.end() }
        sleep.keep(alarm: scheduler.setAlarm(at: time, sleep.end))
      }, check: { preconditionFailure("Nothing is isolated to a sleep.") })
    await withTaskCancellationHandler(
      operation: {
        // Naming the caller keeps this closure on its executor.
        _ = caller
        await ExecutorActor(executor).visit()
      }, onCancel: sleep.end,
      isolation: caller)
    try Task.checkCancellation()
  }
}

extension RootClock: Equatable {
  /// Whether both are of the same root.
  public static func == (lhs: RootClock, rhs: RootClock) -> Bool { lhs.tasks === rhs.tasks }
}
