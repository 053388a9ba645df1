/// A host's type and its props, which a ``HostRenderer`` reads where they are. It cannot be copied,
/// and so cannot outlive the call that it is lent to.
public struct HostView: ~Copyable {
  /// The host component. Renderers dispatch on it.
  public let componentType: Any.Type
  /// The host's own node, or the one that holds it in its markup.
  @usableFromInline let source: NodeView
  /// Its number in that markup. 0 for the node's own host.
  @usableFromInline let number: Int
  /// The props, unless the number is 0.
  @usableFromInline let address: RawAddress
  /// Nil where nobody asks for a node with children.
  @usableFromInline let built: Shared<BuiltNodes>?

  @inlinable @inline(__always)
  init(_ node: NodeView, built: Shared<BuiltNodes>? = nil) {
    (componentType, source, number, address) = (node.type, node, 0, node.content)
    self.built = built
  }

  /// For a host in the node's markup, from 1 on.
  @inlinable @inline(__always)
  init(_ number: Int, in markup: MarkupContent, of node: NodeView, built: Shared<BuiltNodes>? = nil)
  {
    componentType = markup.shape.value.hosts[number].componentType
    address = markup.address + markup.shape.value.hosts[number].offset
    (source, self.number, self.built) = (node, number, built)
  }

  /// Lends the props to `body`, with no box, copy or dynamic cast.
  ///
  /// - Returns: What `body` returns, or nil if this is a host of another component.
  @inlinable @inline(__always) @discardableResult
  public func withProps<C: Component, Result>(
    of component: C.Type, _ body: (C.Props) throws -> Result
  ) rethrows -> Result? {
    componentType == component ? try withStoredProps(as: C.Props.self, body) : nil
  }

  /// Children that are data, such as the titles of a segmented control.
  ///
  /// - Returns: Nil if this is a host of another component, or one whose children are nodes.
  public func data<C: Component>(of component: C.Type) -> C.Children? {
    guard componentType == component, number == 0 else { return nil }
    return source.extras?.parts.data?.value as? C.Children
  }

  /// What ``AnyNode/key(_:)`` was given for this very host, or nil.
  public var keyValue: AnyHashable? {
    number == 0 && source.keyKind != .none ? source.withNode(\.keyValue) : nil
  }

  /// Whether it has children that are nodes, even if they give no host. No update comes when that
  /// changes.
  public var hasChildNodes: Bool {
    guard number > 0 else { return source.nesting > 0 }
    let parts: (start: Int, end: Int) = source.markup.shape.value.hosts[number].parts
    return parts.start < parts.end
  }

  /// A node to keep, with the host's props, key, ref and data. It has no child nodes.
  public var childlessNode: AnyNode {
    guard number == 0 else { return source.markup.childlessNode(of: number) }
    guard !source.isInPlace else { return source.type._node(withPropsAt: address) }
    return source.node.value.withoutChildNodes()
  }

  /// For a caller that knows their type.
  @inlinable @inline(__always)
  package func withStoredProps<Props, Result>(as _: Props.Type, _ body: (Props) throws -> Result)
    rethrows -> Result
  {
    try address(ofProps: Props.self).withValue(as: Props.self, body)
  }

  @inlinable @inline(__always)
  package func address<Props>(ofProps _: Props.Type) -> _RawAddress {
    number == 0 ? RawAddress(source.props(as: Props.self)) : address
  }

  /// The children as the component declares them. Nodes are built only if the result is used.
  @inlinable @inline(__always)
  package func children<Children>(as _: Children.Type) -> Children {
    AnyNode.children(
      as: Children.self, nodes: { [source, number] in source.childNodes(ofHost: number) },
      of: source)
  }

  /// Lends `body` the host's node. One that it lacks is built, with all that is below it.
  @inlinable @inline(__always)
  func withNode(_ body: (borrowing AnyNode) -> Void) {
    let node: NodeView = number == 0 && !source.isInPlace ? source : builtNode()
    lend(&node.node.value) { body($0) }
  }

  @usableFromInline
  func builtNode() -> NodeView { built!.value.node(ofHost: number, in: source) }
}

extension NodeView {
  /// For a host in its markup, or for 0 its own.
  @usableFromInline @inline(never) @_effects(readonly)
  func childNodes(ofHost number: Int) -> [AnyNode] {
    number == 0 ? childNodes() : markup.children(of: number)
  }
}

extension AnyNode {
  package func withHostView<Result>(_ body: (borrowing HostView) throws -> Result) rethrows
    -> Result
  {
    try withView(of: self) { try body(HostView($0)) }
  }

  fileprivate consuming func withoutChildNodes() -> AnyNode {
    guard head.nesting > 0 else { return self }
    var parts: NodeExtras.Parts? = extras?.parts
    parts?.markup = nil
    attachments = parts.map { .extras(NodeExtras(nodes: [], parts: $0)) } ?? .none
    head.traits.subtract([.hasMarkup, .hasSubtype, .hasKeyedChildren])
    (head.nesting, head.plainHosts) = (0, 0)
    return self
  }
}
