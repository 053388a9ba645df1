import TokamakBenchmark
import TokamakCore

extension Workload {
  /// Creates 1,000 rows of standard components. Its figure compares a whole cycle, of creating,
  /// relabelling and clearing, with the same on the light hosts.
  static var standard: Workload {
    Workload("standard-1k") { bench in
      let tables: [[Item]] = ItemSource.tablesForRelabelling()
      try bench.measure(
        from: StandardTable.node([]), to: StandardTable.node(tables[0]), calls: .rows(added: 1_000))

      let steps: [[Item]] = tables + [[]]
      func cycle(of table: @escaping ([Item]) -> AnyNode) throws -> () throws -> Void {
        let renderer: NullRenderer = NullRenderer()
        let stage: Stage = Stage(renderer: renderer)
        try stage.mount(table([]))
        renderer.counts = HostCounts()
        return {
          for items in steps { try stage.mount(table(items)) }
          try renderer.verify(.rows(added: 1_000, dropped: 1_000, relabelled: 1_000))
        }
      }
      let standard: () throws -> Void = try cycle { StandardTable.node($0) }
      let light: () throws -> Void = try cycle { FixedTable.node($0) }
      try bench.report("standard / light", timeRatio(of: standard, to: light, for: bench.duration))
    }
  }
}
