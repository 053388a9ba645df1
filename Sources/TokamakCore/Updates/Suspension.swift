/// What a render fails with when values that it needs have not come.
struct Suspension: Error {
  /// One for a component. A boundary gets those of all its content.
  let sources: [any Awaitable]
  /// The sources from here on are used below an error boundary that is inside what waits.
  var firstGuarded: Int = .max
  /// For a boundary: where its content's dependencies begin in the journal.
  var firstDependency: Int = .max
}

protocol Awaitable: AnyObject, Sendable {
  var isSettled: Bool { get }
  var hasFailed: Bool { get }
  var wasMadeInRender: Bool { get }
  /// Whether it is that of a `load` hook.
  var isLoad: Bool { get }

  /// Calls `wake` once, on any thread: at once if there is nothing left to wait for.
  ///
  /// - Returns: A ticket for `removeWaiter`.
  func addWaiter(_ wake: @escaping @Sendable (_ hasFailed: Bool) -> Void) -> Int
  func removeWaiter(_ ticket: Int)
  /// Cancels the task that is to give its value, if there is one.
  func cancel()
}

struct WeakAwaitable {
  weak var source: (any Awaitable)?
}
