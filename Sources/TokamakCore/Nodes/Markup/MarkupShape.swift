/// Where the props and the holes are in one type of markup, and how they nest. It is worked out
/// once for each type, and lets code that is not generic go through a value.
///
///     Box { Text; hole; Box { hole } }      hosts 0, 1 and 2; holes 0 and 1
///
/// Hosts are numbered in document order. Offsets count from the start of the value.
@usableFromInline
struct MarkupShape: BitwiseCopyable {
  @usableFromInline
  struct Host: BitwiseCopyable {
    @usableFromInline let componentType: Any.Type
    @usableFromInline let offset: Int
    @usableFromInline let parent: Int
    let type: any HostComponent.Type
    /// Among the children of its parent.
    let position: Int
    /// The parts below it.
    var parts: (start: Int, end: Int)
  }

  struct Hole: BitwiseCopyable {
    let offset: Int
    let parent: Int
    /// The number of the last host that comes before it.
    let lastHost: Int
    /// Where its run ends: the holes that stand side by side with it.
    var runEnd: Int = 0
  }

  /// A hole whose head must be read to know what it holds: an `AnyNode`, or a condition.
  struct OpenHole: BitwiseCopyable {
    let offset: Int
    let depth: Int
  }

  /// Props that have to be destroyed.
  struct Owner: BitwiseCopyable {
    let offset: Int
    let type: any Component.Type
  }

  enum Part: Equatable, BitwiseCopyable {
    case host(Int)
    case hole(Int)
  }

  private static let all: TypeTable<MarkupShape> = TypeTable()

  @usableFromInline let type: Any.Type
  let size: Int
  @usableFromInline let hosts: LastingList<Host>
  let holes: LastingList<Hole>
  let openHoles: LastingList<OpenHole>
  /// Without host 0, and without those that the writer destroys.
  let owners: LastingList<Owner>
  /// Those below host 0, in document order.
  let parts: LastingList<Part>
  let depth: Int
  @usableFromInline let writer: Handle<MarkupWriter>?
  /// The children of host 0, if some of their props may hold nodes.
  let nestingContent: (type: Any.Type, offset: Int)?

  /// - Parameters:
  ///   - type: A `_HostMarkup`. As `any Markup.Type` it would cost each caller a lookup.
  ///   - writer: Called the first time only. In generic code, making one would allocate.
  @usableFromInline
  static func address(of type: Any.Type, writer: () -> MarkupWriter?) -> Int {
    all.value(for: type) {
      let markup: any Markup.Type = type as! any Markup.Type
      return MarkupShape(markup, writer: writer().map { Handle(lasting: $0) })
    }.bits
  }

  private init<Top: Markup>(_: Top.Type, writer: Handle<MarkupWriter>?) {
    self.writer = writer
    var builder: _MarkupShapeBuilder = _MarkupShapeBuilder()
    Top._describe(at: 0, in: &builder)
    (type, size, depth) = (Top.self, MemoryLayout<Top>.size, builder.deepest)
    (hosts, holes) = (LastingList(builder.hosts), LastingList(builder.holesInRuns))
    (openHoles, owners) = (LastingList(builder.openHoles), LastingList(builder.owners))
    (parts, nestingContent) = (LastingList(builder.parts), builder.nests ? builder.content : nil)
  }

  @inline(__always)
  func forEachChild(of number: Int, _ body: (Part) -> Void) {
    var (index, end): (Int, Int) = hosts[number].parts
    while index < end {
      body(parts[index])
      if case .host(let child) = parts[index] { index = hosts[child].parts.end } else { index += 1 }
    }
  }

  /// The numbers of the hosts between a hole, or the end, and the hole before.
  func hosts(beforeHole index: Int) -> Range<Int> {
    let done: Int = index == 0 ? 0 : holes[index &- 1].lastHost
    return done &+ 1..<(index < holes.count ? holes[index].lastHost &+ 1 : hosts.count)
  }

  /// The host that follows the hole's run in the same parent, if one does.
  func host(afterHole index: Int) -> Int? {
    let next: Int = holes[index].lastHost + 1
    return next < hosts.count && hosts[next].parent == holes[index].parent ? next : nil
  }
}

/// Collects the shape of one type of markup.
@_documentation(visibility: internal)
public struct _MarkupShapeBuilder {
  private(set) var hosts: [MarkupShape.Host] = []
  private(set) var openHoles: [MarkupShape.OpenHole] = []
  private(set) var owners: [MarkupShape.Owner] = []
  private(set) var parts: [MarkupShape.Part] = []
  private(set) var deepest: Int = 1
  /// Whether some props below host 0 may hold nodes.
  private(set) var nests: Bool = false
  /// The children of host 0.
  private(set) var content: (type: Any.Type, offset: Int)?
  private var holes: [MarkupShape.Hole] = []
  // The place of the next part.
  private var parent: Int = 0
  private var position: Int = 0
  private var depth: Int = 0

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
    add(holeAt: offset)
    openHoles.append(MarkupShape.OpenHole(offset: offset, depth: depth))
  }

  mutating func addCondition(at offset: Int, arms: [any Markup.Type]) {
    addHole(at: offset)
    var inner: _MarkupShapeBuilder = self
    for arm in arms { arm._describe(at: 0, in: &inner) }
    nests = inner.nests
  }

  mutating func addComponent<C: Component>(_ type: C.Type, at offset: Int) {
    add(holeAt: offset)
    add(propsOf: type, at: offset + MemoryLayout<NodeHead>.size)
    nests = nests || NestingTypes.include(C.Props.self)
  }

  mutating func addHost<Host: HostComponent>(
    _: Host.Type, at offset: Int, content: any Markup.Type, at contentOffset: Int
  ) {
    let (number, outer): (Int, (parent: Int, position: Int)) = (hosts.count, (parent, position))
    if number == 0 {
      self.content = (content, contentOffset)
    } else {
      parts.append(.host(number))
      if !Host._writesItself { add(propsOf: Host.self, at: offset) }
      nests = nests || NestingTypes.include(Host.Props.self)
    }
    hosts.append(
      MarkupShape.Host(
        componentType: Host.self, offset: offset, parent: parent, type: Host.self,
        position: position, parts: (parts.count, 0)))
    deepest = max(deepest, depth)

    (parent, position, depth) = (number, 0, depth + 1)
    content._describe(at: contentOffset, in: &self)
    (parent, position, depth) = (outer.parent, outer.position + 1, depth - 1)
    hosts[number].parts.end = parts.count
  }

  private mutating func add(holeAt offset: Int) {
    parts.append(.hole(holes.count))
    holes.append(MarkupShape.Hole(offset: offset, parent: parent, lastHost: hosts.count - 1))
    (position, deepest) = (position + 1, max(deepest, depth))
  }

  private mutating func add<C: Component>(propsOf _: C.Type, at offset: Int) {
    if !_isPOD(C.Props.self) { owners.append(MarkupShape.Owner(offset: offset, type: C.self)) }
  }
}
