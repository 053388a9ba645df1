import TokamakBenchmark
import TokamakCore

extension Workload {
  /// Mounts and clears 10,000 rows, and lets the root go idle after each: its allocations would
  /// show memory that is given back and taken again. Its figures are the bytes that another root
  /// holds after 500,000 rows. The items themselves are not counted.
  static var idle: Workload {
    Workload("idle-500k") { bench in
      var source: ItemSource = ItemSource()
      let few: [Item] = source.make(10_000)
      let cycling: IdlingTable = try IdlingTable()
      try bench.measure(nodes: 16 * few.count) {
        try cycling.show(few, expecting: .rows(added: few.count))
        cycling.idle()
        try cycling.show([], expecting: .rows(dropped: few.count))
        cycling.idle()
      }

      let items: [Item] = source.make(500_000)
      defer { withExtendedLifetime((items, cycling)) {} }
      guard let start = bench.liveBytes else { return }
      let table: IdlingTable = try IdlingTable()
      func held() -> Int { withExtendedLifetime(table) { (bench.liveBytes ?? 0) - start } }
      try table.show(items, expecting: .rows(added: items.count))
      try table.show([], expecting: .rows(dropped: items.count))
      try bench.report("bytes when cleared", Double(held()))
      let turns: (count: Int, longest: Duration) = table.idle()
      try bench.report("bytes when idle", Double(held()))
      try bench.report("turns until idle", Double(turns.count))
      try bench.report("longest turn, µs", turns.longest / .microseconds(1))
      try require(held() < 10_000_000, "the idle root holds \(held()) bytes")

      // Evenly spread, so that no two of them share their memory.
      let survivors: [Item] = stride(from: 0, to: items.count, by: 50_000).map { items[$0] }
      try table.show(items, expecting: .rows(added: items.count))
      try table.show(survivors, expecting: .rows(dropped: items.count - survivors.count))
      table.idle()
      try bench.report("bytes when idle with 10 rows left", Double(held()))
    }
  }
}

private final class IdlingTable {
  /// The time of a real scheduler, so that turns end with their slice.
  private struct Turns: Scheduler {
    let manual: ManualScheduler = ManualScheduler()

    var now: Duration { uptime }
    var isCurrent: Bool? { true }

    func enqueue(_ turn: @escaping @Sendable () -> Void) { manual.enqueue(turn) }
  }

  private let turns: Turns = Turns()
  private let root: Root<NullRenderer>

  init() throws {
    root = Root(renderer: NullRenderer(), scheduler: turns)
    try show([], expecting: HostCounts(created: 1, inserted: 1))
  }

  func show(_ items: [Item], expecting calls: HostCounts) throws {
    root.render(FixedTable.node(items))
    try root.flush()
    try root.renderer.verify(calls)
  }

  /// Runs turns until the root asks for no more.
  @discardableResult
  func idle() -> (count: Int, longest: Duration) {
    var (count, longest, start): (Int, Duration, Duration) = (0, .zero, uptime)
    while turns.manual.runNext() {
      let end: Duration = uptime
      (count, longest, start) = (count + 1, max(longest, end - start), end)
    }
    return (count, longest)
  }
}
