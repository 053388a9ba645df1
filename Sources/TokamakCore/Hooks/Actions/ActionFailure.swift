/// The error of a run, on its way to a boundary.
///
/// Much can come between: the component may be removed or hidden first, or another error may reach
/// the boundary ahead of it. So it goes to `onError` if it is released before anyone has shown it.
final class ActionFailure: Error {
  let cause: any Error
  private let root: RootActions
  private let isDelivered: Locked<Bool> = Locked(false)

  init(_ cause: any Error, in root: RootActions) { (self.cause, self.root) = (cause, root) }

  deinit { if !isDelivered.withLock({ $0 }) { root.report(cause) } }

  /// Call it for an error that has reached the user's code.
  ///
  /// - Returns: The error as that is to see it.
  @discardableResult
  static func deliver(_ error: any Error) -> any Error {
    guard let failure = error as? ActionFailure else { return error }
    failure.isDelivered.withLock { $0 = true }
    return failure.cause
  }
}
