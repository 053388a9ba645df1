/// Where the props and the holes are in one type of markup, and how they nest. It is worked out
/// once for each type, and lets code that is not generic go through a value.
///
///     Box { Text; hole; Box { hole } }      hosts 0, 1 and 2; holes 0 and 1
///
/// Host 0 is the node that holds the markup. The others are numbered in document order.
struct MarkupShape: BitwiseCopyable {
  struct Host: BitwiseCopyable {
    /// How its props become those of a node that is lent.
    enum Lending: BitwiseCopyable { case inline, aliasInBox, copyInBox }

    let type: any HostComponent.Type
    let component: any Component.Type
    let propsType: Any.Type
    let offset: Int
    let size: Int
    let parent: Int
    /// The parts below it.
    var parts: (start: Int, end: Int)
    let lending: Lending
    let needsDestroying: Bool
  }

  struct Hole: BitwiseCopyable {
    let offset: Int
    let parent: Int
    /// The number of the last host that comes before it.
    let lastHost: Int
    let depth: Int
    /// Where its run ends: the holes that stand side by side with it.
    var runEnd: Int = 0
  }

  enum Part: Equatable, BitwiseCopyable {
    case host(Int)
    case hole(Int)
  }

  private static let all: TypeTable<MarkupShape> = TypeTable()

  let topType: Any.Type
  let type: Any.Type
  /// From host 1 on.
  let hosts: LastingList<Host>
  let holes: LastingList<Hole>
  /// In document order.
  let parts: LastingList<Part>
  let depth: Int
  /// Whether some props may hold nodes.
  let nests: Bool

  // A block holds the shape's address, the value and, unless the holes lie side by side in that,
  // a row of aliases of them. All offsets count from its start.
  /// That of the whole value. The props of host 0, which come first, have been moved to its node.
  let topOffset: Int
  /// That of the rest, which has `type`.
  let valueOffset: Int
  let holesOffset: Int
  let aliasesHoles: Bool
  let size: Int

  @inline(__always)
  static func of(_ type: any Markup.Type) -> Handle<MarkupShape> {
    all.value(for: type) { MarkupShape(type) }
  }

  private init<Top: Markup>(_: Top.Type) {
    topOffset = MemoryLayout<Int>.size.roundedUp(to: MemoryLayout<Top>.alignment)
    topType = Top.self
    var builder: _MarkupShapeBuilder = _MarkupShapeBuilder()
    Top._describe(at: topOffset, in: &builder)
    let found: [Hole] = builder.holesInRuns
    (type, valueOffset) = builder.content!
    (hosts, holes, parts) = (
      LastingList(builder.hosts), LastingList(found), LastingList(builder.parts)
    )
    (depth, nests) = (builder.deepest, builder.nests)

    let stride: Int = MemoryLayout<AnyNode>.stride
    let valueEnd: Int = topOffset + MemoryLayout<Top>.size
    aliasesHoles = zip(found, found.dropFirst()).contains { $1.offset != $0.offset + stride }
    holesOffset =
      aliasesHoles
      ? valueEnd.roundedUp(to: MemoryLayout<AnyNode>.alignment) : found.first?.offset ?? 0
    // Lending small props reads a whole buffer.
    size = max(
      valueEnd, holesOffset + found.count * stride,
      (builder.hosts.last?.offset ?? 0) + inlineBufferSize)
  }

  subscript(host number: Int) -> Host {
    @inline(__always) get { hosts[number &- 1] }
  }

  @inline(__always)
  func forEachChild(of number: Int, _ body: (Part) -> Void) {
    var (index, end): (Int, Int) = number == 0 ? (0, parts.count) : self[host: number].parts
    while index < end {
      body(parts[index])
      if case .host(let child) = parts[index] {
        index = self[host: child].parts.end
      } else {
        index += 1
      }
    }
  }

  /// The numbers of the hosts between a hole, or the end, and the hole before.
  func hosts(beforeHole index: Int) -> Range<Int> {
    let done: Int = index == 0 ? 0 : holes[index &- 1].lastHost
    return done &+ 1..<(index < holes.count ? holes[index].lastHost : hosts.count) &+ 1
  }

  /// The host that follows the hole's run in the same parent, if one does.
  func host(afterHole index: Int) -> Int? {
    let next: Int = holes[index].lastHost + 1
    return next <= hosts.count && self[host: next].parent == holes[index].parent ? next : nil
  }
}

/// Collects the shape of one type of markup.
@_documentation(visibility: internal)
public struct _MarkupShapeBuilder {
  private(set) var hosts: [MarkupShape.Host] = []
  private(set) var parts: [MarkupShape.Part] = []
  private(set) var deepest: Int = 1
  private(set) var nests: Bool = false
  /// The children of host 0, which is the first that it is told of.
  private(set) var content: (type: Any.Type, offset: Int)?
  private var holes: [MarkupShape.Hole] = []
  private var parent: Int = 0
  private var depth: Int = 1

  var holesInRuns: [MarkupShape.Hole] {
    var holes: [MarkupShape.Hole] = holes
    for index in holes.indices.reversed() {
      let next: MarkupShape.Hole? = index + 1 < holes.count ? holes[index + 1] : nil
      let joins: Bool =
        next?.parent == holes[index].parent && next?.lastHost == holes[index].lastHost
      holes[index].runEnd = joins ? holes[index + 1].runEnd : index + 1
    }
    return holes
  }

  mutating func addHole(at offset: Int) {
    parts.append(.hole(holes.count))
    holes.append(
      MarkupShape.Hole(offset: offset, parent: parent, lastHost: hosts.count, depth: depth))
  }

  mutating func addHost<Host: HostComponent>(
    _: Host.Type, at offset: Int, content: any Markup.Type, at contentOffset: Int
  ) {
    guard self.content != nil else {
      self.content = (content, contentOffset)
      return content._describe(at: contentOffset, in: &self)
    }
    let props: Host.Props.Type = Host.Props.self
    parts.append(.host(hosts.count + 1))
    hosts.append(
      MarkupShape.Host(
        type: Host.self, component: Host.self, propsType: props, offset: offset,
        size: MemoryLayout<Host.Props>.size, parent: parent, parts: (parts.count, 0),
        lending: fitsInlineBuffer(props)
          ? .inline : _isBitwiseTakable(props) ? .aliasInBox : .copyInBox,
        needsDestroying: !_isPOD(props)))
    deepest = max(deepest, depth)
    nests = nests || NestingTypes.include(props)

    let (outer, number): (Int, Int) = (parent, hosts.count)
    (parent, depth) = (number, depth + 1)
    content._describe(at: contentOffset, in: &self)
    (parent, depth) = (outer, depth - 1)
    hosts[number - 1].parts.end = parts.count
  }
}

extension Int {
  @inlinable
  func roundedUp(to multiple: Int) -> Int { (self + multiple - 1) / multiple * multiple }
}
