import Dispatch
import TokamakBenchmark
import TokamakCore

extension Workload {
  /// Each times one tick of a clock whose state sits above 10,000 rows. Their figures are for a
  /// transition on a real queue, with that clock running at 60 Hz and with it stopped.
  static var clocks: [Workload] {
    [
      clock("clock-100k") { items in
        TableChange(before: [], after: items, calls: .rows(added: items.count))
      },
      clock("clock-update-100k") { items in
        TableChange(
          before: items, after: items.map { Item(id: $0.id, label: $0.label + " !!!") },
          calls: .rows(relabelled: items.count))
      },
    ]
  }

  /// What a transition does to a mounted table, and the host calls that it must take.
  private struct TableChange {
    let before: [Item]
    let after: [Item]
    let calls: HostCounts
  }

  /// What happened from a transition's setter to its commit. The renders include the ticks'.
  private typealias Run = (time: Duration, ticks: Int, renders: Int)

  private static func clock(_ name: String, making: @escaping ([Item]) -> TableChange) -> Workload {
    Workload(name) { bench in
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

      let change: TableChange = making(items)
      let runs: [(still: Run, ticking: Run)] = try samples(for: bench.duration * 3, atLeast: 5) {
        _ in (try run(change, isTicking: false), try run(change, isTicking: true))
      }
      try bench.report("no clock, ms", median(runs.map(\.still.time)) / .milliseconds(1))
      try bench.report("60 Hz, ms", median(runs.map(\.ticking.time)) / .milliseconds(1))
      try bench.report("60 Hz / no clock", median(runs.map { $0.ticking.time / $0.still.time }))
      try bench.report("no clock, renders", Double(median(runs.map(\.still.renders))))
      try bench.report("60 Hz, renders", Double(median(runs.map(\.ticking.renders))))
      try bench.report("ticks shown meanwhile", Double(median(runs.map(\.ticking.ticks))))
    }
  }

  private static func run(_ change: TableChange, isTicking: Bool) throws -> Run {
    let queue: DispatchQueue = DispatchQueue(label: "screen")
    let root: Root = Root(renderer: NullRenderer(), scheduler: DispatchScheduler(queue: queue))
    let face: ClockedTable.Face = ClockedTable.Face(awaiting: change.after.last)
    root.render(ClockedTable.node(face))
    let rendersBefore: Int = try queue.sync {
      try root.flush()
      face.items?.set(change.before)
      try root.flush()
      root.renderer.counts = HostCounts()
      return root.renderCount
    }

    let timer: any DispatchSourceTimer = DispatchSource.makeTimerSource(
      flags: .strict, queue: queue)
    timer.setEventHandler { @Sendable in face.advance() }
    timer.schedule(deadline: isTicking ? .now() + 1 / 60 : .distantFuture, repeating: 1 / 60)
    timer.activate()
    let start: Duration = uptime
    queue.sync { withLane(.transition) { face.items?.set(change.after) } }
    face.rowsCommitted.wait()
    timer.cancel()

    return try queue.sync {
      try root.flush()
      var expected: HostCounts = change.calls
      expected.updated += face.ticksShown
      try root.renderer.verify(expected)
      try require(face.tick?.value == face.ticks, "the last tick does not show")
      // A tick that came after the transition's commit has rendered one component.
      let lateTicks: Int = face.ticksShown - face.rowsShown.ticks
      let renders: Int = root.renderCount - rendersBefore - lateTicks
      root.unmount()
      return (face.rowsShown.time - start, face.rowsShown.ticks, renders)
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
    /// The last item of the table whose commit signals `rowsCommitted`.
    let awaited: Item?

    init(awaiting awaited: Item? = nil) { self.awaited = awaited }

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
    let showsAwaited: Bool = face.awaited != nil && items.value.last == face.awaited
    // tokamak-ignore: stale-capture
    hooks.layoutEffect(showsAwaited) {
      guard showsAwaited else {
        face.items = items
        return
      }
      face.rowsShown = (uptime, face.ticksShown)
      face.rowsCommitted.signal()
    }
    return Fragment.node([Text.node(.init(text: String(tick.value))), FixedTable.node(items.value)])
  }
}
