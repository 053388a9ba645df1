import Foundation

/// Keeps a client from filling the log: any request can be refused, and each would be a line.
///
/// Sendable is sound because the lock guards all mutable state.
final class RefusalLog: @unchecked Sendable {
  private static var mostInAMinute: Int { 60 }

  private let lock: NSLock = NSLock()
  private var minuteStart: Duration = .zero
  private var count: Int = 0

  /// What to report for a refusal, or nil if this minute has had enough.
  func entry(for description: String, at now: Duration) -> String? {
    lock.withLock {
      if count == 0 || now - minuteStart >= .seconds(60) { (minuteStart, count) = (now, 0) }
      guard count < Self.mostInAMinute else { return nil }
      count += 1
      return count < Self.mostInAMinute
        ? description : description + " Further refusals in this minute are not reported."
    }
  }
}
