/// A host that takes no children, and has one all the same: a component that gives its content.
/// Its `_hasOwnChild` must be true.
package protocol HostWithOwnChild: HostComponent where Children == Null {}

extension HostWithOwnChild {
  package static func node(_ props: Props, ownChild: AnyNode) -> AnyNode {
    var node: AnyNode = AnyNode(Self.self, kind: .host, props: props)
    node.adopt([ownChild])
    return node
  }
}
