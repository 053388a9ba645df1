import TokamakCore

private let depth: Int = 7
/// 4 to the power of `depth`.
private let leaves: Int = 16_384
/// Each level has four times the branches of the one above, and each branch renders one host.
private let branches: Int = (4 * leaves - 1) / 3

extension Scenario {
  static var tree: [Scenario] {
    [
      tree("tree-mount", remount: true, calls: HostCounts(created: branches, inserted: branches)),
      tree("tree-update", remount: false, calls: HostCounts(updated: leaves)),
    ]
  }

  private static func tree(_ name: String, remount: Bool, calls: HostCounts) -> Scenario {
    Scenario(name: name, nodes: 2 * branches) { stage in
      var value: Int = 0
      try stage.mount(Tree.node(.init(depth: depth, form: stage.form)))
      try stage.commit { Setters.tree.set(value) }
      return {
        if remount { try stage.commit { Setters.tree.set(nil) } }
        value = value % 900 + 1
        return Step(
          set: { [value] in Setters.tree.set(value) },
          hostCalls: calls,
          markup: { [value] in treeMarkup(depth: depth, value: value) })
      }
    }
  }
}
