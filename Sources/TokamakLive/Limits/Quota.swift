import Foundation

/// A number of places, which any thread may take and give back.
///
/// Sendable is sound because the lock guards the count.
final class Quota: @unchecked Sendable {
  private let lock: NSLock = NSLock()
  private var free: Int

  init(limit: Int) { free = limit }

  /// - Returns: False, having taken none, if not as many are free.
  func take(_ count: Int = 1) -> Bool {
    lock.withLock {
      guard free >= count else { return false }
      free -= count
      return true
    }
  }

  func giveBack(_ count: Int = 1) { lock.withLock { free += count } }
}
