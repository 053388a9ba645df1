/// How far each metric may rise.
struct Thresholds: Equatable {
  struct Rule: Equatable {
    /// Nil for every workload.
    let workload: String?
    let metric: Metric
    /// Nil if the metric is not gated.
    let percent: Double?
  }

  var rules: [Rule] = []

  /// The last rule for this workload, or else the last for all.
  func rule(for metric: Metric, of workload: String) -> Rule? {
    rules.last { $0.metric == metric && $0.workload == workload }
      ?? rules.last { $0.metric == metric && $0.workload == nil }
  }

  /// The rise that is allowed, or nil if any is. `isPaired` says that times have an interval.
  func percent(for metric: Metric, of workload: String, isPaired: Bool) -> Double? {
    if let rule = rule(for: metric, of: workload) { return rule.percent }
    switch metric {
    case .allocations, .renders, .selectors, .hostCalls, .htmlRenders, .htmlBytes: return 0
    // Sizes are rounded to jemalloc's classes, so a longer path or name can move them a little.
    case .bytes, .retained: return 2
    // The allocator does some of its work by the clock.
    case .instructions: return 2
    case .p50: return isPaired ? 5 : nil
    case .p90, .p99: return nil
    }
  }
}

extension Thresholds.Rule {
  /// Parses `[WORKLOAD:]METRIC=PERCENT`. The name may hold any character.
  init(parsing text: String) throws(BenchmarkError) {
    guard let parts = text.wholeMatch(of: /(?:(.+):)?([^:=]+)=([^:=]*?)%?/) else {
      throw BenchmarkError("--threshold must be [WORKLOAD:]METRIC=PERCENT, not '\(text)'")
    }
    workload = parts.1.map(String.init)
    metric = try choice(String(parts.2), for: "the metric of --threshold")
    percent = Double(parts.3)
    guard percent.map({ $0 >= 0 && $0.isFinite }) ?? (parts.3 == "off") else {
      throw BenchmarkError("--threshold needs a percentage from 0 up, or off, not '\(parts.3)'")
    }
  }
}
