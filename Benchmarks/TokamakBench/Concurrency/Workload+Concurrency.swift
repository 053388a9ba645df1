import Dispatch
import Foundation
import TokamakBenchmark
import TokamakCore

extension Workload {
  static var concurrency: [Workload] { [latency, slicing, twoRoots] }

  /// Urgent input during a 10,000-row transition, from its arrival to its commit.
  ///
  /// An input arrives at a random instant of the transition, its commit included, as a block on
  /// the root's queue. It waits there for the turn under way, as a real event would.
  private static var latency: Workload {
    Workload("latency-10k") { bench in
      var source: ItemSource = ItemSource()
      let items: [Item] = source.make(10_000)
      let screen: Screen = Screen()
      let length: Duration = median(
        try (0..<7).map { _ in try screen.timeToShow(items, in: .transition) })

      var latencies: [Duration] = []
      let deadline: Duration = uptime + bench.duration * 6
      while latencies.count < 9 || uptime < deadline {
        let delay: Duration = length * source.random(below: 10_000) / 10_000
        let input: Int = latencies.count + 1
        screen.rows.set(items, in: .transition)
        Thread.sleep(forTimeInterval: delay / .seconds(1))
        let arrival: Duration = uptime
        screen.queue.async { screen.counter.set(input, in: .immediate) }
        latencies.append(screen.counter.waitForCommit() - arrival)
        _ = screen.rows.waitForCommit()
        try screen.clear(shownRows: items.count, inputs: 1)
      }
      try bench.record(latencies)
    }
  }

  /// The same 10,000 rows as a transition and as a normal update, in alternation.
  private static var slicing: Workload {
    Workload("sliced-10k") { bench in
      var source: ItemSource = ItemSource()
      let items: [Item] = source.make(10_000)
      let screen: Screen = Screen()
      var sliced: [Duration] = []
      var ratios: [Double] = []
      let deadline: Duration = uptime + bench.duration * 3
      while sliced.count < 9 || uptime < deadline {
        let time: Duration = try screen.timeToShow(items, in: .transition)
        sliced.append(time)
        ratios.append(time / (try screen.timeToShow(items, in: .normal)))
      }
      try bench.record(sliced)
      try bench.report("sliced / unsliced", median(ratios))
    }
  }

  /// Each root changes every label of its own 1,000 rows, again and again.
  private static var twoRoots: Workload {
    Workload("two-roots") { bench in
      let workers: [Relabeller] = [Relabeller(), Relabeller()]
      let speedUp: Double = try speedUpOfTwo(for: bench.duration) { index in
        try workers[index].run(times: 20)
      } on: {
        workers[$0].queue
      }
      try bench.report("two / one", speedUp)
    }
  }
}

/// The throughput of running `job` on two queues at once over that of running it on one: the
/// median of rounds that alternate between the two.
func speedUpOfTwo(
  for duration: Duration, job: @escaping @Sendable (Int) throws -> Void,
  on queue: (Int) -> DispatchQueue
) throws -> Double {
  let failures: DispatchQueue = DispatchQueue(label: "failures")
  nonisolated(unsafe) var failure: (any Error)?
  func run(_ count: Int) -> Duration {
    time {
      let group: DispatchGroup = DispatchGroup()
      for index in 0..<count {
        queue(index).async(group: group) {
          do { try job(index) } catch { failures.sync { failure = error } }
        }
      }
      group.wait()
    }
  }
  _ = run(2)
  var ratios: [Double] = []
  let deadline: Duration = uptime + duration * 3
  while ratios.count < 5 || uptime < deadline { ratios.append(2 * (run(1) / run(2))) }
  if let failure { throw failure }
  return median(ratios)
}

/// Sendable is sound because it is used on its own queue only.
private final class Relabeller: @unchecked Sendable {
  let queue: DispatchQueue = DispatchQueue(label: "root")
  private let root: Root<NullRenderer>
  private var tables: [[Item]] = []

  init() {
    root = Root(renderer: NullRenderer(), scheduler: DispatchScheduler(queue: queue))
  }

  func run(times: Int) throws {
    if tables.isEmpty { try mount() }
    for _ in 0..<times {
      tables.swapAt(0, 1)
      root.render(FixedTable.node(tables[0]))
      try root.flush()
      try root.renderer.verify(.rows(relabelled: 1_000))
    }
  }

  private func mount() throws {
    var source: ItemSource = ItemSource()
    let items: [Item] = source.make(1_000)
    tables = [items, items.map { Item(id: $0.id, label: $0.label + " !!!") }]
    root.render(FixedTable.node(items))
    try root.flush()
    root.renderer.counts = HostCounts()
  }
}
