import TokamakBenchmark

/// Work of a given size, which checks its result and gives the time of each of its parts.
enum Jobs {
  typealias Times = [String: Duration]
}

// The step of each of these is its job at a small size. The figures are for the job at a larger
// size: its time, and its growth from a tenth of that size. 10 is linear, and 100 quadratic.

extension Workload {
  static var growth: [Workload] {
    [
      growth("keyed-list", step: 10_000, size: 1_000_000, effort: 4, job: Jobs.keyedList),
      growth("reveal", step: 10_000, size: 100_000, effort: 4, job: Jobs.reveal),
      growth("nested-reveal", size: 100_000, job: Jobs.nestedReveal),
      growth("store-reveal", size: 20_000, job: Jobs.storeReveal),
      growth("resources", size: 20_000, job: Jobs.resources),
      growth("waiting-transitions", size: 20_000, job: Jobs.waitingTransitions),
      growth("passing-transitions", size: 20_000, job: Jobs.passingTransitions),
      growth("actions", size: 10_000, job: Jobs.actions),
      growth("hidden-updates", size: 20_000, job: Jobs.hiddenUpdates),
      growth("starved-updates", size: 20_000, job: Jobs.starvedUpdates),
      growth("relays", size: 20_000, job: Jobs.relays),
      growth("kit-tree", size: 100_000, job: Jobs.kitTree),
      growth("nodes-in-props", size: 10_000, job: Jobs.nodesInProps),
    ]
  }

  /// - Parameter effort: How many times the sampling time goes into the figures.
  private static func growth(
    _ name: String, step: Int = 1_000, size: Int, effort: Int = 1,
    job: @escaping (Int) throws -> Jobs.Times
  ) -> Workload {
    Workload(name) { bench in
      try bench.measure(nodes: step) { _ = try job(step) }
      var best: (small: Jobs.Times, large: Jobs.Times) = ([:], [:])
      let deadline: Duration = uptime + bench.duration * effort
      repeat {
        best.small.merge(try job(size / 10), uniquingKeysWith: min)
        best.large.merge(try job(size), uniquingKeysWith: min)
      } while uptime < deadline
      for (part, large) in best.large {
        try bench.report("\(part) \(size), ms", large / .milliseconds(1))
        if let small = best.small[part] { try bench.report("\(part) growth", large / small) }
      }
    }
  }
}
