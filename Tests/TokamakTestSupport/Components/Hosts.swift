import TokamakCore

/// A host with no children. Its props are its name in an outline.
package struct Leaf: RefComponent {
  package typealias Props = String
  package typealias Children = Null
  package typealias RefTarget = HostSnapshot
}

/// A host with a list of children.
package struct Box: RefComponent {
  package typealias Props = String
  package typealias Children = [AnyNode]
  package typealias RefTarget = HostSnapshot
}

/// A host with exactly one child.
package struct Frame: HostComponent {
  package typealias Props = String
  package typealias Children = AnyNode
}

/// A host whose children are data for the renderer, not nodes.
package struct Picker: HostComponent {
  package typealias Props = String
  package typealias Children = [String]
}

/// A host with no children and props of any type.
package struct Holder<Props: Equatable>: HostComponent {
  package typealias Children = Null
}

/// One `Leaf` for each name, keyed by that name.
package func keyedLeaves(_ names: some Sequence<String>) -> [AnyNode] {
  names.map { Leaf.node($0).key($0) }
}
