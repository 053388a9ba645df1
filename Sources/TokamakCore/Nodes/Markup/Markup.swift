/// Hosts and components whose shape is their type, so that they need no node each. Make it with a
/// host's `with`.
///
/// An ``AnyNode`` is markup too. Do not conform types of your own: write a function that returns
/// `some Markup`.
public protocol Markup: SendableMetatype {
  /// How many statements it stands for.
  @_documentation(visibility: internal)
  static var _count: Int { get }
  /// Whether one of its hosts has a child of its own, for which a shape has no hole.
  @_documentation(visibility: internal)
  static var _needsNodes: Bool { get }
  /// The component that it is, if it is nothing else.
  @_documentation(visibility: internal)
  static var _component: (any Component.Type)? { get }
  /// Lists its hosts and holes. `offset` is its own in the markup around it.
  @_documentation(visibility: internal)
  static func _describe(at offset: Int, in shape: inout _MarkupShapeBuilder)
  @_documentation(visibility: internal)
  consuming func _node() -> AnyNode
  /// The same as a block of the arena, in place if it can be. The value is made where it is to stay.
  @_documentation(visibility: internal)
  static func _block(in arena: _Arena, making make: () throws -> Self) rethrows -> _NodeView
  /// Moves a value out of `address`, and appends a node for each of its statements.
  @_documentation(visibility: internal)
  static func _append(from address: _RawAddress, to nodes: inout [AnyNode])

  // What a `MarkupWriter` is made of. The defaults are those of a hole.
  @_documentation(visibility: internal)
  static var _hasHostsThatWrite: Bool { get }
  /// How many times a segment ends inside it.
  @_documentation(visibility: internal)
  static var _breaks: Int { get }
  /// - Parameter segment: Counted from the one that it begins in, and perhaps none of its own.
  @_documentation(visibility: internal)
  static func _write(segment: Int, of address: _RawAddress, with pen: _Pen) -> _Pen
  @_documentation(visibility: internal)
  static func _destroyWrittenProps(at address: _RawAddress)
}

/// Where an output goes, for requirements that are public.
@_documentation(visibility: internal)
public struct _Arena {
  @usableFromInline let arena: Arena
  /// Nil in a root.
  @usableFromInline let page: Handle<OpenPage>?

  @inlinable
  init(_ arena: Arena, page: Handle<OpenPage>?) { (self.arena, self.page) = (arena, page) }
}

extension Markup {
  @inlinable @inline(__always) @_documentation(visibility: internal)
  public static var _count: Int { 1 }

  @inlinable @inline(__always) @_documentation(visibility: internal)
  public static var _needsNodes: Bool { false }

  @inlinable @inline(__always) @_documentation(visibility: internal)
  public static var _component: (any Component.Type)? { nil }

  @inlinable @inline(__always) @_documentation(visibility: internal)
  public static func _block(in arena: _Arena, making make: () throws -> Self) rethrows -> _NodeView
  {
    try NodeView(in: arena.arena) { try make()._node() }
  }

  @inlinable @_documentation(visibility: internal)
  public static func _append(from address: _RawAddress, to nodes: inout [AnyNode]) {
    nodes.append(address.move(as: Self.self)._node())
  }

  @inlinable @inline(__always) @_documentation(visibility: internal)
  public static var _hasHostsThatWrite: Bool { false }

  @inlinable @inline(__always) @_documentation(visibility: internal)
  public static var _breaks: Int { _count }

  @inlinable @inline(__always) @_documentation(visibility: internal)
  public static func _write(segment: Int, of address: _RawAddress, with pen: _Pen) -> _Pen { pen }

  @inlinable @inline(__always) @_documentation(visibility: internal)
  public static func _destroyWrittenProps(at address: _RawAddress) {}

  /// The markup as a node with an identity among its siblings, like ``AnyNode/key(_:)``.
  @inlinable @_disfavoredOverload
  public consuming func key<Key: Hashable>(_ key: Key) -> AnyNode { AnyNode(self).key(key) }
}

extension AnyNode: Markup {
  /// The node for `markup`. Two such nodes share state only if their markup has the same shape.
  @inlinable @inline(__always)
  public init(_ markup: consuming some Markup) { self = markup._node() }

  @_documentation(visibility: internal)
  public static func _describe(at offset: Int, in shape: inout _MarkupShapeBuilder) {
    shape.addHole(at: offset)
  }

  @inlinable @inline(__always) @_documentation(visibility: internal)
  public consuming func _node() -> AnyNode { self }
}
