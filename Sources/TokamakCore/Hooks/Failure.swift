/// An error on its way from a component to a boundary.
///
/// Sendable is sound because a failure never leaves the work of its root.
struct Failure: Error, @unchecked Sendable {
  let cause: any Error
  /// The node that failed. Those around it are on the stack of the walk that met it.
  let node: NodeView
  /// Its fiber, if its own `render` failed.
  var fiber: Fiber?

  /// The rule for who catches, which a render pass and the one-pass walk share.
  ///
  /// - Parameters:
  ///   - innermost: Finds the nearest boundary of a kind that is still trying its content.
  ///   - path: The way to `node`.
  /// - Returns: The boundary, if any catches, and the error as it or the root's owner gets it.
  func route(
    innermost: (AnyNode.Kind) -> Int?, path: () -> ComponentPath
  ) -> (boundary: Int?, error: any Error) {
    if cause is Suspension, let boundary = innermost(.suspense) { return (boundary, cause) }
    let described: (any DescribedError)? =
      cause is Suspension ? Misuse.noSuspenseBoundary : cause as? any DescribedError
    return (innermost(.errorBoundary), described.map { RenderError($0, path: path()) } ?? cause)
  }

  /// Whether the engine raised it, and not a user's `throw`.
  var isOurs: Bool { cause is Suspension || cause is Misuse }
}
