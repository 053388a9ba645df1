import Dispatch

/// The event loop and the clock that drive a root.
public protocol Scheduler: Sendable {
  /// The time since some fixed instant. It never goes back, and any thread may read it.
  var now: Duration { get }

  /// Whether the caller is on this scheduler, or nil if that cannot be told (the default).
  ///
  /// `Root.flush` and `Root.unmount` trap when it is false. A dropped root tears down at once only
  /// when it is true, and otherwise in a later turn.
  var isCurrent: Bool? { get }

  /// Runs `turn` later. Any thread may call this. Turns run one at a time, in order, and never
  /// inside this call.
  func enqueue(_ turn: @escaping @Sendable () -> Void)

  /// Calls `ring` once, on any thread, when ``now`` has reached `time`. Any thread may call this.
  ///
  /// The default uses a Dispatch timer. Only a scheduler whose time is not real needs its own.
  ///
  /// - Returns: The closure that cancels the alarm, if it has not rung.
  func setAlarm(at time: Duration, _ ring: @escaping @Sendable () -> Void) -> @Sendable () -> Void
}

extension Scheduler {
  /// Nil: the scheduler cannot tell.
  public var isCurrent: Bool? { nil }

  /// Sets a Dispatch timer.
  public func setAlarm(at time: Duration, _ ring: @escaping @Sendable () -> Void)
    -> @Sendable () -> Void
  {
    let alarm: DispatchAlarm = DispatchAlarm(timeLeft: { time - now }, ring: ring)
    return { alarm.cancel() }
  }

  /// How long a turn works, in nanoseconds. A render cannot see a block that waits behind it on a
  /// Dispatch queue, so there it leaves part of the slice for such an event to be committed in.
  func workingTime(in slice: Duration) -> Int64 {
    self is DispatchScheduler ? slice.clampedNanoseconds / 2 : slice.clampedNanoseconds
  }
}

/// A turn that waits in a queue. An array would allocate to adapt a bare closure.
struct QueuedTurn {
  let run: @Sendable () -> Void
}

/// A scheduler's time in nanoseconds.
struct SchedulerClock {
  /// Nil for Dispatch, whose clock is read directly: a sliced render asks after each component.
  private let scheduler: (any Scheduler)?

  init(_ scheduler: any Scheduler) {
    self.scheduler = scheduler is DispatchScheduler ? nil : scheduler
  }

  var now: Int64 {
    scheduler?.now.clampedNanoseconds
      ?? Int64(truncatingIfNeeded: DispatchTime.now().uptimeNanoseconds)
  }
}

extension Duration {
  /// Clamped to about 70 years, so that sums and differences of two cannot overflow.
  var clampedNanoseconds: Int64 {
    let limit: Int64 = Int64.max / 4 / 1_000_000_000
    let (seconds, attoseconds): (Int64, Int64) = components
    return Swift.max(-limit, Swift.min(seconds, limit)) * 1_000_000_000
      + attoseconds / 1_000_000_000
  }
}
