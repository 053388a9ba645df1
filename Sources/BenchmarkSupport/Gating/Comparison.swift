/// Two runs, metric by metric, and whether the second holds.
struct Comparison {
  enum Verdict {
    case holds, improved, regressed, missing
    /// Shown and not gated.
    case reported
    /// A time that is not gated, and is far above the old one.
    case suspicious
  }

  struct Row {
    /// Well past what another machine or a busy one explains.
    static var suspiciousRatio: Double { 3 }

    let workload: String
    let metric: Metric
    let old: Double?
    let new: Double?
    let allowedPercent: Double?
    let interval: RatioInterval?

    var verdict: Verdict {
      guard let allowedPercent else {
        // Below a microsecond, a step is mostly the clock.
        guard let old, let new, new > max(Self.suspiciousRatio * old, old + 1) else {
          return .reported
        }
        return .suspicious
      }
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

    var needsBlame: Bool { verdict == .regressed || verdict == .suspicious }
  }

  private(set) var rows: [Row] = []
  /// Workloads that cannot be compared.
  private(set) var problems: [String] = []
  private(set) var notes: [String] = []
  /// For the workloads that fail or are suspicious.
  private(set) var blames: [Blame] = []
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
    let skipped: [Metric] = incomparableMetrics(names, old: old, new: new, thresholds: thresholds)
    var lackingSelectors: Int = 0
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
      let first: Int = rows.count
      // Results from before selectors were counted have the same format as later ones.
      let lacksSelectors: Bool =
        before.selectors == nil && after.selectors != nil && !skipped.contains(.selectors)
        && thresholds.rule(for: .selectors, of: name) == nil
      if lacksSelectors { lackingSelectors += 1 }
      addRows(
        from: before, to: after, without: skipped + (lacksSelectors ? [.selectors] : []),
        thresholds: thresholds, interval: intervals[name])
      let flagged: [Metric] = rows[first...].filter(\.needsBlame).map(\.metric)
      guard !flagged.isEmpty else { continue }
      blames.append(
        Blame(
          from: before, to: after, isSlower: flagged.contains { $0.isTime || $0 == .instructions }))
    }
    if lackingSelectors > 0 {
      notes.append(
        "The old results have no count of selectors for \(lackingSelectors) of the workloads, so that is not gated; make them again."
      )
    }
    if problems.isEmpty, rows.allSatisfy({ $0.allowedPercent == nil }) {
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

  /// Those that one side could not have measured as the other did. It notes why.
  private mutating func incomparableMetrics(
    _ names: [String], old: RunResults, new: RunResults, thresholds: Thresholds
  ) -> [Metric] {
    let format: Int = min(old.formatVersion, new.formatVersion)
    let selected: Set<String> = Set(names)
    let results: [WorkloadResult] = (old.workloads + new.workloads).filter {
      selected.contains($0.name)
    }
    let tooNew: [Metric] = Metric.allCases.filter { metric in
      metric.firstFormat > format && !thresholds.rules.contains { $0.metric == metric }
        && results.contains { metric.value(in: $0) != nil }
    }
    if !tooNew.isEmpty {
      notes.append(
        "Format \(format) has no \(tooNew.map(\.rawValue).joined(separator: " or ")), so that is not gated."
      )
    }
    guard let counter = new.instructionCounter else { return tooNew }
    guard let other = old.instructionCounter, other != counter else {
      notes.append("Instructions were counted by \(counter).")
      if old.instructionCounter == nil, format > 1 {
        notes.append("The old results have no instructions; make them again with --instructions.")
      }
      return tooNew
    }
    if names.contains(where: {
      thresholds.percent(for: .instructions, of: $0, isPaired: false) != nil
    }) {
      problems.append(
        "the old instructions were counted by \(other) and the new by \(counter), so they cannot be compared"
      )
    }
    return tooNew + [.instructions]
  }

  private mutating func addRows(
    from old: WorkloadResult, to new: WorkloadResult, without skipped: [Metric],
    thresholds: Thresholds,
    interval: RatioInterval?
  ) {
    for metric in Metric.allCases where !skipped.contains(metric) {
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
