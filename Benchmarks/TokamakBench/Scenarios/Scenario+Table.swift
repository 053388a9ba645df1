import TokamakCore

private let hostsPerRow: Int = 7
private let nodesPerRow: Int = hostsPerRow + 1

extension HostCounts {
  /// The calls for rows that come, go or render again.
  ///
  /// A row that renders makes new closures, so both its links are updated. One whose class changes
  /// also updates its outer box.
  static func rows(
    added: Int = 0, dropped: Int = 0, relabelled: Int = 0, restyled: Int = 0
  ) -> HostCounts {
    HostCounts(
      created: added * hostsPerRow, inserted: added * hostsPerRow,
      updated: relabelled * 2 + restyled * 3,
      removed: dropped, destroyed: dropped * hostsPerRow)
  }
}

extension Form {
  fileprivate func calls(relabelling rows: Int) -> HostCounts {
    switch self {
    case .bound: HostCounts(updated: rows)
    case .condition:
      HostCounts(
        created: 2 * rows, inserted: 2 * rows, updated: rows, removed: rows, destroyed: 2 * rows)
    default: .rows(relabelled: rows)
    }
  }

  fileprivate func calls(restyling rows: Int) -> HostCounts {
    self == .bound ? HostCounts(updated: rows) : .rows(restyled: rows)
  }
}

extension Scenario {
  static var table: [Scenario] {
    [
      create("create-1k", rows: 1_000),
      create("create-10k", rows: 10_000),
      create("create-100k", rows: 100_000),
      create("churned-create-1k", rows: 1_000, churns: true),
      create("churned-create-10k", rows: 10_000, churns: true),
      create("churned-create-100k", rows: 100_000, churns: true),
      replace,
      relabel("update-10th-1k", every: 10),
      relabel("update-all-1k", every: 1),
      select,
      toggle(
        "swap-1k", nodes: 1_000, expecting: { _ in HostCounts(moved: 2) },
        change: { $0.swapAt(1, 998) }),
      shuffle("shuffle-1k", keys: .integers),
      shuffle("string-shuffle-1k", keys: .strings),
      remove,
      append,
      clear,
      leaf("leaf-1k", rows: 1_000),
      leaf("leaf-10k", rows: 10_000),
      leaf("leaf-100k", rows: 100_000),
    ]
  }

  /// A scenario that starts from a table of `rows` rows.
  private init(
    _ name: String, rows: Int, nodes: Int, keys: Table.Props = .integers,
    setUp: @escaping (TableScene) throws -> Prepare
  ) {
    self.init(name: name, nodes: nodes) { stage in
      let scene: TableScene = try TableScene(on: stage, keys: keys)
      try scene.show(scene.source.make(rows))
      return try setUp(scene)
    }
  }

  private static func create(_ name: String, rows: Int, churns: Bool = false) -> Scenario {
    Scenario(name, rows: 0, nodes: rows * nodesPerRow) { scene in
      // Shuffling and replacing half, again and again, scatters the free lists.
      for _ in 0..<(churns ? 6 : 0) {
        let kept: [Item] = scene.source.permutation(of: scene.items.count).prefix(rows / 2).map {
          scene.items[$0]
        }
        try scene.show(kept + scene.source.make(rows - kept.count))
      }
      return {
        try scene.show([])
        return scene.step(to: scene.source.make(rows), expecting: .rows(added: rows))
      }
    }
  }

  private static var replace: Scenario {
    Scenario("replace-1k", rows: 1_000, nodes: 2_000 * nodesPerRow) { scene in
      return {
        scene.step(to: scene.source.make(1_000), expecting: .rows(added: 1_000, dropped: 1_000))
      }
    }
  }

  /// Goes back and forth between 1,000 rows and a changed copy of them.
  private static func toggle(
    _ name: String, nodes: Int, expecting calls: @escaping (Form) -> HostCounts,
    change: @escaping (inout [Item]) -> Void
  ) -> Scenario {
    Scenario(name, rows: 1_000, nodes: nodes) { scene in
      var other: [Item] = scene.items
      change(&other)
      return {
        let next: [Item] = other
        other = scene.items
        return scene.step(to: next, expecting: calls(scene.form))
      }
    }
  }

  private static func relabel(_ name: String, every interval: Int) -> Scenario {
    let rows: Int = 1_000 / interval
    let calls: (Form) -> HostCounts = { $0.calls(relabelling: rows) }
    return toggle(name, nodes: 1_000 + rows * hostsPerRow, expecting: calls) {
      for index: Int in stride(from: 0, to: $0.count, by: interval) { $0[index].label += " !!!" }
    }
  }

  private static var select: Scenario {
    Scenario("select-1k", rows: 1_000, nodes: 1_000 + 2 * hostsPerRow) { scene in
      var index: Int = 0
      try scene.show(scene.items, selectedID: scene.items[index].id)
      return {
        index = (index + 37) % 1_000
        return scene.step(
          to: scene.items, selectedID: scene.items[index].id,
          expecting: scene.form.calls(restyling: 2))
      }
    }
  }

  private static func shuffle(_ name: String, keys: Table.Props) -> Scenario {
    Scenario(name, rows: 1_000, nodes: 1_000, keys: keys) { scene in
      return {
        let order: [Int] = scene.source.permutation(of: 1_000)
        return scene.step(
          to: order.map { scene.items[$0] }, expecting: HostCounts(moved: fewestMoves(to: order)))
      }
    }
  }

  private static var remove: Scenario {
    Scenario("remove-1k", rows: 1_000, nodes: 999 + nodesPerRow) { scene in
      return {
        if scene.items.count < 1_000 { try scene.show(scene.items + scene.source.make(1)) }
        var items: [Item] = scene.items
        items.remove(at: 500)
        return scene.step(to: items, expecting: .rows(dropped: 1))
      }
    }
  }

  private static var append: Scenario {
    Scenario("append-1k", rows: 1_000, nodes: 1_000 + 1_000 * nodesPerRow) { scene in
      let base: [Item] = scene.items
      return {
        try scene.show(base)
        return scene.step(to: base + scene.source.make(1_000), expecting: .rows(added: 1_000))
      }
    }
  }

  private static var clear: Scenario {
    Scenario("clear-1k", rows: 0, nodes: 1_000 * nodesPerRow) { scene in
      return {
        try scene.show(scene.source.make(1_000))
        return scene.step(to: [], expecting: .rows(dropped: 1_000))
      }
    }
  }

  /// Sets the own state of the row in the middle.
  private static func leaf(_ name: String, rows: Int) -> Scenario {
    Scenario(name, rows: 0, nodes: nodesPerRow) { scene in
      let items: [Item] = scene.source.make(rows)
      let id: Int = items[rows / 2].id
      Setters.hoverID = id
      try scene.show(items)
      var hover: Bool = false
      return {
        hover.toggle()
        return Step(
          set: { [hover] in Setters.hover.set(hover) },
          hostCalls: .rows(restyled: 1),
          markup: { [hover] in scene.state.markup(hoverID: hover ? id : nil) })
      }
    }
  }
}
