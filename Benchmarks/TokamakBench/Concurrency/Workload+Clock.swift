import Dispatch
import TokamakBenchmark
import TokamakCore

extension Workload {
  /// One tick of a clock whose state sits above 10,000 rows. Its figures are for a transition to
  /// 100,000 rows on a real queue, with that clock running at 60 Hz and with it stopped.
  static var clock: Workload {
    Workload("clock-100k") { bench in
      var source: ItemSource = ItemSource()
      let items: [Item] = source.make(100_000)
      let face: ClockedTable.Face = ClockedTable.Face()
      try bench.render(ClockedTable.node(face))
      face.items?.set(Array(items.prefix(10_000)))
      try bench.flush()
      try bench.measure(
        nodes: 3, prepare: {},
        step: {
          face.advance()
          try bench.flush()
        }, check: { _, calls in try calls.verify(HostCounts(updated: 1)) })

      let runs: [(still: Run, ticking: Run)] = try samples(for: bench.duration * 3, atLeast: 5) {
        _ in (try run(showing: items, isTicking: false), try run(showing: items, isTicking: true))
      }
      try bench.report("no clock, ms", median(runs.map(\.still.time)) / .milliseconds(1))
      try bench.report("60 Hz, ms", median(runs.map(\.ticking.time)) / .milliseconds(1))
      try bench.report("60 Hz / no clock", median(runs.map { $0.ticking.time / $0.still.time }))
      try bench.report("ticks shown meanwhile", Double(median(runs.map(\.ticking.ticks))))
    }
  }

  private typealias Run = (time: Duration, ticks: Int)

  private static func run(showing items: [Item], isTicking: Bool) throws -> Run {
    let queue: DispatchQueue = DispatchQueue(label: "screen")
    let root: Root = Root(renderer: NullRenderer(), scheduler: DispatchScheduler(queue: queue))
    let face: ClockedTable.Face = ClockedTable.Face()
    root.render(ClockedTable.node(face))
    try queue.sync {
      try root.flush()
      root.renderer.counts = HostCounts()
    }

    let timer: any DispatchSourceTimer = DispatchSource.makeTimerSource(
      flags: .strict, queue: queue)
    timer.setEventHandler { @Sendable in face.advance() }
    timer.schedule(deadline: isTicking ? .now() + 1 / 60 : .distantFuture, repeating: 1 / 60)
    timer.activate()
    let start: Duration = uptime
    queue.sync { withLane(.transition) { face.items?.set(items) } }
    face.rowsCommitted.wait()
    timer.cancel()

    return try queue.sync {
      try root.flush()
      var expected: HostCounts = .rows(added: items.count)
      expected.updated = face.ticksShown
      try root.renderer.verify(expected)
      try require(face.tick?.value == face.ticks, "the last tick does not show")
      root.unmount()
      return (face.rowsShown.time - start, face.rowsShown.ticks)
    }
  }
}

/// Holds both the time and the items, so each tick renders the component that the rows are in.
private struct ClockedTable: LeafComponent {
  /// Sendable is sound because it is used on the root's queue only, but for the semaphore.
  final class Face: Equatable, @unchecked Sendable {
    var tick: State<Int>?
    var items: State<[Item]>?
    private(set) var ticks: Int = 0
    var ticksShown: Int = 0
    var rowsShown: (time: Duration, ticks: Int) = (.zero, 0)
    let rowsCommitted: DispatchSemaphore = DispatchSemaphore(value: 0)

    static func == (lhs: Face, rhs: Face) -> Bool { lhs === rhs }

    func advance() {
      ticks += 1
      tick?.set(ticks)
    }
  }

  typealias Props = Face

  static func render(props face: Face, hooks: Hooks) -> AnyNode {
    let (tick, items): (State<Int>, State<[Item]>) = (hooks.state(0), hooks.state([]))
    // tokamak-ignore: stale-capture
    hooks.layoutEffect(tick.value) {
      face.tick = tick
      if tick.value > 0 { face.ticksShown += 1 }
    }
    // tokamak-ignore: stale-capture
    hooks.layoutEffect(items.value.isEmpty) {
      guard !items.value.isEmpty else {
        face.items = items
        return
      }
      face.rowsShown = (uptime, face.ticksShown)
      face.rowsCommitted.signal()
    }
    return Fragment.node([Text.node(.init(text: String(tick.value))), FixedTable.node(items.value)])
  }
}
