/// Lends a renderer the node of one typed host at a time, with no allocation and no retain.
///
/// The node is an alias, so a copy that the renderer keeps owns its small props. Large props are
/// aliased in a box, and children are behind a ``LentChildren``. Both are used again, unless a copy
/// still refers to them after the call: then they are filled for good, and left to that copy.
@usableFromInline
struct HostLender: ~Copyable {
  private let node: Handle<AnyNode>
  /// An alias of a host's node with nothing in it, and one of the attachment for `children`.
  private let blank: RawAddress
  private let attachment: RawAddress
  private var children: LentChildren?
  private var lentHost: Shared<(number: Int, content: MarkupContent)?>?
  private var box: NestingBox?
  private var boxSize: Int = 0
  /// The number of the parent of the host that was lent last.
  @usableFromInline private(set) var parent: Int = 0
  /// Whether the node has children or a box.
  @usableFromInline private(set) var needsLook: Bool = false
  private var hasLentChildren: Bool = false
  private var hostInBox: MarkupShape.Host?

  init(in arena: Arena) {
    node = RawAddress(reserving: MemoryLayout<AnyNode>.size, in: arena).handle(as: AnyNode.self)
    blank = RawAddress(reserving: MemoryLayout<AnyNode>.size, in: arena)
    attachment = RawAddress(reserving: MemoryLayout<AnyNode.Attachments>.size, in: arena)
    blank.initialize(to: AnyNode(Nothing.self, kind: .host, props: Null()))
  }

  /// The node of a host in the markup of `top`, or of `top` itself for 0. It is valid until
  /// `takeBack()`.
  @usableFromInline
  mutating func lend(_ number: Int, of top: NodeView) -> NodeView {
    guard number > 0 else { return lend(top) }
    let content: MarkupContent = top.markup
    let shape: Handle<MarkupShape> = content.shape
    let host: Handle<MarkupShape.Host> = shape.value.hosts.handle(at: number &- 1)
    let (node, props): (Handle<AnyNode>, RawAddress) = (node, content.address + host.value.offset)
    parent = host.value.parent
    RawAddress(node).alias(blank, size: MemoryLayout<AnyNode>.size)
    node.value.type = host.value.component
    if _fastPath(host.value.lending == .inline) {
      node.aliasLeadingAny(to: props, type: host.value.propsType)
    } else {
      lendInBox(props, of: host.value)
    }
    if host.value.parts.start < host.value.parts.end {
      (node.value.nesting, node.value.plainHosts) = (top.nesting, .max)
      lendChildren(of: number, in: content)
    }
    return NodeView(node)
  }

  @inlinable
  mutating func takeBack() { if needsLook { lookForCopies() } }

  @usableFromInline
  mutating func lookForCopies() {
    needsLook = false
    if hasLentChildren {
      hasLentChildren = false
      if _slowPath(!isKnownUniquelyReferenced(&children) || lentHost!.value == nil) {
        leaveChildren()
      }
    }
    if _slowPath(hostInBox != nil) { takeBoxBack() }
  }

  private mutating func lend(_ top: NodeView) -> NodeView {
    guard let content = top.markupInArena else { return top }
    RawAddress(node).alias(RawAddress(top.handle), size: MemoryLayout<AnyNode>.size)
    node.value.traits.subtract(.markup.union(.hasSubtype))
    lendChildren(of: 0, in: content)
    return NodeView(node)
  }

  @inline(__always)
  private mutating func lendChildren(of number: Int, in content: MarkupContent) {
    if _slowPath(children == nil) { makeChildren() }
    lentHost!.value = (number, content)
    alias(&node.value.attachments, to: attachment)
    (hasLentChildren, needsLook) = (true, true)
  }

  @inline(never)
  private mutating func leaveChildren() { _ = children.take()?.nodes }

  @inline(never)
  private mutating func makeChildren() {
    let new: LentChildren = LentChildren()
    (children, lentHost) = (new, new.host.shared)
    withHandle(to: AnyNode.Attachments.lent(new)) {
      attachment.alias(RawAddress($0), size: MemoryLayout<AnyNode.Attachments>.size)
    }
  }

  @inline(never)
  private mutating func lendInBox(_ props: RawAddress, of host: MarkupShape.Host) {
    func copy<Props>(_: Props.Type) -> NestingBox {
      NestingBox.make(props.handle(as: Props.self).value)
    }
    if host.lending == .copyInBox {
      box = _openExistential(host.propsType, do: copy)
    } else {
      if box == nil || boxSize < host.size {
        (box, boxSize) = (NestingBox.makeEmpty(size: host.size), host.size)
      }
      box!.address.alias(props, size: host.size)
    }
    node.aliasLeadingAny(to: box!)
    node.value.traits.insert(.hasNestingBox)
    (hostInBox, needsLook) = (host, true)
  }

  @inline(never)
  private mutating func takeBoxBack() {
    guard let host = hostInBox.take() else { return }
    if host.lending == .aliasInBox {
      guard !isKnownUniquelyReferenced(&box), let kept = box else { return }
      func own<Props>(_: Props.Type) { kept.ownAlias(as: Props.self) }
      _openExistential(host.propsType, do: own)
    }
    (box, boxSize) = (nil, 0)
  }
}

/// An update shows two nodes at once.
@usableFromInline
struct HostLenders: ~Copyable {
  @usableFromInline var old: HostLender
  @usableFromInline var new: HostLender

  init(in arena: Arena) {
    old = HostLender(in: arena)
    new = HostLender(in: arena)
  }
}
