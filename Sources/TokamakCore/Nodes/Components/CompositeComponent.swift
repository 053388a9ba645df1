/// The part of ``CompositeComponent`` with no associated types, for use as an existential.
public protocol AnyCompositeComponent {
  /// Renders from boxed props and children. Traps if they have the wrong types.
  static func render(props: AnyEquatable, children: AnyEquatable, hooks: Hooks) throws -> AnyNode
}

/// A component that is made of other components.
public protocol CompositeComponent: AnyCompositeComponent, Component {
  // Each form restates these, as Swift infers them only from a protocol's own requirements.

  /// The configuration, which is inferred from `render`.
  override associatedtype Props
  /// The content, likewise.
  override associatedtype Children

  /// Describes what the component shows. It may run many times, or for a result that is dropped,
  /// so side effects belong in effects.
  static func render(props: Props, children: Children, hooks: Hooks) throws -> AnyNode
}

extension CompositeComponent {
  /// Describes one use of the component.
  @inlinable @inline(__always)
  public static func node(_ props: Props, _ children: Children) -> AnyNode {
    AnyNode(Self.self, kind: .component, props: props, children: children)
  }

  /// Unboxes the props and children and renders.
  @_disfavoredOverload
  public static func render(
    props: AnyEquatable, children: AnyEquatable, hooks: Hooks
  ) throws -> AnyNode {
    guard let typedProps = props.value as? Props, let typedChildren = children.value as? Children
    else {
      fatalError(
        """
        \(self) renders \(Props.self) and \(Children.self), \
        but was given \(type(of: props.value)) and \(type(of: children.value)).
        """)
    }
    return try render(props: typedProps, children: typedChildren, hooks: hooks)
  }

  @inlinable @_documentation(visibility: internal)
  public static func _render(_ node: _NodeView, hooks: Hooks) throws -> _NodeView {
    try node.withProps(as: Props.self) { props in
      try AnyNode._block(in: hooks.arena) {
        try render(props: props, children: node.children(as: Children.self), hooks: hooks)
      }
    }
  }
}

/// A composite component that uses no hooks.
public protocol PureComponent: CompositeComponent {
  /// The configuration, which is inferred from `render`.
  override associatedtype Props
  /// The content, likewise.
  override associatedtype Children

  /// Describes what the component shows.
  static func render(props: Props, children: Children) throws -> AnyNode
}

extension PureComponent {
  /// Renders without the hooks.
  @inlinable
  public static func render(props: Props, children: Children, hooks: Hooks) throws -> AnyNode {
    try render(props: props, children: children)
  }
}

/// A composite component that takes no children.
public protocol LeafComponent: CompositeComponent where Children == Null {
  /// The configuration, which is inferred from `render`.
  override associatedtype Props

  /// Describes what the component shows.
  static func render(props: Props, hooks: Hooks) throws -> AnyNode
}

extension LeafComponent {
  /// One use of the component as a part of markup. A markup builder chooses this form, and all
  /// other code the one that gives a node.
  @inlinable @inline(__always) @_disfavoredOverload @_documentation(visibility: internal)
  public static func node(_ props: consuming Props) -> _ComponentMarkup<Self> {
    _ComponentMarkup(props)
  }

  /// Renders without the children.
  @inlinable
  public static func render(props: Props, children: Children, hooks: Hooks) throws -> AnyNode {
    try render(props: props, hooks: hooks)
  }
}

/// A composite component that takes no children and uses no hooks.
public protocol PureLeafComponent: LeafComponent {
  /// The configuration, which is inferred from `render`.
  override associatedtype Props

  /// Describes what the component shows.
  static func render(props: Props) throws -> AnyNode
}

extension PureLeafComponent {
  /// Renders without the hooks.
  @inlinable
  public static func render(props: Props, hooks: Hooks) throws -> AnyNode {
    try render(props: props)
  }
}
