// The types that markup is made of. Users meet them as `some Markup`.
//
// They are moved whole and taken apart in memory. Reading a field would copy it and then destroy
// the rest, through value witnesses that are not specialised. `@_eagerMove` lets the compiler move
// them out of the builder's own constants.

/// A host and its children.
@frozen @_eagerMove @_documentation(visibility: internal)
public struct _HostMarkup<Host: HostComponent, Content: Markup>: Markup {
  @usableFromInline var props: Host.Props
  @usableFromInline var content: Content

  @inlinable @_transparent
  init(_ props: consuming Host.Props, _ content: consuming Content) {
    self.props = props
    self.content = content
  }

  @inlinable @inline(__always)
  public static var _traits: _MarkupTraits {
    let content: _MarkupTraits = Content._traits
    return _MarkupTraits(
      statements: 1, needsNodes: Host._hasOwnChild || content.needsNodes,
      hasHostsThatWrite: Host._writesItself || content.hasHostsThatWrite,
      hasBreaks: !Host._writesItself || content.hasBreaks)
  }

  public static func _describe(at offset: Int, in shape: inout _MarkupShapeBuilder) {
    shape.addHost(Host.self, at: offset, content: Content.self, at: offset + contentOffset)
  }

  @inlinable @_transparent
  static var contentOffset: Int { offsetOfSecondField(Content.self, after: Host.Props.self) }

  /// The address of its shape.
  @inlinable @inline(__always)
  static var shape: Int { MarkupShape.address(of: Self.self) { writer } }

  /// The host itself becomes an ordinary node, so keys and refs need no other form.
  @inlinable @inline(__always)
  public consuming func _node() -> AnyNode {
    guard !Self._traits.needsNodes else { return nodeWithoutShape() }
    guard Content._traits.statements > 0 else {
      return AnyNode(Host.self, kind: .host, props: props)
    }
    let box: MarkupBox = MarkupBox.make(for: Handle(bits: Self.shape))
    let address: RawAddress = box.content.address
    address.initialize(to: self)
    var node: AnyNode = AnyNode(Host.self, kind: .host, props: address.move(as: Host.Props.self))
    node.adopt(box)
    return node
  }

  @inlinable @inline(__always)
  public static func _block(in arena: _Arena, making make: () throws -> Self) rethrows -> _NodeView
  {
    guard !_traits.needsNodes else {
      return try NodeView(in: arena.arena) { try make().nodeWithoutShape() }
    }
    guard !_traits.hasBreaks, Content._traits.statements > 0 else {
      return complete(try RawAddress(at: MemoryLayout<NodeHead>.size, in: arena.arena, make: make))
    }
    return try takeApart(making: make) { markup in
      if let page = arena.page, write(markup, to: page) { return page.value.written }
      let block: RawAddress = RawAddress(
        size: MemoryLayout<NodeHead>.size + MemoryLayout<Self>.size, in: arena.arena)
      // Tags and text can be moved bitwise.
      (block + MemoryLayout<NodeHead>.size).copy(markup, size: MemoryLayout<Self>.size)
      return complete(block)
    }
  }

  /// Gives a block that has the markup its head.
  @inlinable @inline(__always)
  static func complete(_ block: RawAddress) -> NodeView {
    block.initialize(to: head)
    if Content._traits.statements > 0 { NodeView(at: block).measureMarkup() }
    return NodeView(at: block)
  }

  /// That of its node in place. It is complete once ``NodeView/measureMarkup()`` has read the holes.
  @inlinable @inline(__always)
  static var head: NodeHead {
    var head: NodeHead = NodeHead(inPlace: Host.self, kind: .host)
    guard Content._traits.statements > 0 else { return head }
    head.traits.insert(.hasMarkup)
    head.keyBits = shape
    return head
  }

  /// For a list whose `with` was called in generic code, where it gives markup and not a node, and
  /// for the hosts around it.
  @usableFromInline
  consuming func nodeWithoutShape() -> AnyNode {
    if Host._hasOwnChild, let none = Null() as? Host.Children { return Host.node(props, none) }
    var children: [AnyNode] = []
    takeApart(content) { Content._append(from: $0, to: &children) }
    var node: AnyNode = AnyNode(Host.self, kind: .host, props: props)
    node.adopt(children)
    return node
  }
}

/// A host and its children as a node in place, for the arm of a condition.
@frozen @_eagerMove @_documentation(visibility: internal)
public struct _HostInPlace<Host: HostComponent, Content: Markup>: _MarkupArm {
  @usableFromInline var head: NodeHead
  @usableFromInline var markup: _HostMarkup<Host, Content>

  @inlinable @inline(__always)
  init(_ markup: consuming _HostMarkup<Host, Content>) {
    self.markup = consume markup
    head = _HostMarkup<Host, Content>.head
  }

  @inlinable @inline(__always)
  public consuming func _node() -> AnyNode {
    let branch: UInt16 = head.branch
    var node: AnyNode = markup._node()
    node.head.branch = branch
    return node
  }
}

/// A component with no children, as a node in place.
@frozen @_eagerMove @_documentation(visibility: internal)
public struct _ComponentMarkup<C: LeafComponent>: Markup {
  @usableFromInline var head: NodeHead
  @usableFromInline var props: C.Props

  @inlinable @inline(__always)
  init(_ props: consuming C.Props) {
    head = NodeHead(inPlace: C.self, kind: .component)
    self.props = props
  }

  @inlinable @inline(__always)
  public static var _component: (any Component.Type)? { C.self }

  public static func _describe(at offset: Int, in shape: inout _MarkupShapeBuilder) {
    shape.addComponent(C.self, at: offset)
  }

  @inlinable @inline(__always)
  public consuming func _node() -> AnyNode {
    let branch: UInt16 = head.branch
    var node: AnyNode = AnyNode(C.self, kind: .component, props: props)
    node.head.branch = branch
    return node
  }

  @inlinable @inline(__always)
  public static func _block(in arena: _Arena, making make: () throws -> Self) rethrows -> _NodeView
  {
    try NodeView(in: arena.arena, make: make)
  }
}

/// Statements, and one more.
@frozen @_eagerMove @_documentation(visibility: internal)
public struct _MarkupPair<First: Markup, Second: Markup>: Markup {
  @usableFromInline var first: First
  @usableFromInline var second: Second

  @inlinable @_transparent
  init(_ first: consuming First, _ second: consuming Second) {
    self.first = first
    self.second = second
  }

  @inlinable @inline(__always)
  public static var _traits: _MarkupTraits { First._traits.followed(by: Second._traits) }

  public static func _describe(at offset: Int, in shape: inout _MarkupShapeBuilder) {
    First._describe(at: offset, in: &shape)
    Second._describe(at: offset + offsetOfSecondField(Second.self, after: First.self), in: &shape)
  }

  @inlinable @inline(__always)
  public consuming func _node() -> AnyNode {
    var nodes: [AnyNode] = []
    nodes.reserveCapacity(Self._traits.statements)
    takeApart(self) { Self._append(from: $0, to: &nodes) }
    return Fragment.node(nodes)
  }

  @inlinable
  public static func _append(from address: _RawAddress, to nodes: inout [AnyNode]) {
    First._append(from: address, to: &nodes)
    Second._append(from: address + offsetOfSecondField(Second.self, after: First.self), to: &nodes)
  }
}

/// No statement.
@frozen @_documentation(visibility: internal)
public struct _EmptyMarkup: Markup {
  @inlinable init() {}

  @inlinable public static var _traits: _MarkupTraits {
    _MarkupTraits(statements: 0, hasBreaks: false)
  }

  @inlinable public static func _write(_ address: _RawAddress, in pass: inout _WritingPass) {}

  public static func _describe(at offset: Int, in shape: inout _MarkupShapeBuilder) {}

  @inlinable
  public consuming func _node() -> AnyNode { Null.node() }

  @inlinable
  public static func _append(from address: _RawAddress, to nodes: inout [AnyNode]) {}
}

/// In a frozen struct, by Swift's ABI.
@inlinable @_transparent
func offsetOfSecondField<First, Second>(_: Second.Type, after _: First.Type) -> Int {
  (MemoryLayout<First>.size &+ MemoryLayout<Second>.alignment &- 1)
    & (0 &- MemoryLayout<Second>.alignment)
}
