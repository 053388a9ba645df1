import TokamakHTML

/// One host of the root, and the DOM nodes that it writes itself.
final class Host: TreeNode {
  struct OwnNode {
    let node: DOMNode
    var content: [OwnNode] = []

    var allNodes: [DOMNode] { content.flatMap(\.allNodes) + [node] }
  }

  /// Where the nodes of the child hosts go.
  struct Slot {
    let element: DOMNode
    /// The own node that follows them.
    let end: DOMNode?
  }

  /// What the host is to the hosts around it.
  enum Role {
    case plain
    /// Its HTML depends on whether it has children. The closure makes its node with those given.
    case holder(([AnyNode]) -> AnyNode)
    indirect case list(CellList)
    /// It says which cells of its list are mounted.
    indirect case window(CellWindow.Props)
    case cell(CellPath)
    /// The number is the choice of a presenter that has no state.
    indirect case tabs(TabPresenter.Props, chosen: Int)
    indirect case tab(TabItem.Props)
    indirect case routes(NavigationController.Props)
    case select(value: String)
    /// A `textarea` with a value, which shows no children.
    case filled
  }

  let id: HostID
  /// Never empty once it is described: a host that writes nothing has an empty text.
  var own: [OwnNode] = []
  /// Nil if the children follow its own nodes, as their siblings.
  var slot: Slot?
  var role: Role = .plain
  var links: TreeLinks<Host> = TreeLinks()
  unowned var firstChild: Host?
  var needsArranging: Bool = false
  /// Whether it is a typed tag whose children are simply those of its element.
  var isPlainTag: Bool = false
  /// For a holder: whether its node was last seen with children. HTML goes by that, and cannot wait
  /// to see whether they give any host.
  var hasChildNodes: Bool = false

  init(id: HostID) { self.id = id }

  var first: DOMNode { own[0].node }
  var hasElement: Bool { own.contains { $0.node.kind == .element } }

  /// The siblings that stand for it in the DOM.
  var topNodes: [DOMNode] {
    guard slot == nil, firstChild != nil else { return own.map(\.node) }
    var nodes: [DOMNode] = []
    walk {
      nodes += $0.own.map(\.node)
      return $0.slot == nil
    }
    return nodes
  }

  var lastTopNode: DOMNode {
    var host: Host = self
    while host.slot == nil, let child = host.lastChild { host = child }
    return host.own[host.own.count - 1].node
  }

  /// Its own elements of one name, in order.
  func elements(_ name: String) -> [DOMNode] {
    own.flatMap(\.allNodes).filter { $0.isElement(name) }
  }

  /// The element that is to hold the nodes of a child, or nil if they stay detached.
  func container(of child: Host) -> DOMNode? {
    switch (role, child.role) {
    case (.filled, _), (_, .window): return nil
    case (.list(let list), .cell(let path)):
      guard list.sections.contains(path.section) else { return nil }
      return own[0].content[path.section - list.sections.lowerBound].node
    default: return slot?.element ?? first.parent
    }
  }
}
