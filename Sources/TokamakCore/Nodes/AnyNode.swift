/// A description of one component in a tree: its type, props, children, and optional key and ref.
///
/// Nodes are cheap immutable values. Make one with a component's `node` function.
public struct AnyNode {
  @usableFromInline
  enum Kind: UInt8, BitwiseCopyable {
    case null, host, fragment, provider, list
    case component, errorBoundary, suspense

    /// Whether the node's children in the tree come from `render`, not from the node itself.
    var renders: Bool { rawValue >= Kind.component.rawValue }
  }

  @usableFromInline
  struct Traits: OptionSet, BitwiseCopyable {
    @usableFromInline let rawValue: UInt8

    @inlinable init(rawValue: UInt8) { self.rawValue = rawValue }

    @inlinable static var hasKeyedChildren: Traits { Traits(rawValue: 1) }
    /// A fragment that stands for the statements of one `NodeBuilder` block.
    @inlinable static var isBlock: Traits { Traits(rawValue: 2) }
    @inlinable static var hasExtras: Traits { Traits(rawValue: 4) }
    static var hasRefOrData: Traits { Traits(rawValue: 8) }
    @inlinable static var hasNestingBox: Traits { Traits(rawValue: 16) }
    /// A host whose children are markup has one of these two, or both.
    static var hasTypedHosts: Traits { Traits(rawValue: 32) }
    static var hasHoles: Traits { Traits(rawValue: 64) }
    static var markup: Traits { hasTypedHosts.union(hasHoles) }
    /// Its type does not tell it from all others: a provider, a list, a row or a host with markup.
    static var hasSubtype: Traits { Traits(rawValue: 128) }
  }

  /// One word for everything that most nodes lack, so that freeing a leaf is a single branch.
  @usableFromInline
  enum Attachments {
    case none
    case nodes([AnyNode])
    case extras(NodeExtras)
    case markup(MarkupBox)
    /// Markup in the arena. Only an output has it, and owns it; such a node is never copied.
    case markupInArena(RawAddress.Tagged)
    /// The children of a typed host that has been lent to a renderer.
    case lent(LentChildren)
  }

  /// Props alone, not paired with children: those of up to three words then need no allocation,
  /// and copying them goes through the user's own specialised value witnesses. It comes first,
  /// where `NodeView` reads it in place. Props that may hold nodes are in a ``NestingBox``.
  @usableFromInline var storedProps: Any
  @usableFromInline var type: any Component.Type
  @usableFromInline var attachments: Attachments = .none
  /// An integer key itself, or the hash of any other.
  @usableFromInline var keyBits: Int = 0
  @usableFromInline var keyKind: KeyKind = .none
  @usableFromInline var kind: Kind
  @usableFromInline var traits: Traits = Traits(rawValue: 0)
  /// How many hosts are below this node, if there is nothing else below it but `Null`, and they
  /// have no keys or extras. Otherwise more than `Limits.packedHosts`.
  @usableFromInline var plainHosts: UInt8 = 0
  /// The arms of `if` and `switch` that a `NodeBuilder` took to reach this node. Like the key, it
  /// is part of the node's identity.
  @usableFromInline var branch: UInt16 = 0
  /// Levels of nodes below this one. It saturates just past `Limits.nodeNesting`.
  @usableFromInline var nesting: UInt16 = 0

  @inlinable @inline(__always)
  init<C: Component>(_ type: C.Type, kind: Kind, props: consuming C.Props) {
    if NestingTypes.include(C.Props.self) {
      self.storedProps = NestingBox.make(props)
      self.traits = .hasNestingBox
    } else {
      self.storedProps = props
    }
    self.type = type
    self.kind = kind
  }

  @inlinable @inline(__always)
  init<C: Component>(
    _ type: C.Type, kind: Kind, props: consuming C.Props, children: consuming C.Children
  ) {
    self.init(type, kind: kind, props: props)
    if C.Children.self == [AnyNode].self {
      adopt(reinterpret(children, as: [AnyNode].self))
    } else if C.Children.self == AnyNode.self {
      adopt([reinterpret(children, as: AnyNode.self)])
    } else if C.Children.self != Null.self {
      attach(data: children)
    }
  }

  /// Past the nesting limit the children are let go and only the depth is kept, for the engine
  /// to report. So children never overflow the stack when they are compared or freed.
  @inlinable @inline(__always)
  mutating func adopt(_ nodes: consuming [AnyNode]) {
    if nodes.isEmpty { return }
    let summary: (deepest: UInt16, hasKeys: Bool, plainHosts: UInt8) = AnyNode.summarize(nodes)
    nesting = min(summary.deepest, Limits.nodeNesting) &+ 1
    plainHosts = summary.plainHosts
    guard nesting <= Limits.nodeNesting else { return }
    if summary.hasKeys { traits.insert(.hasKeyedChildren) }
    attachments = .nodes(nodes)
  }

  @usableFromInline
  mutating func attach(data: any Equatable) {
    updateExtras { $0.data = Unique(data) }
  }

  mutating func updateExtras(_ change: (inout NodeExtras.Parts) -> Void) {
    var parts: NodeExtras.Parts = extras?.parts ?? NodeExtras.Parts()
    if case .markup(let box) = attachments { parts.markup = box }
    change(&parts)
    traits.insert(.hasExtras)
    if parts.ref != nil || parts.data != nil { traits.insert(.hasRefOrData) }
    if parts.context != nil { traits.insert(.hasSubtype) }
    attachments = .extras(NodeExtras(nodes: parts.markup == nil ? childNodes() : [], parts: parts))
  }

  /// Builds them if they are markup. The attribute lets the compiler drop a call whose result goes
  /// unused, as in most calls of `withProps`.
  @usableFromInline @inline(never) @_effects(readonly)
  func childNodes() -> [AnyNode] {
    switch attachments {
    case .none: []
    case .nodes(let nodes): nodes
    case .extras(let extras) where extras.parts.markup == nil: extras.nodes
    case .lent(let children): children.nodes
    case .extras, .markup, .markupInArena: withView(of: self) { $0.markup.children(of: 0) }
    }
  }

  @inlinable
  var extras: NodeExtras? {
    if case .extras(let extras) = attachments { extras } else { nil }
  }
}
