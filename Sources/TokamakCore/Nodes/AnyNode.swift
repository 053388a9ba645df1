/// A description of one component in a tree: its type, props, children, and optional key and ref.
///
/// Nodes are cheap immutable values. Make one with a component's `node` function.
public struct AnyNode {
  @usableFromInline
  enum Kind: UInt8, BitwiseCopyable {
    case null, host, fragment, provider, list
    case component, errorBoundary, suspense, activity

    /// Whether the node's children in the tree come from `render`, not from the node itself.
    var renders: Bool { rawValue >= Kind.component.rawValue }
  }

  /// One word for everything that most nodes lack, so that freeing a leaf is a single branch.
  @usableFromInline
  enum Attachments {
    case none
    case nodes([AnyNode])
    case extras(NodeExtras)
    case markup(MarkupBox)
  }

  @usableFromInline var head: NodeHead
  /// Props alone, not paired with children: those of up to three words then need no allocation,
  /// and copying them goes through the user's own specialised value witnesses. It follows the head,
  /// where `NodeView` reads it in place. Props that may hold nodes are in a ``NestingBox``.
  @usableFromInline var storedProps: Any
  @usableFromInline var attachments: Attachments = .none

  @inlinable @inline(__always)
  init<C: Component>(_ type: C.Type, kind: Kind, props: consuming C.Props) {
    head = NodeHead(type, kind: kind)
    if NestingTypes.include(C.Props.self) {
      self.storedProps = NestingBox.make(props)
      head.traits = .hasNestingBox
    } else {
      self.storedProps = props
    }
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
    head.nesting = min(summary.deepest, Limits.nodeNesting) &+ 1
    head.plainHosts = summary.plainHosts
    guard head.nesting <= Limits.nodeNesting else { return }
    if summary.hasKeys { head.traits.insert(.hasKeyedChildren) }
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
    head.traits.insert(.hasExtras)
    if parts.ref != nil || parts.data != nil { head.traits.insert(.hasRefOrData) }
    if parts.context != nil { head.traits.insert(.hasSubtype) }
    attachments = .extras(NodeExtras(nodes: parts.markup == nil ? childNodes() : [], parts: parts))
  }

  /// Builds them if they are markup.
  @usableFromInline
  func childNodes() -> [AnyNode] { withView(of: self) { $0.childNodes() } }

  @inlinable
  var extras: NodeExtras? {
    if case .extras(let extras) = attachments { extras } else { nil }
  }
}
