/// Hosts and components whose shape is their type, so that they need no node each. Make it with a
/// host's `with`.
///
/// An ``AnyNode`` is markup too. Do not conform types of your own: write a function that returns
/// `some Markup`.
public protocol Markup: SendableMetatype {
  @_documentation(visibility: internal)
  static var _traits: _MarkupTraits { get }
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
  /// Its part of a `MarkupWriter`. The default is that of a hole.
  @_documentation(visibility: internal)
  static func _write(_ address: _RawAddress, in pass: inout _WritingPass)
}

/// What the parts of a type of markup come to.
///
/// The optimiser specialises each requirement of ``Markup`` for each part of a body, and that is most
/// of the time of a release build. So these are one requirement, and a writer is only one more.
@frozen @_documentation(visibility: internal)
public struct _MarkupTraits {
  @usableFromInline let statements: Int
  /// A host has a child of its own, for which a shape has no hole.
  @usableFromInline let needsNodes: Bool
  @usableFromInline let hasHostsThatWrite: Bool
  /// It has a hole, or a host that does not write itself.
  @usableFromInline let hasBreaks: Bool

  @inlinable @inline(__always)
  init(statements: Int, needsNodes: Bool = false, hasHostsThatWrite: Bool = false, hasBreaks: Bool)
  {
    self.statements = statements
    self.needsNodes = needsNodes
    self.hasHostsThatWrite = hasHostsThatWrite
    self.hasBreaks = hasBreaks
  }

  @inlinable @inline(__always)
  func followed(by other: _MarkupTraits) -> _MarkupTraits {
    _MarkupTraits(
      statements: statements &+ other.statements, needsNodes: needsNodes || other.needsNodes,
      hasHostsThatWrite: hasHostsThatWrite || other.hasHostsThatWrite,
      hasBreaks: hasBreaks || other.hasBreaks)
  }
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
  public static var _traits: _MarkupTraits { _MarkupTraits(statements: 1, hasBreaks: true) }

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
  public static func _write(_ address: _RawAddress, in pass: inout _WritingPass) {
    pass.breaksToSkip &-= 1
  }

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
