/// Turns the hosts that a ``OnePassWalk`` meets into output, in document order.
package protocol HostVisitor: AnyObject {
  /// Whether the walk should stop so that output can be taken. Asked after each host.
  var wantsPause: Bool { get }

  /// Starts a host. It may throw a ``HostError``, to which the walk adds the component path.
  func enter(_ host: borrowing AnyNode) throws -> HostVisit
  /// The nodes to visit in place of the children of the host just entered, if it asked for that.
  func takeReplacementChildren() -> AnyNode
  func leave(_ token: Int)

  /// What follows may yet be taken back. These calls nest.
  func beginTentativeOutput()
  /// Ends the innermost tentative part, and keeps or drops its output.
  func endTentativeOutput(keeping: Bool)
}

/// How the walk goes on below a host.
@usableFromInline
package struct HostVisit {
  /// What to pass to `leave` after the host's children.
  @usableFromInline let token: Int
  @usableFromInline let replacesChildren: Bool

  @inlinable
  package init(token: Int, replacesChildren: Bool) {
    self.token = token
    self.replacesChildren = replacesChildren
  }
}

/// A host that cannot be output.
package struct HostError: Error, DescribedError {
  let problem: String
  let advice: String

  package init(_ problem: String, advice: String) {
    self.problem = problem
    self.advice = advice
  }
}
