/// The markup of a node, which that node keeps alive: a value, read through its shape.
///
/// The props of host 0 are the node's own, and are read through that.
@usableFromInline
struct MarkupContent: BitwiseCopyable {
  @usableFromInline let shape: Handle<MarkupShape>
  @usableFromInline let address: RawAddress

  @inlinable
  init(shape: Handle<MarkupShape>, address: RawAddress) {
    (self.shape, self.address) = (shape, address)
  }

  var hostCount: Int { shape.value.hosts.count }

  var holes: NodeList {
    NodeList(
      base: NodeView(at: address), count: shape.value.holes.count, holes: shape.value.holes.start)
  }

  /// Visits the numbers of the hosts whose props differ, from 1 on. Both have the same shape.
  @inline(__always)
  func forEachChangedHost(since old: MarkupContent, _ body: (Int) -> Void) {
    guard address != old.address else { return }
    let hosts: LastingList<MarkupShape.Host> = shape.value.hosts
    for number in hosts.indices.dropFirst() {
      let offset: Int = hosts[number].offset
      if !hosts[number].type._propsAreEqual(at: old.address + offset, address + offset) {
        body(number)
      }
    }
  }

  func hasSameProps(as other: MarkupContent) -> Bool {
    var isSame: Bool = true
    forEachChangedHost(since: other) { _ in isSame = false }
    return isSame
  }

  // MARK: Building ordinary nodes

  /// For a host from 1 on.
  func childlessNode(of number: Int) -> AnyNode {
    let host: MarkupShape.Host = shape.value.hosts[number]
    return host.type._node(withPropsAt: address + host.offset)
  }

  func node(of number: Int) -> AnyNode {
    var node: AnyNode = childlessNode(of: number)
    node.adopt(children(of: number))
    return node
  }

  /// Recursion is bounded by the source's nesting.
  func children(of number: Int) -> [AnyNode] {
    var (nodes, count): ([AnyNode], Int) = ([], 0)
    shape.value.forEachChild(of: number) { _ in count += 1 }
    if count > 0 { nodes.reserveCapacity(count) }
    shape.value.forEachChild(of: number) { part in
      switch part {
      case .hole(let hole): nodes.append(holes[hole].withNode { $0 })
      case .host(let child): nodes.append(node(of: child))
      }
    }
    return nodes
  }

  // MARK: Making and ending

  /// Completes the head of its node, and those of its conditions.
  @inline(__always)
  func measure(into head: inout NodeHead) {
    (head.nesting, head.plainHosts) = (UInt16(truncatingIfNeeded: shape.value.depth), .max)
    if shape.value.openHoles.count > 0 { measureOpenHoles(into: &head) }
  }

  /// Recursion is bounded by the source's nesting.
  @inline(never)
  private func measureOpenHoles(into head: inout NodeHead) {
    var deepest: Int = Int(head.nesting)
    let holes: LastingList<MarkupShape.OpenHole> = shape.value.openHoles
    for index in holes.indices {
      let hole: NodeView = NodeView(at: address + holes[index].offset)
      if hole.isInPlace, hole.hasMarkup { hole.measureMarkup() }
      deepest = max(deepest, holes[index].depth &+ Int(hole.nesting))
      if hole.keyKind != .none { head.traits.insert(.hasKeyedChildren) }
    }
    head.nesting = UInt16(min(deepest, Int(Limits.nodeNesting) + 1))
  }

  /// Part by part, as the value witnesses of the whole are not specialised.
  @inline(never)
  func deinitializeChildren() {
    if let writer = shape.value.writer { lend(&writer.value) { $0.destroyProps(address) } }
    let owners: LastingList<MarkupShape.Owner> = shape.value.owners
    for index in owners.indices {
      owners[index].type._destroyProps(at: address + owners[index].offset)
    }
    let holes: LastingList<MarkupShape.OpenHole> = shape.value.openHoles
    for index in holes.indices { NodeView(at: address + holes[index].offset).deinitialize() }
  }
}

extension NodeView {
  /// Call it for a host in place, when its markup is at its address.
  @usableFromInline
  func measureMarkup() { markup.measure(into: &handle.value) }

  /// Whether it has markup with more hosts than its own.
  var hasTypedHosts: Bool { hasMarkup && markup.hostCount > 1 }
}

/// The markup of an `AnyNode`, which the copies of that node share: the address of the shape, and then
/// the value, out of which the node has moved its props.
@usableFromInline
final class MarkupBox: RawBox {
  private static var valueOffset: Int { MemoryLayout<NestingBox.Unit>.alignment }

  /// Its maker puts the value in.
  @usableFromInline
  static func make(for shape: Handle<MarkupShape>) -> MarkupBox {
    let box: MarkupBox = make(size: valueOffset &+ shape.value.size)
    box.address.initialize(to: shape)
    return box
  }

  @usableFromInline
  var content: MarkupContent {
    MarkupContent(
      shape: address.handle(as: Handle<MarkupShape>.self).value, address: address + Self.valueOffset
    )
  }

  /// Props can hold nodes with markup, in a chain of any length. A ``NestingBox`` ends that with no
  /// recursion.
  deinit {
    guard let (type, offset) = content.shape.value.nestingContent else {
      content.deinitializeChildren()
      return
    }
    let children: RawAddress = content.address + offset
    func drop<Value>(_: Value.Type) { _ = NestingBox.make(children.move(as: Value.self)) }
    _openExistential(type, do: drop)
  }
}

extension AnyNode {
  /// Past the nesting limit it lets the children go, as for nodes.
  @usableFromInline
  mutating func adopt(_ box: consuming MarkupBox) {
    box.content.measure(into: &head)
    guard head.nesting <= Limits.nodeNesting else { return }
    head.traits.formUnion(.hasMarkup.union(.hasSubtype))
    attachments = .markup(box)
  }
}
