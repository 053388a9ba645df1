import Dispatch
import Foundation
import TokamakBenchmark
import TokamakCore

extension Workload {
  static var concurrency: [Workload] { [transition, restless] + clocks + [twoRoots] + writers }

  /// Creates 10,000 rows in a transition. Its figures are taken on a real queue.
  private static var transition: Workload {
    Workload("transition-10k") { bench in
      var source: ItemSource = ItemSource()
      let items: [Item] = source.make(10_000)
      try bench.measure(
        prepare: { try bench.render(FixedTable.node([])) },
        step: { try withLane(.transition) { try bench.render(FixedTable.node(items)) } },
        check: { _, calls in try calls.verify(.rows(added: items.count)) })

      let screen: Screen = Screen()
      let times: [(sliced: Duration, whole: Duration)] = try samples(for: bench.duration * 2) { _ in
        (try screen.timeToShow(items, in: .transition), try screen.timeToShow(items, in: .normal))
      }
      try bench.report("sliced / unsliced", median(times.map { $0.sliced / $0.whole }))

      try reportLatencies(
        on: screen, showing: items, for: median(times.map(\.sliced)), to: bench)
    }
  }

  /// The same step. Its figures are for that transition beside a store that it does not read, and
  /// that another thread writes without rest.
  private static var restless: Workload {
    Workload("restless-10k") { bench in
      var source: ItemSource = ItemSource()
      let items: [Item] = source.make(10_000)
      try bench.measure(
        prepare: { try bench.render(FixedTable.node([])) },
        step: { try withLane(.transition) { try bench.render(FixedTable.node(items)) } },
        check: { _, calls in try calls.verify(.rows(added: items.count)) })

      let store: Store<Int> = Store(0)
      let screen: Screen = Screen(reading: store)
      func timeToShow() throws -> Duration {
        median(
          try samples(for: bench.duration) { _ in try screen.timeToShow(items, in: .transition) })
      }
      let still: Duration = try timeToShow()
      // It sleeps for as short a time as the system can, which leaves a core to the inputs.
      let writer: Thread = Thread {
        while !Thread.current.isCancelled {
          store.update { $0 += 1 }
          usleep(1)
        }
      }
      writer.start()
      defer { writer.cancel() }
      let length: Duration = try timeToShow()
      try bench.report("restless / still", length / still)
      try reportLatencies(on: screen, showing: items, for: length, to: bench)
    }
  }

  /// - Parameter length: That of the transition, within which the inputs come.
  private static func reportLatencies(
    on screen: Screen, showing items: [Item], for length: Duration, to bench: Bench
  ) throws {
    var source: ItemSource = ItemSource()
    // 1,000 at the default sampling time. Each batch has a new transition, so that one is under
    // way whether the engine resumes it after an input or starts it over.
    let wanted: Int = max(9, Int(2_000 * (bench.duration / .seconds(1))))
    var latencies: [Duration] = []
    while latencies.count < wanted {
      let delays: [Duration] = (0..<4).map { _ in length * source.random(below: 10_000) / 10_000 }
      latencies += try screen.latencies(ofInputsAfter: delays, showing: items)
    }
    latencies.sort()
    try bench.report("input samples", Double(latencies.count))
    for percent in [50, 90, 99] {
      let latency: Duration = latencies[latencies.count * percent / 100]
      try bench.report("input latency p\(percent) µs", latency / .microseconds(1))
    }
  }

  /// Changes every label of 1,000 rows. Its figure is for two roots that each keep doing so.
  private static var twoRoots: Workload {
    Workload("two-roots") { bench in
      let tables: [[Item]] = ItemSource.tablesForRelabelling()
      try bench.measure(
        from: FixedTable.node(tables[0]), to: FixedTable.node(tables[1]),
        calls: .rows(relabelled: 1_000))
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
  let ratios: [Double] = samples(for: duration * 3) { _ in 2 * (run(1) / run(2)) }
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
    tables = ItemSource.tablesForRelabelling()
    root.render(FixedTable.node(tables[0]))
    try root.flush()
    root.renderer.counts = HostCounts()
  }
}
