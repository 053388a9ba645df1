/// What a render fails with when a value that it needs has not come.
struct Suspension: Error {
  let source: any Awaitable

  /// Calls `wake` once, on any thread, when the value has come, unless the result is released.
  func wait(_ wake: @escaping @Sendable () -> Void) -> Wait {
    Wait(source: source, ticket: source.addWaiter(wake))
  }
}

protocol Awaitable: AnyObject, Sendable {
  /// Calls `wake` at once if there is nothing left to wait for.
  func addWaiter(_ wake: @escaping @Sendable () -> Void) -> Int
  func removeWaiter(_ ticket: Int)
}

/// A place among a resource's waiters. It does not keep the resource alive.
final class Wait {
  private weak var source: (any Awaitable)?
  private let ticket: Int

  fileprivate init(source: any Awaitable, ticket: Int) {
    self.source = source
    self.ticket = ticket
  }

  deinit { source?.removeWaiter(ticket) }
}
