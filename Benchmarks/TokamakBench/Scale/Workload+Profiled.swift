import TokamakBenchmark

/// As little as a component can do, so that a profiler's share is as large as it gets.
private struct Counted: MarkupComponent {
  struct Props: Equatable {
    let index: Int
    let round: Int
  }

  static func body(props: Props, hooks: Hooks) -> some Markup {
    Digit.with(props.round + hooks.state(0).value)
  }
}

private struct Digit: HostComponent {
  typealias Props = Int
  typealias Children = Null
}

/// With no keys, so that the profiler looks for each row among its siblings too.
private func rows(_ count: Int, round: Int) -> AnyNode {
  Fragment.node((0..<count).map { Counted.node(.init(index: $0, round: round)) })
}

extension Workload {
  /// Updates 1,000 components under a profiler. Its figures are for 100,000.
  static var profiled: Workload {
    Workload("profiled-100k") { bench in
      let plain: ManualRoot = ManualRoot(Null.node())
      let watched: ManualRoot = ManualRoot(Null.node(), profiler: Profiler())
      var round: Int = 0
      func update(_ root: ManualRoot, _ count: Int) throws {
        round += 1
        root.render(rows(count, round: round))
        try root.verify(HostCounts(updated: count))
      }
      func mount(_ root: ManualRoot, _ count: Int) {
        root.render(Null.node())
        root.render(rows(count, round: 0))
        root.resetCounts()
      }
      mount(watched, 1_000)
      try bench.measure(nodes: 2_000) { try update(watched, 1_000) }

      let jobs: KeyValuePairs<String, (ManualRoot) throws -> Void> = [
        "clear and mount": { mount($0, 100_000) }, "update": { try update($0, 100_000) },
      ]
      for (name, job) in jobs {
        let ratio: Double = try timeRatio(
          of: { try job(watched) }, to: { try job(plain) }, for: bench.duration)
        try bench.report("profiled / plain, \(name)", ratio)
      }
      guard let before = bench.liveBytes else { return }
      for _ in 0..<20 { try update(watched, 100_000) }
      try bench.report(
        "bytes gained in 2,000,000 more renders", Double((bench.liveBytes ?? before) - before))
    }
  }
}
