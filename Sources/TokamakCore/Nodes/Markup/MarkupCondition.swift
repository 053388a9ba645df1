/// Markup whose type names all that is in it, with no opaque type among its parts.
///
/// Only such markup is an arm of a typed condition. A function that returns `some Markup` may call
/// itself inside a condition, and its type would then have to contain itself.
@_documentation(visibility: internal)
public protocol _ConcreteMarkup: Markup {
  associatedtype _Arm: _MarkupArm = AnyNode

  consuming func _arm() -> _Arm
}

/// A value that is a node in memory: an `AnyNode`, or one in place.
@_documentation(visibility: internal)
public protocol _MarkupArm {
  consuming func _node() -> AnyNode
  /// Moves it bitwise to a block that is no larger than its node.
  static func _block(in arena: _Arena, movingFrom address: _RawAddress) -> _NodeView
}

extension _MarkupArm {
  @inlinable @inline(__always) @_documentation(visibility: internal)
  public static func _block(in arena: _Arena, movingFrom address: _RawAddress) -> _NodeView {
    let block: RawAddress = RawAddress(size: MemoryLayout<Self>.size, in: arena.arena)
    block.copy(address, size: MemoryLayout<Self>.size)
    let node: NodeView = NodeView(at: block)
    if node.isInPlace, node.hasMarkup { node.measureMarkup() }
    return node
  }
}

extension _ConcreteMarkup where _Arm == AnyNode {
  @inlinable @inline(__always) @_documentation(visibility: internal)
  public consuming func _arm() -> AnyNode { _node() }
}

extension AnyNode: _ConcreteMarkup, _MarkupArm {}
extension _EmptyMarkup: _ConcreteMarkup {}
extension _MarkupPair: _ConcreteMarkup where First: _ConcreteMarkup, Second: _ConcreteMarkup {}

extension _HostMarkup: _ConcreteMarkup where Content: _ConcreteMarkup {
  @inlinable @inline(__always)
  public consuming func _arm() -> _HostInPlace<Host, Content> { _HostInPlace(consume self) }
}

extension _ComponentMarkup: _ConcreteMarkup, _MarkupArm {
  @inlinable @inline(__always)
  public consuming func _arm() -> _ComponentMarkup { self }
}

/// An `if` or a `switch`. Each case is a node, so in memory the whole is the node of its arm.
///
/// This needs the enum's tag to be one byte after the payload, and to number the cases in order.
/// Swift's ABI gives that layout to an enum whose size depends on generic arguments.
@frozen @_eagerMove @_documentation(visibility: internal)
public enum _MarkupCondition<First: _ConcreteMarkup, Second: _ConcreteMarkup>: _ConcreteMarkup,
  _MarkupArm
{
  case first(First._Arm)
  case second(Second._Arm)
  /// For an arm that cannot be in place.
  case node(AnyNode)

  @inlinable @inline(__always)
  init(first: consuming First) {
    guard !First._traits.needsNodes else {
      self = .node((consume first)._node())
      return
    }
    self = .first((consume first)._arm())
  }

  @inlinable @inline(__always)
  init(second: consuming Second) {
    guard !Second._traits.needsNodes else {
      self = .node((consume second)._node())
      return
    }
    self = .second((consume second)._arm())
  }

  @inlinable @inline(__always)
  consuming func inArm(_ arm: UInt16) -> _MarkupCondition {
    let hasRoom: Bool = withAddress(of: &self) { address in
      let head: Handle<NodeHead> = address.handle(as: NodeHead.self)
      guard !head.value.isInDeepestArm else { return false }
      head.value.enterArm(arm)
      return true
    }
    return _fastPath(hasRoom) ? self : inDeepArm(arm)
  }

  @usableFromInline
  consuming func inDeepArm(_ arm: UInt16) -> _MarkupCondition { .node(_node().inArm(arm)) }

  @inlinable @inline(__always)
  static var payloadSize: Int {
    max(MemoryLayout<First._Arm>.size, MemoryLayout<Second._Arm>.size, MemoryLayout<AnyNode>.size)
  }

  public static func _describe(at offset: Int, in shape: inout _MarkupShapeBuilder) {
    precondition(MemoryLayout<Self>.size == payloadSize + 1, "A condition has an unknown layout.")
    shape.addCondition(at: offset, arms: [First.self, Second.self])
  }

  @inlinable @inline(__always)
  public consuming func _arm() -> _MarkupCondition { self }

  @inlinable
  public consuming func _node() -> AnyNode {
    switch consume self {
    case .first(let arm): arm._node()
    case .second(let arm): arm._node()
    case .node(let node): node
    }
  }

  @inlinable @inline(__always)
  public static func _block(in arena: _Arena, making make: () throws -> Self) rethrows -> _NodeView
  {
    guard _isBitwiseTakable(Self.self) else {
      return try AnyNode._block(in: arena) { try make()._node() }
    }
    // A `switch` on the value would copy it.
    return try takeApart(making: make) { _block(in: arena, movingFrom: $0) }
  }

  @inlinable @inline(__always)
  public static func _block(in arena: _Arena, movingFrom address: _RawAddress) -> _NodeView {
    precondition(MemoryLayout<Self>.size == payloadSize + 1, "A condition has an unknown layout.")
    return switch (address + payloadSize).handle(as: UInt8.self).value {
    case 0: First._Arm._block(in: arena, movingFrom: address)
    case 1: Second._Arm._block(in: arena, movingFrom: address)
    default: AnyNode._block(in: arena, movingFrom: address)
    }
  }
}
