import TokamakCore

/// A component whose props are its own `render`, so that a test can write one in place.
package struct Inline: LeafComponent {
  package typealias Props = Unique<(Hooks) throws -> AnyNode>

  package static func render(props: Props, hooks: Hooks) throws -> AnyNode {
    try props.value(hooks)
  }
}

/// A node that renders `body`.
///
/// All such nodes have one component type. Each call gives unequal props, so the component renders
/// again; a copy of an earlier result is equal to it, so the component is skipped.
package func component(_ body: @escaping (Hooks) throws -> AnyNode) -> AnyNode {
  Inline.node(Unique(body))
}

/// A node that calls the hooks in `body` and renders nothing.
package func hooksOnly(_ body: @escaping (Hooks) throws -> Void) -> AnyNode {
  component { hooks in
    try body(hooks)
    return Null.node()
  }
}

/// A component that gives its children with no host around them.
package struct PassThrough: PureComponent {
  package typealias Props = Null
  package typealias Children = [AnyNode]

  package static func render(props: Null, children: [AnyNode]) -> AnyNode {
    Fragment.node(children)
  }
}
