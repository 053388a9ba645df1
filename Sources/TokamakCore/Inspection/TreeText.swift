/// A committed tree as indented text: a line for each node, and below a component one for each
/// hook.
struct TreeText {
  private enum Item {
    /// The first of the nodes that a fiber stands for.
    case fiber(Fiber)
    /// Its own node, below the row that it also stands for.
    case own(Fiber)
    /// The host that shares the fiber of a component.
    case host(Fiber)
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
      add(ValueText.line(of: fiber.hostNode.markup.childlessNode(of: number)), depth: depth)
      return (Self.children(ofHost: number, in: fiber), true)
    case .fiber(let fiber) where fiber.rowNode != nil:
      return ([.own(fiber)], write(fiber.parent!.nodes, of: fiber, depth: depth))
    case .fiber(let fiber), .own(let fiber):
      let isShown: Bool = write(fiber.node, of: fiber, depth: depth)
      guard fiber.kind == .component else { return (Self.children(of: fiber), isShown) }
      fiber.forEachCell { add($0, depth: depth + 1) }
      return (fiber.hasHost ? [.host(fiber)] : Self.children(of: fiber), true)
    case .host(let fiber):
      return (Self.children(of: fiber), write(fiber.nodes, of: fiber, depth: depth))
    }
  }

  /// - Returns: Whether it got a line.
  private mutating func write(_ node: NodeView, of fiber: Fiber, depth: Int) -> Bool {
    let notes: [String] =
      (KeyLabel(of: node, row: fiber.index).text.map { ["key=\($0.withoutControls)"] } ?? [])
      + (fiber.placement.contains(.hidden) ? ["hidden"] : [])
    guard node.kind != .fragment || !notes.isEmpty else { return false }
    add(([node.withNode { ValueText.line(of: $0) }] + notes).joined(separator: " "), depth: depth)
    return true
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
    if fiber.hostList != nil {
      let host: NodeView = fiber.hostNode
      return host.hasMarkup ? children(ofHost: 0, in: fiber) : host.withNode(packedChildren)
    }
    return (0..<fiber.childCount).compactMap { fiber.children[$0].map(Item.fiber) }
  }

  private static func packedChildren(of node: AnyNode) -> [Item] {
    node.childNodes().filter { $0.head.kind != .null }.map(Item.packed)
  }

  private static func children(ofHost number: Int, in fiber: Fiber) -> [Item] {
    var items: [Item] = []
    fiber.hostNode.markup.shape.value.forEachChild(of: number) { part in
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
