/// A composite component whose output is typed ``Markup``, which is faster than nodes.
public protocol CompositeMarkupComponent: CompositeComponent {
  /// The configuration, which is inferred from `body`.
  override associatedtype Props
  /// The content, likewise.
  override associatedtype Children
  /// The type of the markup, which the compiler infers.
  associatedtype Body: Markup

  /// Describes what the component shows, under the same rules as `render`.
  @MarkupBuilder
  static func body(props: Props, children: Children, hooks: Hooks) throws -> Body
}

extension CompositeMarkupComponent {
  /// The body as a node.
  @inlinable
  public static func render(props: Props, children: Children, hooks: Hooks) throws -> AnyNode {
    AnyNode(try body(props: props, children: children, hooks: hooks))
  }

  @inlinable @_documentation(visibility: internal)
  public static func _render(_ node: _NodeView, hooks: Hooks) throws -> _NodeView {
    try node.withProps(as: Props.self) { props in
      try Body._block(in: hooks.arena) {
        try body(props: props, children: node.children(as: Children.self), hooks: hooks)
      }
    }
  }
}

/// A component that takes no children, and whose output is typed ``Markup``.
public protocol MarkupComponent: LeafComponent {
  /// The configuration, which is inferred from `body`.
  override associatedtype Props
  /// The type of the markup, which the compiler infers.
  associatedtype Body: Markup

  /// Describes what the component shows, under the same rules as `render`.
  @MarkupBuilder
  static func body(props: Props, hooks: Hooks) throws -> Body
}

extension MarkupComponent {
  /// The body as a node.
  @inlinable
  public static func render(props: Props, hooks: Hooks) throws -> AnyNode {
    AnyNode(try body(props: props, hooks: hooks))
  }

  @inlinable @_documentation(visibility: internal)
  public static func _render(_ node: _NodeView, hooks: Hooks) throws -> _NodeView {
    try node.withProps(as: Props.self) { props in
      try Body._block(in: hooks.arena) { try body(props: props, hooks: hooks) }
    }
  }
}
