import TokamakBenchmark
import TokamakCore

// The step of each of these is its job at 10,000 children. The figures are for the job at a larger
// size: its time, and its growth from a tenth of that size. 10 is linear, and 100 quadratic.

extension Workload {
  static var growth: [Workload] {
    [
      growth("keyed-list", size: 1_000_000, job: keyedList),
      growth("reveal", size: 100_000, job: reveal),
    ]
  }

  private typealias Times = [String: Duration]

  private static func growth(
    _ name: String, size: Int, job: @escaping (Int) throws -> Times
  ) -> Workload {
    Workload(name) { bench in
      try bench.measure(nodes: 10_000) { _ = try job(10_000) }
      var best: (small: Times, large: Times) = ([:], [:])
      let deadline: Duration = uptime + bench.duration * 4
      repeat {
        best.small.merge(try job(size / 10), uniquingKeysWith: min)
        best.large.merge(try job(size), uniquingKeysWith: min)
      } while uptime < deadline
      for (step, large) in best.large {
        try bench.report("\(step) \(size), ms", large / .milliseconds(1))
        if let small = best.small[step] { try bench.report("\(step) growth", large / small) }
      }
    }
  }

  private static func keyedList(count: Int) throws -> Times {
    let root: Root = Root(renderer: NullRenderer(), scheduler: ManualScheduler())
    func show(_ keys: [Int], expecting calls: HostCounts) throws -> Duration {
      let elapsed: Duration = try time {
        root.render(Fragment.node(keys.map { Text.node(.init(text: "")).key($0) }))
        try root.flush()
      }
      try root.renderer.verify(calls)
      return elapsed
    }
    let keys: [Int] = Array(0..<count)
    return [
      "mount": try show(keys, expecting: HostCounts(created: count, inserted: count)),
      "reverse": try show(keys.reversed(), expecting: HostCounts(moved: count - 1)),
      "clear": try show([], expecting: HostCounts(removed: count, destroyed: count)),
    ]
  }

  /// Siblings that each render nothing reveal a host: in one commit, and in one commit each. They
  /// go left to right, so that every later sibling is empty and has to be passed over.
  private static func reveal(count: Int) throws -> Times {
    func run(flushingEach: Bool) throws -> Duration {
      let root: Root = Root(renderer: NullRenderer(), scheduler: ManualScheduler())
      let switches: Shy.Switches = Shy.Switches()
      root.render(Fragment.node(Array(repeating: Shy.node(switches), count: count)))
      try root.flush()
      let elapsed: Duration = try time {
        for state in switches.states {
          state.set(true)
          if flushingEach { try root.flush() }
        }
        try root.flush()
      }
      try root.renderer.verify(HostCounts(created: count, inserted: count))
      return elapsed
    }
    return ["together": try run(flushingEach: false), "one by one": try run(flushingEach: true)]
  }
}

/// Renders nothing until its state is set.
private struct Shy: LeafComponent {
  final class Switches: Equatable {
    var states: [State<Bool>] = []

    static func == (lhs: Switches, rhs: Switches) -> Bool { lhs === rhs }
  }

  typealias Props = Switches

  static func render(props: Switches, hooks: Hooks) -> AnyNode {
    let isShown: State<Bool> = hooks.state(false)
    if isShown.value { return Text.node(.init(text: "here")) }
    props.states.append(isShown)
    return Null.node()
  }
}
