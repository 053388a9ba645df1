import Foundation

/// A number of places, which any thread may take and give back.
///
/// Sendable is sound because the lock guards the count.
final class Quota: @unchecked Sendable {
  private let lock: NSLock = NSLock()
  private var free: Int

  init(limit: Int) { free = limit }

  /// - Returns: False if none is free.
  func take() -> Bool {
    lock.withLock {
      guard free > 0 else { return false }
      free -= 1
      return true
    }
  }

  func giveBack() { lock.withLock { free += 1 } }
}
