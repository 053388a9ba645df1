/// A kind of node. Conform to ``HostComponent``, ``CompositeComponent`` or a refinement of them.
public protocol Component {
  /// The component's configuration. A component whose props and children are equal is skipped.
  associatedtype Props: Equatable
  /// What the component contains: ``Null``, ``AnyNode``, `[AnyNode]` or data for a renderer.
  associatedtype Children: Equatable

  /// Describes one use of the component.
  ///
  /// In markup, `node(props)` of a ``LeafComponent`` does not call this. To give other nodes there,
  /// declare `node(_:)` too.
  static func node(_ props: Props, _ children: Children) -> AnyNode

  // The engine is not generic. It reaches typed code through these requirements, whose defaults are
  // specialised in the conforming module. They are not for users.
  @_documentation(visibility: internal)
  static func _propsAreEqual(_ lhs: _NodeView, _ rhs: _NodeView) -> Bool
  @_documentation(visibility: internal)
  static func _destroyProps(at address: _RawAddress)
  /// A node of the kind `host`, with a copy of the props.
  @_documentation(visibility: internal)
  static func _node(withPropsAt address: _RawAddress) -> AnyNode
  /// Gives a block of the root's arena, which the caller owns.
  @_documentation(visibility: internal)
  static func _render(_ node: _NodeView, hooks: Hooks) throws -> _NodeView
}

extension Component {
  @inlinable @_documentation(visibility: internal)
  public static func _propsAreEqual(_ lhs: _NodeView, _ rhs: _NodeView) -> Bool {
    lhs.hasProps(equalTo: rhs, as: Props.self)
  }

  @inlinable @inline(__always) @_documentation(visibility: internal)
  public static func _destroyProps(at address: _RawAddress) { _ = address.move(as: Props.self) }

  @inlinable @_documentation(visibility: internal)
  public static func _node(withPropsAt address: _RawAddress) -> AnyNode {
    AnyNode(Self.self, kind: .host, props: address.handle(as: Props.self).value)
  }

  @_documentation(visibility: internal)
  public static func _render(_ node: _NodeView, hooks: Hooks) throws -> _NodeView {
    preconditionFailure("Only composite components are rendered, and \(self) is not one.")
  }
}

/// A type with a value to use when none is given. Props that conform can be left out of `node`.
public protocol Default {
  /// The type of the default, usually `Self`.
  associatedtype DefaultValue
  /// The value to use when none is given.
  static var defaultValue: DefaultValue { get }
}
