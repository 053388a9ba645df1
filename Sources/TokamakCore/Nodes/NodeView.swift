/// A node that something else keeps alive. Reading through it does no retain or release.
///
/// It is public only because `Component` has requirements that take it.
@_documentation(visibility: internal)
public struct _NodeView: BitwiseCopyable {
  @usableFromInline let handle: Handle<AnyNode>

  @inlinable
  init(_ handle: Handle<AnyNode>) { self.handle = handle }

  @inlinable
  var hasNestingBox: Bool { handle.value.traits.contains(.hasNestingBox) }

  @inlinable @inline(__always)
  func props<Props>(as _: Props.Type) -> Handle<Props> {
    (NestingTypes.mayInclude(Props.self) || !fitsInlineBuffer(Props.self)) && hasNestingBox
      ? handle.leadingBox(as: Props.self) : handle.leadingAny(as: Props.self)
  }

  @inlinable
  func withProps<Props, Result>(
    as _: Props.Type, _ body: (Props) throws -> Result
  ) rethrows -> Result {
    try lend(&props(as: Props.self).value, to: body)
  }

  @inlinable @inline(__always)
  func hasProps<Props: Equatable>(equalTo other: NodeView, as _: Props.Type) -> Bool {
    props(as: Props.self).value == other.props(as: Props.self).value
  }

  @inlinable
  func children<Children>(as _: Children.Type) -> Children {
    if Children.self == Null.self { return reinterpret(Null(), as: Children.self) }
    return withNode { $0.typedChildren(as: Children.self) }
  }

  @inlinable
  func withNode<Result>(_ body: (AnyNode) throws -> Result) rethrows -> Result {
    try lend(&handle.value, to: body)
  }

  var kind: AnyNode.Kind { handle.value.kind }
  var type: any Component.Type { handle.value.type }
  var typeID: ObjectIdentifier { ObjectIdentifier(handle.value.type) }
  var keyBits: Int { handle.value.keyBits }
  var keyKind: KeyKind { handle.value.keyKind }
  var branch: UInt16 { handle.value.branch }
  var nesting: UInt16 { handle.value.nesting }
  var hasKeyedChildren: Bool { handle.value.traits.contains(.hasKeyedChildren) }
  var hasMarkup: Bool { !handle.value.traits.isDisjoint(with: .markup) }
  var hasTypedHosts: Bool { handle.value.traits.contains(.hasTypedHosts) }
  var hasHoles: Bool { handle.value.traits.contains(.hasHoles) }
  var hasSubtype: Bool { handle.value.traits.contains(.hasSubtype) }
  var plainHosts: Int { Int(handle.value.plainHosts) }

  var extras: NodeExtras? {
    if case .extras(let extras) = handle.value.attachments { extras } else { nil }
  }

  var hasRefOrData: Bool { handle.value.traits.contains(.hasRefOrData) }

  /// Whether both are known to be copies of one node, given that they have the same identity.
  func isCopy(of other: NodeView) -> Bool {
    hasNestingBox && !hasRefOrData && !other.hasRefOrData
      && handle.leadingBox(as: UInt8.self)
        == other.handle.leadingBox(as: UInt8.self)
  }

  /// Compares the extras of two nodes. False unless both have some.
  func withExtras(and other: NodeView, _ compare: (NodeExtras, NodeExtras) -> Bool) -> Bool {
    lend(&handle.value.attachments) { mine in
      lend(&other.handle.value.attachments) { theirs in
        guard case .extras(let left) = mine, case .extras(let right) = theirs else { return false }
        return compare(left, right)
      }
    }
  }

  var ref: HostRef? { extras?.parts.ref }
  var contextID: ObjectIdentifier? { extras?.parts.context.map(ObjectIdentifier.init) }

  /// The children that are nodes, which in markup are its holes. They live as long as this node
  /// or any copy of it.
  var children: NodeList {
    if case .nodes(let nodes) = handle.value.attachments {
      NodeList(nodes, orEmptyAt: self)
    } else {
      rarerChildren
    }
  }

  private var rarerChildren: NodeList {
    if hasMarkup { return markup.holes }
    return switch handle.value.attachments {
    case .extras(let extras): NodeList(extras.nodes, orEmptyAt: self)
    case .lent(let children): NodeList(children.nodes, orEmptyAt: self)
    default: NodeList(base: self, count: 0)
    }
  }

  /// For a node that has some.
  var markup: MarkupContent {
    switch handle.value.attachments {
    case .markupInArena(let tagged): MarkupContent(address: tagged.address)
    case .markup(let box): MarkupContent(address: box.address)
    default: MarkupContent(address: extras!.parts.markup!.address)
    }
  }

  var markupInArena: MarkupContent? {
    guard case .markupInArena(let tagged) = handle.value.attachments else { return nil }
    return MarkupContent(address: tagged.address)
  }

  subscript(offset: Int) -> NodeView { NodeView(handle.advanced(by: offset)) }

  static func == (lhs: Self, rhs: Self) -> Bool { lhs.handle == rhs.handle }

  static func != (lhs: Self, rhs: Self) -> Bool { lhs.handle != rhs.handle }
}

@usableFromInline typealias NodeView = _NodeView

/// Sibling nodes that something else keeps alive.
struct NodeList: BitwiseCopyable {
  let base: NodeView
  let count: Int

  subscript(index: Int) -> NodeView {
    assert(index >= 0 && index < count)
    return base[index]
  }
}

extension NodeList {
  init(_ only: NodeView) { self.init(base: only, count: 1) }

  fileprivate init(_ nodes: [AnyNode], orEmptyAt placeholder: NodeView) {
    let (first, count): (Handle<AnyNode>?, Int) = Handle.elements(of: nodes)
    self.init(base: first.map(NodeView.init) ?? placeholder, count: count)
  }
}

// MARK: Outputs: nodes that live in an arena

extension NodeView {
  init(in arena: Arena, make: () throws -> AnyNode) rethrows {
    handle = try Handle(in: arena, make: make)
  }

  func destroy(in arena: Arena) {
    markupInArena?.destroy(in: arena)
    handle.destroy(in: arena)
  }

  /// Another output like this one.
  func copy(in arena: Arena) -> NodeView {
    NodeView(in: arena) {
      var copy: AnyNode = handle.value
      if let markup = markupInArena {
        copy.attachments = .markupInArena(RawAddress.Tagged(markup.copy(in: arena).address))
      }
      return copy
    }
  }

  #if CHECK_INVARIANTS
    var block: BlockID { handle.block }
  #endif
}

// MARK: Reading nodes in place

extension AnyNode {
  @inlinable
  package func withStoredProps<Props, Result>(
    as _: Props.Type, _ body: (Props) throws -> Result
  ) rethrows -> Result {
    try withView(of: self) { try $0.withProps(as: Props.self, body) }
  }

  @inlinable @inline(__always)
  static func summarize(_ nodes: [AnyNode]) -> (deepest: UInt16, hasKeys: Bool, plainHosts: UInt8) {
    var deepest: UInt16 = 0
    var keyKinds: UInt8 = 0
    var hosts: Int = 0
    defer { extendLifetime(nodes) }
    let (first, count): (Handle<AnyNode>?, Int) = Handle.elements(of: nodes)
    for index in 0..<count {
      let node: Handle<AnyNode> = first!.advanced(by: index)
      deepest = max(deepest, node.value.nesting)
      keyKinds |= node.value.keyKind.rawValue
      if node.value.kind == .host, !node.value.traits.contains(.hasExtras) {
        hosts &+= 1 &+ Int(node.value.plainHosts)
      } else if node.value.kind != .null {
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
  try withHandle(to: node) { try body(NodeView($0)) }
}
