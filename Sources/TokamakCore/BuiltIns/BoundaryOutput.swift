/// What a boundary renders: a fragment of two slots, its content and its fallback, each a fragment
/// or `Null`. The two therefore never share state.
enum BoundaryOutput {
  static func content(_ child: AnyNode) -> AnyNode {
    group([group([child]), Null.node()])
  }

  /// - Parameter hidden: The committed first slot, to keep the content mounted.
  static func fallback(_ child: AnyNode, keeping hidden: AnyNode = Null.node()) throws -> AnyNode {
    guard child.head.nesting <= Limits.nodeNesting else { throw Misuse.nodeTooDeep }
    return group([hidden, group([child])])
  }

  static func showsContent(_ output: NodeView) -> Bool { output.children[1].kind == .null }

  /// A level that is ours, and so does not count towards the nesting limit.
  static func group(_ children: [AnyNode]) -> AnyNode {
    var node: AnyNode = AnyNode(Fragment.self, kind: .fragment, props: Null())
    node.attachments = .nodes(children)
    node.head.nesting = 1
    return node
  }
}

extension Fiber {
  /// The committed fiber of a boundary's content.
  var content: Fiber? { children[0]?.children[0] }

  /// A copy of that fiber's node, or nil for a boundary that is new.
  var contentNode: AnyNode? { childCount == 0 ? nil : nodes.children[0].withNode { $0 } }

  var hiddenContent: Fiber? { content.flatMap { $0.placement.contains(.hidden) ? $0 : nil } }
}
