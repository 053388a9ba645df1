import Dispatch

/// A timer that rings once, by a clock that need not be Dispatch's. It lasts until then.
///
/// Sendable is sound because any thread may schedule or cancel a source.
final class DispatchAlarm: @unchecked Sendable {
  private let timer: any DispatchSourceTimer = DispatchSource.makeTimerSource(queue: .global())

  init(timeLeft: @escaping @Sendable () -> Duration, ring: @escaping @Sendable () -> Void) {
    timer.setEventHandler { [self] in
      let left: Duration = timeLeft()
      guard left <= .zero else { return wait(left) }
      cancel()
      ring()
    }
    wait(timeLeft())
    timer.activate()
  }

  func cancel() { timer.cancel() }

  private func wait(_ time: Duration) {
    timer.schedule(deadline: .now() + .nanoseconds(Int(clamping: max(0, time.clampedNanoseconds))))
  }
}
