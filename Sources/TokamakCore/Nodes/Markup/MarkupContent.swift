/// The typed children of a node, which that node keeps alive: one block, read through its shape.
struct MarkupContent: Equatable, BitwiseCopyable {
  let address: RawAddress

  var shape: Handle<MarkupShape> { address.handle(as: Handle<MarkupShape>.self).value }
  /// Without the node itself.
  var hostCount: Int { shape.value.hosts.count }

  var holes: NodeList {
    NodeList(
      base: NodeView((address + shape.value.holesOffset).handle(as: AnyNode.self)),
      count: shape.value.holes.count)
  }

  /// Visits the numbers of the hosts whose props differ. Both have the same shape.
  @inline(__always)
  func forEachChangedHost(since old: MarkupContent, _ body: (Int) -> Void) {
    let hosts: LastingList<MarkupShape.Host> = shape.value.hosts
    for index in hosts.indices {
      let offset: Int = hosts[index].offset
      if !hosts[index].type._propsAreEqual(at: old.address + offset, address + offset) {
        body(index &+ 1)
      }
    }
  }

  func hasSameProps(as other: MarkupContent) -> Bool {
    var isSame: Bool = true
    if self != other { forEachChangedHost(since: other) { _ in isSame = false } }
    return isSame
  }

  /// Ordinary nodes for the children of a host. Recursion is bounded by the source's nesting.
  func children(of number: Int) -> [AnyNode] {
    var (nodes, count): ([AnyNode], Int) = ([], 0)
    shape.value.forEachChild(of: number) { _ in count += 1 }
    if count > 0 { nodes.reserveCapacity(count) }
    shape.value.forEachChild(of: number) { part in
      switch part {
      case .hole(let hole):
        nodes.append(holes[hole].withNode { $0 })
      case .host(let child):
        let host: MarkupShape.Host = shape.value[host: child]
        var node: AnyNode = host.type._node(withPropsAt: address + host.offset)
        node.adopt(children(of: child))
        nodes.append(node)
      }
    }
    return nodes
  }

  // MARK: Making and ending

  /// Call it when the value is in its place.
  func aliasHoles() {
    guard shape.value.aliasesHoles else { return }
    for index in shape.value.holes.indices {
      RawAddress(holes[index].handle).alias(
        address + shape.value.holes[index].offset, size: MemoryLayout<AnyNode>.size)
    }
  }

  func copy(in arena: Arena) -> MarkupContent {
    let (copy, offset): (RawAddress, Int) = (
      RawAddress(size: shape.value.size, in: arena), shape.value.valueOffset
    )
    func copyValue<Value>(_: Value.Type) {
      (copy + offset).initialize(to: (address + offset).handle(as: Value.self).value)
    }
    copy.initialize(to: shape)
    _openExistential(shape.value.type, do: copyValue)
    MarkupContent(address: copy).aliasHoles()
    return MarkupContent(address: copy)
  }

  func destroy(in arena: Arena) {
    deinitialize()
    address.free(size: shape.value.size, in: arena)
  }

  /// Leaf by leaf, as the value witnesses of the whole are not specialised.
  func deinitialize() {
    if _slowPath(shape.value.nests) { return deinitializeWithoutRecursion() }
    let hosts: LastingList<MarkupShape.Host> = shape.value.hosts
    for index in hosts.indices where hosts[index].needsDestroying {
      hosts[index].type._destroyProps(at: address + hosts[index].offset)
    }
    let holes: LastingList<MarkupShape.Hole> = shape.value.holes
    for index in holes.indices { _ = (address + holes[index].offset).move(as: AnyNode.self) }
  }

  @inline(never)
  private func deinitializeWithoutRecursion() {
    func drop<Value>(_: Value.Type) {
      _ = NestingBox.make((address + shape.value.valueOffset).move(as: Value.self))
    }
    _openExistential(shape.value.type, do: drop)
  }
}

/// Markup on the heap, which the copies of a node share.
@usableFromInline
final class MarkupBox: RawBox {
  deinit { MarkupContent(address: address).deinitialize() }
}

/// A block for the markup of a host. Its maker puts the value in `address`, moves the host's props
/// out into a node, and has that adopt the rest.
@usableFromInline
struct MarkupRoom {
  @usableFromInline let address: RawAddress
  fileprivate let content: MarkupContent
  fileprivate let box: MarkupBox?

  @usableFromInline
  init(for type: any Markup.Type, in home: _MarkupHome) {
    let shape: Handle<MarkupShape> = MarkupShape.of(type)
    box = home.arena == nil ? MarkupBox.make(size: shape.value.size) : nil
    content = MarkupContent(
      address: box?.address ?? RawAddress(size: shape.value.size, in: home.arena!))
    content.address.initialize(to: shape)
    address = content.address + shape.value.topOffset
  }
}

extension AnyNode {
  /// Past the nesting limit it lets the children go, as for nodes.
  @usableFromInline
  mutating func adopt(_ room: consuming MarkupRoom, in home: _MarkupHome) {
    let content: MarkupContent = room.content
    attachments = room.box.map { .markup($0) } ?? .markupInArena(RawAddress.Tagged(content.address))
    content.aliasHoles()
    let holes: NodeList = content.holes
    var deepest: Int = content.shape.value.depth
    var added: Traits = content.hostCount > 0 ? .hasSubtype.union(.hasTypedHosts) : .hasSubtype
    for index in 0..<holes.count {
      deepest = max(deepest, content.shape.value.holes[index].depth &+ Int(holes[index].nesting))
      added.insert(holes[index].keyKind == .none ? .hasHoles : .hasHoles.union(.hasKeyedChildren))
    }
    nesting = UInt16(min(deepest, Int(Limits.nodeNesting) + 1))
    plainHosts = .max
    guard _slowPath(nesting > Limits.nodeNesting) else { return traits.formUnion(added) }
    if let arena = home.arena { content.destroy(in: arena) }
    attachments = .none
  }
}
