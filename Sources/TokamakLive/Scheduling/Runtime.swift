import Foundation
import TokamakHTML

/// Threads and time, which tests replace.
struct Runtime: Sendable {
  typealias Work = @Sendable () -> Void

  private static let timers: DispatchQueue = DispatchQueue(label: "Tokamak timers")

  var makeScheduler: @Sendable () -> any Scheduler = { SessionScheduler(on: .shared) }
  var now: @Sendable () -> Duration = { .nanoseconds(DispatchTime.now().uptimeNanoseconds) }
  /// Gives what cancels the timer and frees its memory.
  var startTimer: @Sendable (Duration, @escaping Work) -> Work = { delay, work in
    // Sound because any thread may cancel a source.
    nonisolated(unsafe) let timer: any DispatchSourceTimer = DispatchSource.makeTimerSource(
      queue: timers)
    timer.setEventHandler(handler: work)
    timer.schedule(deadline: .now() + min(delay / .seconds(1), 1e9))
    timer.activate()
    return { timer.cancel() }
  }

  /// Runs `work` after `delay`, unless the alarm has been released by then.
  ///
  /// - Parameter scheduler: Where to run it, and to decide that. With none, it runs on any thread.
  func alarm(after delay: Duration, on scheduler: (any Scheduler)? = nil, _ work: @escaping Work)
    -> Alarm
  {
    let token: Alarm.Token = Alarm.Token()
    let ring: Work = { [weak token] in if token != nil { work() } }
    return Alarm(token: token, cancel: startTimer(delay) { scheduler?.enqueue(ring) ?? ring() })
  }
}

/// A timer that is cancelled when it is released, so that sessions which come and go leave none.
final class Alarm: Sendable {
  /// Tells work that was already on its way whether its alarm still exists.
  fileprivate final class Token: Sendable {}

  private let token: Token
  private let cancel: Runtime.Work

  fileprivate init(token: Token, cancel: @escaping Runtime.Work) {
    (self.token, self.cancel) = (token, cancel)
  }

  deinit { cancel() }
}
