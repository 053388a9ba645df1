/// What a render fails with when a value that it needs has not come.
struct Suspension: Error {
  let source: any Awaitable
}

protocol Awaitable: AnyObject, Sendable {
  var isSettled: Bool { get }

  /// Calls `wake` once, on any thread: at once if there is nothing left to wait for.
  ///
  /// - Returns: A ticket for `removeWaiter`.
  func addWaiter(_ wake: @escaping @Sendable () -> Void) -> Int
  func removeWaiter(_ ticket: Int)
}

/// A place among a resource's waiters, given up when this is released.
final class Wait {
  private var source: (any Awaitable)?
  private let ticket: Int
  /// How many waits in a row before this one ended in a value that nobody could read.
  private let lostValues: Int

  /// - Throws: If the waits keep being for resources that only they hold. Such a resource was made
  ///   by the render that was dropped, and each retry would load another, for ever.
  init(
    for suspension: Suspension, after previous: Wait?, wake: @escaping @Sendable () -> Void
  ) throws {
    lostValues = previous.map { $0.releaseIfLost() ? $0.lostValues + 1 : 0 } ?? 0
    guard lostValues < Limits.lostResources else { throw Misuse.resourceMadeInRender }
    source = suspension.source
    ticket = suspension.source.addWaiter(wake)
  }

  deinit { source?.removeWaiter(ticket) }

  /// Lets go of a settled resource, and tells whether that was the end of it.
  private func releaseIfLost() -> Bool {
    guard source?.isSettled == true else { return false }
    weak let survivor: (any Awaitable)? = source
    source = nil
    return survivor == nil
  }
}
