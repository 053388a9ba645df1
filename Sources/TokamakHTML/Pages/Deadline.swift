import Dispatch

/// The time that a page has left for its data. It tells the page's mailbox when that is up.
final class Deadline {
  /// Not a sleeping task, which keeps its memory until its time even when it is cancelled.
  private let timer: any DispatchSourceTimer = DispatchSource.makeTimerSource(queue: .global())
  private var end: DispatchTime

  init(after duration: Duration, telling mailbox: Mailbox) {
    end = .now() + min(max(duration / .seconds(1), 0), 1e9)
    timer.setEventHandler { @Sendable in mailbox.expire() }
    timer.schedule(deadline: end)
    timer.activate()
  }

  deinit { timer.cancel() }

  /// Runs `body`, and moves the deadline back by the time that it takes.
  nonisolated(nonsending) func paused(during body: nonisolated(nonsending) () async throws -> Void)
    async rethrows
  {
    let start: DispatchTime = .now()
    // The time is up, and the timer may be about to say so.
    guard start < end else { return try await body() }
    timer.schedule(deadline: .distantFuture)
    defer {
      end = .now() + .nanoseconds(Int(end.uptimeNanoseconds - start.uptimeNanoseconds))
      timer.schedule(deadline: end)
    }
    try await body()
  }
}
