/// Builds a list of children from statements.
///
/// Each statement is one slot, so siblings keep their state when a branch changes. A loop or an
/// array is one ``Fragment``, and so is a branch or a loop's body with several statements. One with
/// a single node keeps that node's key. The arms of an `if` or a `switch` share no state.
@resultBuilder
public enum NodeBuilder {
  /// One slot for a node.
  @inlinable @inline(__always)
  public static func buildExpression(_ node: consuming AnyNode) -> AnyNode {
    node.head.traits.remove(.isBlock)
    return node
  }

  /// One slot for a node, which is empty for nil.
  @inlinable @_disfavoredOverload
  public static func buildExpression(_ node: AnyNode?) -> AnyNode { buildOptional(node) }

  /// One slot for an array.
  @inlinable
  public static func buildExpression(_ nodes: [AnyNode]) -> AnyNode { Fragment.node(nodes) }

  /// One slot for typed markup.
  @inlinable @_disfavoredOverload
  public static func buildExpression(_ markup: consuming some Markup) -> AnyNode { AnyNode(markup) }

  /// A block of one statement.
  @inlinable
  public static func buildBlock(_ node: AnyNode) -> AnyNode { node }

  /// A block of any other number of statements.
  @inlinable
  public static func buildBlock(_ nodes: AnyNode...) -> AnyNode {
    var block: AnyNode = Fragment.node(nodes)
    block.head.traits.insert(.isBlock)
    return block
  }

  /// An `if` with no `else`.
  @inlinable
  public static func buildOptional(_ node: AnyNode?) -> AnyNode {
    buildExpression(node ?? Null.node())
  }

  /// The first arm.
  @inlinable
  public static func buildEither(first node: AnyNode) -> AnyNode { node.inArm(1) }

  /// The second arm.
  @inlinable
  public static func buildEither(second node: AnyNode) -> AnyNode { node.inArm(2) }

  /// A `for` loop.
  @inlinable
  public static func buildArray(_ nodes: [AnyNode]) -> AnyNode { Fragment.node(nodes) }

  /// An `if #available`.
  @inlinable
  public static func buildLimitedAvailability(_ node: AnyNode) -> AnyNode { node }

  /// The slots of the outermost block.
  @inlinable @inline(__always)
  public static func buildFinalResult(_ node: AnyNode) -> [AnyNode] {
    if node.head.traits.contains(.isBlock), case .nodes(let nodes) = node.attachments {
      return nodes
    }
    // A block that is nested too deep has no children left, and must stay to be reported.
    return node.head.traits.contains(.isBlock) && node.head.nesting == 0 ? [] : [node]
  }
}

extension AnyNode {
  @inlinable @inline(__always)
  consuming func inArm(_ arm: UInt16) -> AnyNode {
    if _slowPath(head.isInDeepestArm) { wrapWithSameKey() }
    head.enterArm(arm)
    return self
  }

  @usableFromInline
  mutating func wrapWithSameKey() {
    var wrapper: AnyNode = Fragment.node([self])
    (wrapper.head.keyBits, wrapper.head.keyKind) = (head.keyBits, head.keyKind)
    if let extras {
      wrapper.updateExtras {
        ($0.stringKey, $0.otherKey) = (extras.parts.stringKey, extras.parts.otherKey)
      }
    }
    self = wrapper
  }
}
