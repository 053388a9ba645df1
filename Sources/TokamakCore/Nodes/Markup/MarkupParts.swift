// The types that markup is made of. Users meet them as `some Markup`.

/// A host and its children.
@frozen @_documentation(visibility: internal)
public struct _HostMarkup<Host: HostComponent, Content: Markup>: Markup {
  @usableFromInline var props: Host.Props
  @usableFromInline var content: Content

  @inlinable @inline(__always)
  init(_ props: consuming Host.Props, _ content: consuming Content) {
    self.props = props
    self.content = content
  }

  @inlinable public static var _count: Int { 1 }

  public static func _describe(at offset: Int, in shape: inout _MarkupShapeBuilder) {
    shape.addHost(
      Host.self, at: offset, content: Content.self,
      at: offset + offsetOfSecondField(Content.self, after: Host.Props.self))
  }

  /// The host itself becomes an ordinary node, so keys, refs and placement need no other form.
  @inlinable @inline(__always)
  public consuming func _node(for home: _MarkupHome) -> AnyNode {
    var node: AnyNode = AnyNode(Host.self, kind: .host, props: props)
    if Content._count > 0 {
      node.makeRoom(for: Content.self, in: home).initialize(to: content)
      node.finishMarkup(in: home)
    }
    return node
  }

  @inlinable
  public consuming func _append(to nodes: inout [AnyNode]) { nodes.append(AnyNode(self)) }
}

/// Statements, and one more.
@frozen @_documentation(visibility: internal)
public struct _MarkupPair<First: Markup, Second: Markup>: Markup {
  @usableFromInline var first: First
  @usableFromInline var second: Second

  @inlinable @inline(__always)
  init(_ first: consuming First, _ second: consuming Second) {
    self.first = first
    self.second = second
  }

  @inlinable public static var _count: Int { First._count + Second._count }

  public static func _describe(at offset: Int, in shape: inout _MarkupShapeBuilder) {
    First._describe(at: offset, in: &shape)
    Second._describe(at: offset + offsetOfSecondField(Second.self, after: First.self), in: &shape)
  }

  @inlinable @inline(__always)
  public consuming func _node(for home: _MarkupHome) -> AnyNode {
    if First._count == 0 { return second._node(for: home) }
    if Second._count == 0 { return first._node(for: home) }
    var nodes: [AnyNode] = []
    nodes.reserveCapacity(Self._count)
    _append(to: &nodes)
    return Fragment.node(nodes)
  }

  @inlinable
  public consuming func _append(to nodes: inout [AnyNode]) {
    first._append(to: &nodes)
    second._append(to: &nodes)
  }
}

/// No statement.
@frozen @_documentation(visibility: internal)
public struct _EmptyMarkup: Markup {
  @inlinable init() {}

  @inlinable public static var _count: Int { 0 }

  public static func _describe(at offset: Int, in shape: inout _MarkupShapeBuilder) {}

  @inlinable
  public consuming func _node(for home: _MarkupHome) -> AnyNode { Null.node() }

  @inlinable
  public consuming func _append(to nodes: inout [AnyNode]) {}
}

/// In a frozen struct, by Swift's ABI.
private func offsetOfSecondField<First, Second>(_: Second.Type, after _: First.Type) -> Int {
  MemoryLayout<First>.size.roundedUp(to: MemoryLayout<Second>.alignment)
}
