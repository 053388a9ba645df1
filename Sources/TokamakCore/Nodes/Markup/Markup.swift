/// Hosts whose shape is their type, so that they need no node each. Make it with a host's `with`.
///
/// An ``AnyNode`` is markup too. Do not conform types of your own: write a function that returns
/// `some Markup`.
public protocol Markup {
  /// How many statements it stands for.
  @_documentation(visibility: internal)
  static var _count: Int { get }
  /// Whether one of its hosts has a child of its own, for which a shape has no hole.
  @_documentation(visibility: internal)
  static var _needsNodes: Bool { get }
  /// Lists its hosts and holes. `offset` is its own in the markup around it.
  @_documentation(visibility: internal)
  static func _describe(at offset: Int, in shape: inout _MarkupShapeBuilder)
  @_documentation(visibility: internal)
  consuming func _node(for home: _MarkupHome) -> AnyNode
  /// Moves a value out of `address`, and appends a node for each of its statements.
  @_documentation(visibility: internal)
  static func _append(from address: _RawAddress, to nodes: inout [AnyNode])
}

/// Where a node keeps its markup: in a root's arena if it is an output, and else on the heap.
@_documentation(visibility: internal)
public struct _MarkupHome {
  @usableFromInline let arena: Arena?

  @inlinable
  init(_ arena: Arena?) { self.arena = arena }
}

extension AnyNode: Markup {
  /// The node for `markup`. Two such nodes share state only if their markup has the same shape.
  @inlinable @inline(__always)
  public init(_ markup: consuming some Markup) { self = markup._node(for: _MarkupHome(nil)) }

  @inlinable @_documentation(visibility: internal)
  public static var _count: Int { 1 }

  @_documentation(visibility: internal)
  public static func _describe(at offset: Int, in shape: inout _MarkupShapeBuilder) {
    shape.addHole(at: offset)
  }

  @inlinable @inline(__always) @_documentation(visibility: internal)
  public consuming func _node(for home: _MarkupHome) -> AnyNode { self }

  @inlinable @_documentation(visibility: internal)
  public static func _append(from address: _RawAddress, to nodes: inout [AnyNode]) {
    nodes.append(address.move(as: AnyNode.self))
  }
}

extension Markup {
  @inlinable @inline(__always) @_documentation(visibility: internal)
  public static var _needsNodes: Bool { false }

  /// The markup as a node with an identity among its siblings, like ``AnyNode/key(_:)``.
  @inlinable @_disfavoredOverload
  public consuming func key<Key: Hashable>(_ key: Key) -> AnyNode { AnyNode(self).key(key) }
}
