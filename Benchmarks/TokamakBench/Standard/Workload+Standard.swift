import TokamakBenchmark
import TokamakCore

extension Workload {
  /// 1,000 rows of standard components are created, relabelled and cleared. The same cycle on the
  /// light hosts alternates with it, for the ratio.
  static var standard: Workload {
    Workload("standard-1k") { bench in
      var source: ItemSource = ItemSource()
      let items: [Item] = source.make(1_000)
      let steps: [[Item]] = [items, items.map { Item(id: $0.id, label: $0.label + " !!!") }, []]
      func cycle(of table: @escaping ([Item]) -> AnyNode) throws -> () throws -> Void {
        let renderer: NullRenderer = NullRenderer()
        let stage: Stage = Stage(renderer: renderer)
        try stage.mount(table([]))
        renderer.counts = HostCounts()
        return {
          for items in steps { try stage.mount(table(items)) }
          stage.dropQueuedTurns()
          try renderer.verify(.rows(added: 1_000, dropped: 1_000, relabelled: 1_000))
        }
      }
      let standard: () throws -> Void = try cycle { StandardTable.node($0) }
      let light: () throws -> Void = try cycle { FixedTable.node($0) }
      try bench.measure(nodes: 24_000, prepare: {}, step: standard)
      try bench.report("standard / light", timeRatio(of: standard, to: light, for: bench.duration))
    }
  }
}
