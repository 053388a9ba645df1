extension Blueprint {
  /// Ways to make `trees` simpler, each aimed at one label. Those that remove most come first.
  static func rewrites(for trees: [Blueprint]) -> [(Blueprint) -> Blueprint] {
    var seen: Set<Int> = []
    let labels = trees.flatMap(\.nodes).map(\.label).filter { seen.insert($0).inserted }
    let rewrites: [(Blueprint, Int) -> Blueprint] = [
      { tree, label in tree.replacing(label) { _ in [] } },
      { tree, label in tree.nodes.first { $0.label == label } ?? tree },
      { tree, label in tree.replacing(label, with: \.children) },
      { tree, label in tree.changing(label) { if $0.children.isEmpty { $0.kind = .leaf } } },
      { tree, label in tree.changing(label) { if $0.kind != .leaf { $0.kind = .box } } },
      { tree, label in tree.changing(label) { $0.key = nil } },
      { tree, label in tree.changing(label) { $0.revision = 0 } },
    ]
    return rewrites.flatMap { rewrite in labels.map { label in { rewrite($0, label) } } }
  }

  private var nodes: [Blueprint] { [self] + children.flatMap(\.nodes) }

  private func changing(_ label: Int, by change: (inout Blueprint) -> Void) -> Blueprint {
    var copy = self
    copy.children = children.map { $0.changing(label, by: change) }
    if self.label == label { change(&copy) }
    return copy
  }

  /// Leaves the node where it is if its replacements would repeat the key of a sibling.
  private func replacing(_ label: Int, with nodes: (Blueprint) -> [Blueprint]) -> Blueprint {
    var copy = self
    copy.children = children.flatMap {
      $0.label == label ? nodes($0) : [$0.replacing(label, with: nodes)]
    }
    let keys = copy.children.compactMap(\.key)
    return Set(keys).count == keys.count ? copy : self
  }
}
