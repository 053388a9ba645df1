/// The top of every tree. `Root.render` sets its state, so it has lanes like any other update.
enum RootComponent: LeafComponent {
  typealias Props = Null

  /// A class, so that a node that failed can be blanked also where a rebase would replay it.
  final class Content {
    var node: AnyNode

    init(_ node: AnyNode) { self.node = node }
  }

  static func render(props: Null, hooks: Hooks) -> AnyNode {
    hooks.state(lazy: { Content(Null.node()) }).value.node
  }
}
