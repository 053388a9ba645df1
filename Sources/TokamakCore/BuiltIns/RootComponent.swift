/// The top of every tree. `Root.render` sets its state, so it has lanes like any other update.
enum RootComponent: LeafComponent {
  typealias Props = Null

  /// A class, so that a node that failed can be blanked also where a rebase would replay it.
  final class Content {
    var node: AnyNode

    init(_ node: AnyNode) { self.node = node }
  }

  static func render(props: Null, hooks: Hooks) -> AnyNode {
    hooks.cursor.leaveUncounted()
    return hooks.state(lazy: { Content(Null.node()) }).value.node
  }
}

/// The mounted root component of one tree.
struct TreeTop {
  let node: NodeView
  let fiber: Fiber
  private let content: CellAddress

  /// Mounts it empty, so that `render` has a cell to set.
  init(cursor: HookCursor, scope: RenderScope) {
    let tree: FiberStore = cursor.tree
    node = NodeView(in: tree.arena) { RootComponent.node() }
    fiber = tree.makeRoot(for: node)
    guard let output = try? cursor.render(node, in: fiber, isNew: true, scope: scope),
      let cell = fiber.firstCell
    else { preconditionFailure("The root component has one hook and cannot fail.") }
    tree.makeSlots(for: NodeList(output), in: fiber)
    scope.journal.handOver(hasDrafts: false)
    content = cursor.address(of: cell)
  }

  var isEmpty: Bool { fiber.children[0] == nil }

  /// Any thread may call this.
  func render(_ node: AnyNode, lane: Lane? = nil) {
    content.send(PayloadUpdate(.value, RootComponent.Content(node)), lane: lane)
  }

  /// Keeps the committed content, which has failed, from rendering again.
  func forgetContent() { fiber.firstCell?.value[RootComponent.Content.self].node = Null.node() }

  func discard(into garbage: Garbage) {
    garbage.add(subtree: fiber)
    garbage.add(output: node)
  }
}
