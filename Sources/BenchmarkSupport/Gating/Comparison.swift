/// Two runs, metric by metric, and whether the second holds.
struct Comparison {
  enum Verdict {
    case holds, improved, regressed, missing
    /// Shown and not gated.
    case reported
  }

  struct Row {
    let workload: String
    let metric: Metric
    let old: Double?
    let new: Double?
    let allowedPercent: Double?
    let interval: RatioInterval?

    var verdict: Verdict {
      guard let allowedPercent else { return .reported }
      guard let old, let new else { return .missing }
      let factor: Double = 1 + allowedPercent / 100
      if let interval {
        return interval.low > factor ? .regressed : interval.high < 1 / factor ? .improved : .holds
      }
      // Products, not the factor, which rounding could put just under a rise of exactly that much.
      let allowed: Double = old * allowedPercent
      return (new - old) * 100 > allowed
        ? .regressed : (old - new) * 100 > allowed ? .improved : .holds
    }
  }

  private(set) var rows: [Row] = []
  /// Workloads that cannot be compared.
  private(set) var problems: [String] = []
  private(set) var notes: [String] = []
  private var hasFailedWorkload: Bool = false

  /// - Parameter intervals: By workload, for times that were taken in pairs.
  init(
    _ names: [String], old: RunResults, new: RunResults, thresholds: Thresholds,
    intervals: [String: RatioInterval] = [:]
  ) {
    let sides: [(label: String, results: [String: WorkloadResult], run: RunResults)] =
      [("old", old), ("new", new)].map { label, run in
        (label, Dictionary(uniqueKeysWithValues: run.workloads.map { ($0.name, $0) }), run)
      }
    for name in names {
      for side in sides where side.results[name] == nil {
        let failure: RunResults.Failure? = side.run.failures?.first { $0.name == name }
        if failure != nil { hasFailedWorkload = true }
        problems.append(
          failure.map { "\(name) failed in the \(side.label) run: \($0.reason)" }
            ?? "\(name) is missing from the \(side.label) results")
      }
      guard let before = sides[0].results[name], let after = sides[1].results[name] else {
        continue
      }
      addRows(from: before, to: after, thresholds: thresholds, interval: intervals[name])
    }
    if problems.isEmpty, rows.allSatisfy({ $0.verdict == .reported }) {
      problems.append("no metric is gated, so nothing was checked")
    }
    note("toolchain", old.toolchain, new.toolchain)
    note("allocator", old.allocator, new.allocator)
    if rows.contains(where: { $0.metric.isTime && $0.allowedPercent != nil }) {
      note("processor", old.machine?.processor, new.machine?.processor)
    }
  }

  var failedRows: [Row] { rows.filter { $0.verdict == .regressed || $0.verdict == .missing } }

  var exitStatus: ExitStatus {
    if hasFailedWorkload { return .workloadFailed }
    return problems.isEmpty && failedRows.isEmpty ? .holds : .regression
  }

  private mutating func addRows(
    from old: WorkloadResult, to new: WorkloadResult, thresholds: Thresholds,
    interval: RatioInterval?
  ) {
    for metric in Metric.allCases {
      let row: Row = Row(
        workload: old.name, metric: metric, old: metric.value(in: old), new: metric.value(in: new),
        allowedPercent: thresholds.percent(for: metric, of: old.name, isPaired: interval != nil),
        interval: metric == .p50 ? interval : nil)
      // Not every workload has a tree, but each allocates, so that count must be on both sides.
      let isExpected: Bool =
        row.old != nil || row.new != nil || metric == .allocations
        || thresholds.rule(for: metric, of: old.name) != nil
      if row.allowedPercent == nil ? metric == .p50 : isExpected { rows.append(row) }
    }
  }

  private mutating func note(_ what: String, _ old: String?, _ new: String?) {
    guard old != new else { return }
    notes.append(
      "The old results come from another \(what): \(old ?? "unknown"), not \(new ?? "unknown").")
  }
}
