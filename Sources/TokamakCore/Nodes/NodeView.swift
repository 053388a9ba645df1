/// A node that something else keeps alive. Reading through it does no retain or release.
///
/// It is public only because `Component` has requirements that take it.
@_documentation(visibility: internal)
public struct _NodeView: BitwiseCopyable {
  @usableFromInline let handle: Handle<NodeHead>

  @inlinable
  init(_ handle: Handle<NodeHead>) { self.handle = handle }

  @inlinable
  init(at address: RawAddress) { handle = address.handle(as: NodeHead.self) }

  // MARK: The head

  var kind: AnyNode.Kind { handle.value.kind }
  @inlinable var type: any Component.Type { handle.value.type }
  var typeID: ObjectIdentifier { ObjectIdentifier(handle.value.type) }
  var keyBits: Int { handle.value.keyBits }
  var keyKind: KeyKind { handle.value.keyKind }
  var branch: UInt16 { handle.value.branch }
  var nesting: UInt16 { handle.value.nesting }
  var plainHosts: Int { Int(handle.value.plainHosts) }
  var hasKeyedChildren: Bool { handle.value.traits.contains(.hasKeyedChildren) }
  var hasSubtype: Bool { handle.value.traits.contains(.hasSubtype) }
  var hasRefOrData: Bool { handle.value.traits.contains(.hasRefOrData) }
  @inlinable var hasMarkup: Bool { handle.value.traits.contains(.hasMarkup) }
  @inlinable var hasNestingBox: Bool { handle.value.traits.contains(.hasNestingBox) }
  @inlinable var isInPlace: Bool { handle.value.traits.contains(.isInPlace) }

  // MARK: Props

  /// What follows the head.
  @inlinable var content: RawAddress { RawAddress(handle) + MemoryLayout<NodeHead>.size }

  /// Small props have the same address in both forms of a node, and so need no test.
  @inlinable @inline(__always)
  func props<Props>(as _: Props.Type) -> Handle<Props> {
    if NestingTypes.mayInclude(Props.self) || !fitsInlineBuffer(Props.self) {
      if isInPlace { return content.handle(as: Props.self) }
      if hasNestingBox { return content.contentOfBox(as: Props.self) }
    }
    return content.contentOfAny(as: Props.self)
  }

  @inlinable @inline(__always)
  func withProps<Props, Result>(
    as _: Props.Type, _ body: (Props) throws -> Result
  ) rethrows -> Result {
    try lend(&props(as: Props.self).value, to: body)
  }

  @inlinable @inline(__always)
  func hasProps<Props: Equatable>(equalTo other: NodeView, as _: Props.Type) -> Bool {
    withProps(as: Props.self) { mine in other.withProps(as: Props.self) { mine == $0 } }
  }

  // MARK: As an AnyNode

  /// For a node that is not in place.
  @inlinable var node: Handle<AnyNode> { RawAddress(handle).handle(as: AnyNode.self) }

  /// A node in place is built for the call, with ordinary nodes for its markup.
  @inlinable
  func withNode<Result>(_ body: (AnyNode) throws -> Result) rethrows -> Result {
    isInPlace ? try body(builtNode()) : try lend(&node.value, to: body)
  }

  @usableFromInline
  func builtNode() -> AnyNode {
    var built: AnyNode = type._node(withPropsAt: content)
    (built.head.kind, built.head.branch) = (kind, branch)
    if hasMarkup { built.adopt(markup.children(of: 0)) }
    return built
  }

  var extras: NodeExtras? { handle.value.traits.contains(.hasExtras) ? node.value.extras : nil }
  var ref: HostRef? { extras?.parts.ref }
  var contextID: ObjectIdentifier? { extras?.parts.context.map(ObjectIdentifier.init) }

  /// Whether both are known to be copies of one node, given that they have the same identity.
  func isCopy(of other: NodeView) -> Bool {
    hasNestingBox && !hasRefOrData && !other.hasRefOrData
      && content.contentOfBox(as: UInt8.self) == other.content.contentOfBox(as: UInt8.self)
  }

  /// Compares the extras of two nodes that have some.
  func withExtras(and other: NodeView, _ compare: (NodeExtras, NodeExtras) -> Bool) -> Bool {
    lend(&node.value.attachments) { mine in
      lend(&other.node.value.attachments) { theirs in
        guard case .extras(let left) = mine, case .extras(let right) = theirs else { return false }
        return compare(left, right)
      }
    }
  }

  // MARK: Children

  /// The children that are nodes, which in markup are its holes. They live as long as this node
  /// or any copy of it.
  var children: NodeList {
    @inline(__always) get { hasMarkup ? markup.holes : childArray }
  }

  /// The same for a node that has no markup.
  var childArray: NodeList {
    @inline(__always) get {
      guard nesting > 0 else { return NodeList(base: self, count: 0) }
      guard case .nodes(let nodes) = node.value.attachments else {
        return NodeList(base: childrenInExtras.base, count: childrenInExtras.count)
      }
      return NodeList(nodes, orEmptyAt: self)
    }
  }

  private var childrenInExtras: NodeList { NodeList(extras?.nodes ?? [], orEmptyAt: self) }

  /// For a node that has some.
  @inlinable var markup: MarkupContent {
    @inline(__always) get {
      isInPlace
        ? MarkupContent(shape: Handle(bits: handle.value.keyBits), address: content) : markupOnHeap
    }
  }

  @usableFromInline var markupOnHeap: MarkupContent {
    if case .markup(let box) = node.value.attachments { return box.content }
    return extras!.parts.markup!.content
  }

  /// The children as the component declares them.
  @inlinable @inline(__always)
  func children<Children>(as _: Children.Type) -> Children {
    AnyNode.children(as: Children.self, nodes: { childNodes() }, of: self)
  }

  /// Builds them if they are markup. The attribute lets the compiler drop a call whose result goes
  /// unused, as in most calls of `withProps`.
  @usableFromInline @inline(never) @_effects(readonly)
  func childNodes() -> [AnyNode] {
    if hasMarkup { return markup.children(of: 0) }
    guard nesting > 0 else { return [] }
    if case .nodes(let nodes) = node.value.attachments { return nodes }
    return extras?.nodes ?? []
  }

  @usableFromInline
  func dataChildren<Children>(as _: Children.Type) -> Children {
    // The initialiser stored exactly this type.
    extras!.parts.data!.value as! Children
  }

  static func == (lhs: Self, rhs: Self) -> Bool { lhs.handle == rhs.handle }

  static func != (lhs: Self, rhs: Self) -> Bool { lhs.handle != rhs.handle }
}

@usableFromInline typealias NodeView = _NodeView

// MARK: Reading an AnyNode in place

extension AnyNode {
  @inlinable
  func withStoredProps<Props, Result>(
    as _: Props.Type, _ body: (Props) throws -> Result
  ) rethrows -> Result {
    try withView(of: self) { try $0.withProps(as: Props.self, body) }
  }

  /// Children of the declared type: `nodes`, or else the data of `owner`.
  @inlinable @inline(__always)
  static func children<Children>(as _: Children.Type, nodes: () -> [AnyNode], of owner: NodeView)
    -> Children
  {
    if Children.self == Null.self { return reinterpret(Null(), as: Children.self) }
    if Children.self == [AnyNode].self { return reinterpret(nodes(), as: Children.self) }
    if Children.self == AnyNode.self {
      return reinterpret(onlyChild(of: nodes()), as: Children.self)
    }
    return owner.dataChildren(as: Children.self)
  }

  /// Markup may give several statements to a host that takes one child.
  @usableFromInline @inline(never) @_effects(readonly)
  static func onlyChild(of nodes: [AnyNode]) -> AnyNode {
    nodes.count > 1 ? Fragment.node(nodes) : nodes.first ?? Null.node()
  }

  @inlinable @inline(__always)
  static func summarize(_ nodes: [AnyNode]) -> (deepest: UInt16, hasKeys: Bool, plainHosts: UInt8) {
    var deepest: UInt16 = 0
    var keyKinds: UInt8 = 0
    var hosts: Int = 0
    defer { extendLifetime(nodes) }
    let (first, count): (Handle<AnyNode>?, Int) = Handle.elements(of: nodes)
    for index in 0..<count {
      let head: NodeHead = first!.advanced(by: index).value.head
      deepest = max(deepest, head.nesting)
      keyKinds |= head.keyKind.rawValue
      if head.kind == .host, !head.traits.contains(.hasExtras) {
        hosts &+= 1 &+ Int(head.plainHosts)
      } else if head.kind != .null {
        hosts = Int(UInt8.max)
      }
    }
    return (deepest, keyKinds != 0, keyKinds != 0 ? .max : UInt8(clamping: hosts))
  }
}

@inlinable
func withView<Result>(
  of node: borrowing AnyNode, _ body: (NodeView) throws -> Result
) rethrows -> Result {
  try withHandle(to: node) { try body(NodeView(at: RawAddress($0))) }
}
