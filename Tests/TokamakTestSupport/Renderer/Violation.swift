/// A renderer call that the `Renderer` contract forbids.
package struct Violation: Error, Equatable, CustomStringConvertible {
  /// The guarantee that a call broke.
  package enum Rule: Sendable {
    case callOutsideCommit
    case nestedCommit
    case notAHostNode
    case idInUse
    case idReusedInSameCommit
    /// The id names no live host: it was never created, or is destroyed.
    case unknownHost
    /// The root container can only be a parent.
    case rootAsChild
    case alreadyAttached
    case cycle
    /// A child was added to a new host after that host had joined the visible tree.
    case attachedBeforeBuilt
    case neverAttached
    case wrongParent
    case badAnchor
    case staleOldNode
    case typeChangedInUpdate
    case needlessUpdate
    /// A host lost a child through `remove` in the commit that destroyed it.
    case descendantRemoved
    case destroyedWhileVisible
    case destroyedBeforeChildren
    /// A host was used again after a child was destroyed inside it.
    case usedWhileDying
  }

  package let rule: Rule
  package let call: String

  package var description: String { "\(call) breaks the renderer contract: \(rule)" }
}
