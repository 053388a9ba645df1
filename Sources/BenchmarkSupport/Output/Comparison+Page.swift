import Foundation

extension Comparison {
  /// Counts that are unchanged are left out, so that what matters stands out.
  var page: Page {
    var page: Page = Page(
      header: ["workload", "metric", "verdict", "old", "new", "change", "allowed"], textColumns: 3)
    for row in rows where row.metric.isTime || row.old != row.new || row.verdict == .missing {
      let cells: [String] = [
        row.workload, row.metric.rawValue + (row.metric.isTime ? " µs" : ""),
        row.verdict == .reported ? "not gated" : "\(row.verdict)", row.old?.readable ?? "-",
        row.new?.readable ?? "-", row.change, row.allowedPercent.map { "+\($0.readable)%" } ?? "-",
      ]
      page.rows.append((cells, [.regressed: .bad, .missing: .bad, .improved: .good][row.verdict]))
    }
    page.lines = notes.map { ($0, nil) } + problems.map { ($0, .bad) }
    let gated: Int = rows.count { $0.verdict != .reported }
    let reasons: [String?] = [
      failedRows.isEmpty ? nil : "\(failedRows.count) of \(gated) gated metrics fail",
      problems.isEmpty ? nil : "the comparison is incomplete",
    ]
    page.lines.append(
      exitStatus == .holds
        ? ("Holds: \(gated) metrics were gated.", .good)
        : ("Does not hold: \(reasons.compactMap { $0 }.joined(separator: ", and ")).", .bad))
    return page
  }
}

extension Comparison.Row {
  fileprivate var change: String {
    func percent(_ ratio: Double) -> String { String(format: "%+.1f%%", 100 * (ratio - 1)) }
    if let interval {
      return "\(percent(interval.estimate)) (\(percent(interval.low)) to \(percent(interval.high)))"
    }
    guard let old, let new, old > 0 else { return "-" }
    return percent(new / old)
  }
}
