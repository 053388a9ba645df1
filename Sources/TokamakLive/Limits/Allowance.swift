/// What a client may still send: a bucket of events that fills with time, and a cap on what waits.
struct Allowance {
  /// The seconds' worth of events that may come at once.
  private static var burst: Double { 5 }
  /// So many of the largest messages may wait for their session.
  private static var waitingMessages: Int { 8 }

  private let rate: Double
  private let largestMessage: Int
  private var events: Double
  private var time: Duration
  private var waiting: (count: Int, bytes: Int) = (0, 0)

  init(_ options: LiveOptions, at now: Duration) {
    (rate, largestMessage) = (Double(options.maximumEventsPerSecond), options.maximumMessageSize)
    (events, time) = (rate * Self.burst, now)
  }

  /// - Returns: Why the message is refused, or nil.
  mutating func take(_ size: Int, at now: Duration) -> Closing? {
    guard size <= largestMessage else { return .tooLarge }
    events = min(rate * Self.burst, events + rate * ((now - time) / .seconds(1)))
    time = now
    guard events >= 1, Double(waiting.count) < rate * Self.burst,
      waiting.bytes / Self.waitingMessages < largestMessage
    else { return .tooFast }
    events -= 1
    waiting = (waiting.count + 1, waiting.bytes + size)
    return nil
  }

  mutating func noteHandled(_ size: Int) { waiting = (waiting.count - 1, waiting.bytes - size) }
}
