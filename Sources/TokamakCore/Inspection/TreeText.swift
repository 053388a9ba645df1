/// A committed tree as indented text: a line for each node, and below a component one for each
/// hook.
struct TreeText {
  private enum Item {
    case fiber(Fiber)
    /// A host that has no fiber, and its like below it.
    case packed(AnyNode)
    /// A host in the markup of a fiber's node.
    case typed(Int, in: Fiber)
  }

  /// Deeper lines give their level as a number, so that the text grows no faster than the tree.
  private static var deepestIndent: Int { 50 }

  private let sites: HookSites?
  private(set) var text: String = ""

  init(below root: Fiber, sites: HookSites?) {
    self.sites = sites
    var stack: [(item: Item, depth: Int)] = Self.children(of: root).map { ($0, 0) }
    while let (item, depth) = stack.popLast() {
      let (children, isShown): ([Item], Bool) = write(item, depth: depth)
      stack += children.reversed().map { ($0, isShown ? depth + 1 : depth) }
    }
  }

  private mutating func write(_ item: Item, depth: Int) -> (children: [Item], isShown: Bool) {
    switch item {
    case .packed(let node):
      add(ValueText.line(of: node), depth: depth)
      return (Self.packedChildren(of: node), true)
    case .typed(let number, let fiber):
      let markup: MarkupContent = fiber.node.markup
      let host: MarkupShape.Host = markup.shape.value[host: number]
      add(
        ValueText.line(of: host.type._node(withPropsAt: markup.address + host.offset)), depth: depth
      )
      return (Self.children(ofHost: number, in: fiber), true)
    case .fiber(let fiber):
      let notes: [String] =
        (KeyLabel(of: fiber.node, row: fiber.index).text.map { ["key=\($0.withoutControls)"] } ?? [])
        + (fiber.placement.contains(.hidden) ? ["hidden"] : [])
      let isShown: Bool = fiber.kind != .fragment || !notes.isEmpty
      let line: String = isShown ? fiber.node.withNode { ValueText.line(of: $0) } : ""
      if isShown { add(([line] + notes).joined(separator: " "), depth: depth) }
      if fiber.kind == .component { fiber.forEachCell { add($0, depth: depth + 1) } }
      return (Self.children(of: fiber), isShown)
    }
  }

  private mutating func add(_ cell: Cell, depth: Int) {
    var (name, value): (String, Any?) = ("\(cell.kind)", nil)
    switch cell.kind {
    case .state, .reducer, .memo: value = cell.value.any
    case .builtIn: (name, value) = ("value", cell.value.any)
    case .ref: value = (cell.value.any as? any AnyRef)?.content
    case .context: value = cell.subscription.provider?.node.withNode { $0.props }
    case .dependency: (name, value) = ("store", cell.dependency?.subject?.value)
    case .effect, .layoutEffect: break
    }
    let parts: [String?] = [
      "-", name, value.map { ValueText($0).text },
      sites?[cell.site].map { "(\($0.withoutControls))" },
    ]
    add(parts.compactMap { $0 }.joined(separator: " "), depth: depth)
  }

  private mutating func add(_ line: String, depth: Int) {
    if !text.isEmpty { text += "\n" }
    text += String(repeating: "  ", count: min(depth, Self.deepestIndent))
    text += depth > Self.deepestIndent ? "[\(depth)] \(line)" : line
  }

  private static func children(of fiber: Fiber) -> [Item] {
    if fiber.packedHosts != nil { return fiber.node.withNode(packedChildren) }
    if fiber.kind == .host, fiber.node.hasTypedHosts { return children(ofHost: 0, in: fiber) }
    return (0..<fiber.childCount).compactMap { fiber.children[$0].map(Item.fiber) }
  }

  private static func packedChildren(of node: AnyNode) -> [Item] {
    node.childNodes().filter { $0.kind != .null }.map(Item.packed)
  }

  private static func children(ofHost number: Int, in fiber: Fiber) -> [Item] {
    var items: [Item] = []
    fiber.node.markup.shape.value.forEachChild(of: number) { part in
      switch part {
      case .host(let child): items.append(.typed(child, in: fiber))
      case .hole(let hole): if let child = fiber.children[hole] { items.append(.fiber(child)) }
      }
    }
    return items
  }
}

private protocol AnyRef {
  var content: Any { get }
}

extension Ref: AnyRef { fileprivate var content: Any { value } }
