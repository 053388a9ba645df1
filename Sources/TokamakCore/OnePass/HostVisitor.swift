/// Turns the hosts that a ``OnePassWalk`` meets into output, in document order.
package protocol HostVisitor: PageWriter {
  /// Whether the walk should stop so that output can be taken.
  var wantsPause: Bool { get }

  /// Starts a host. It may throw a ``HostError``, to which the walk adds the component path.
  func enter(_ host: borrowing HostView) throws -> HostVisit
  /// Called after `enter` if that asked for it.
  ///
  /// - Parameter describe: Adds the path of the host to a problem.
  /// - Returns: The nodes to visit in place of the host's children, if any.
  func followUp(describe: (HostError) -> RenderWarning) -> AnyNode?
  func leave(_ token: Int)
  /// Starts a host that holds markup in place of `enter`, if it can do without `leave`.
  func begin(_ host: borrowing HostView, holding children: TypedChildren) throws -> TypedChildren
    .Progress?
  /// Outputs as much of the typed children of the open host as it can without the walk.
  ///
  /// - Parameter bookmark: 0 at first, and then what the last call left in it.
  func output(_ children: TypedChildren, bookmark: inout Int) throws -> TypedChildren.Stop

  /// - Returns: Whether the content is tentative: it may yet be replaced by the fallback.
  func enterBoundary(_ kind: BoundaryKind) -> Bool
  /// Ends the innermost tentative content, and keeps its output.
  ///
  /// - Parameter fallback: For a content that is not complete yet.
  func leaveBoundary(fallback: () -> PostponedNode)
  /// Ends it, and drops its output.
  func dropBoundary()
  /// Keeps a place for a component that waits. The walk goes on with the next.
  func postpone(_ node: PostponedNode)
}

package enum BoundaryKind { case error, suspense }

/// How the walk goes on below a host.
@usableFromInline
package struct HostVisit {
  /// What to pass to `leave` after the host's children.
  @usableFromInline let token: Int
  @usableFromInline let wantsFollowUp: Bool

  @inlinable
  package init(token: Int, wantsFollowUp: Bool) {
    self.token = token
    self.wantsFollowUp = wantsFollowUp
  }
}

/// What is wrong with a host.
package struct HostError: Error, DescribedError, CustomStringConvertible {
  package let problem: String
  let advice: String

  package var description: String { "\(problem) \(advice)" }

  package init(_ problem: String, advice: String) {
    self.problem = problem
    self.advice = advice
  }
}
