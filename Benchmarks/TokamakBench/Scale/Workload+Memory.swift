import TokamakBenchmark
import TokamakCore

extension Workload {
  static var memory: [Workload] {
    [
      memory("clear-10k", table: FixedTable.node),
      memory("markup-clear-10k", table: FixedMarkupTable.node),
    ]
  }

  /// Clears 10,000 rows. Its figures are the bytes that are live while another root mounts and
  /// clears them, a thousand times at the default sampling time. The items themselves are not
  /// counted.
  private static func memory(_ name: String, table: @escaping ([Item]) -> AnyNode) -> Workload {
    Workload(name) { bench in
      let rows: Int = 10_000
      var source: ItemSource = ItemSource()
      let items: [Item] = source.make(rows)
      try bench.measure(
        nodes: 8 * rows, from: table(items), to: table([]),
        calls: .rows(dropped: rows))

      let scheduler: ManualScheduler = ManualScheduler()
      var root: Root<NullRenderer>?
      func show(_ items: [Item]) throws {
        root?.render(table(items))
        try root?.flush()
        scheduler.runAll()
      }
      func cycle() throws {
        try show(items)
        try show([])
        try root?.renderer.verify(.rows(added: rows, dropped: rows))
      }
      func makeRoot() throws {
        root = Root(renderer: NullRenderer(), scheduler: scheduler)
        try show([])
        root?.renderer.counts = HostCounts()
      }

      // A first root, so that what the Swift runtime allocates once is not counted.
      try makeRoot()
      try cycle()
      root = nil
      scheduler.runAll()
      var readings: [Int?] = []
      readings.reserveCapacity(5)
      readings.append(bench.liveBytes)
      try makeRoot()
      try show(items)
      readings.append(bench.liveBytes)
      try cycle()
      try cycle()
      readings.append(bench.liveBytes)
      let cycles: Int = max(10, Int(2_000 * (bench.duration / .seconds(1))))
      for _ in 0..<cycles { try cycle() }
      readings.append(bench.liveBytes)
      root = nil
      scheduler.runAll()
      readings.append(bench.liveBytes)

      withExtendedLifetime(items) {}
      try bench.report("cycles", Double(cycles))
      let bytes: [Double] = readings.compactMap { $0.map(Double.init) }
      guard bytes.count == readings.count else { return }
      try bench.report("bytes a row", (bytes[1] - bytes[0]) / Double(rows))
      try bench.report("bytes gained over the cycles", bytes[3] - bytes[2])
      try bench.report("bytes left after the drop", bytes[4] - bytes[0])
    }
  }
}
