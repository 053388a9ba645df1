import Foundation
import TextTables

extension Comparison {
  var page: Page {
    var page: Page = Page([metricTable, blameTable])
    page.lines = (notes + blameNotes + timeWarnings).map { ($0, nil) } + problems.map { ($0, .bad) }
    let gated: Int = rows.count { $0.allowedPercent != nil }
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

  /// Counts that are unchanged are left out, so that what matters stands out.
  private var metricTable: Table {
    var table: Table = Table(
      ["workload", "metric", "verdict", "old", "new", "change", "allowed"], numbers: 3...)
    for row in rows where row.metric.isTime || row.old != row.new || row.verdict == .missing {
      let cells: [String] = [
        row.workload, row.metric.rawValue + (row.metric.isTime ? " µs" : ""),
        row.verdict == .reported ? "not gated" : "\(row.verdict)", row.old?.readable ?? "-",
        row.new?.readable ?? "-", row.change, row.allowedPercent.map { "+\($0.readable)%" } ?? "-",
      ]
      table.rows.append((cells, [.regressed: .bad, .missing: .bad, .improved: .good][row.verdict]))
    }
    return table
  }

  private var blameTable: Table {
    var table: Table = Table(
      ["workload", "component", "old", "new", "rise", "because"], numbers: 2...4)
    for blame in blames {
      table.rows += blame.findings.map { finding in
        let unit: String = finding.unit == .microseconds ? " µs" : ""
        let rise: String = "+\(finding.rise.readable) \(finding.unit.name(for: finding.rise))"
        let cells: [String] = [
          blame.workload, finding.component, finding.old.map { $0.readable + unit } ?? "-",
          finding.new.readable + unit, finding.old == nil ? "-" : rise, finding.reason,
        ]
        return (cells, nil)
      }
    }
    return table
  }

  private var blameNotes: [String] {
    blames.filter { $0.omitted > 0 }.map { "\($0.workload) has \($0.omitted) smaller causes too." }
      + (blames.contains(where: \.isGuess)
        ? [
          "The old results do not say why components rendered, so the commonest causes are listed, risen or not."
        ] : [])
  }

  private var timeWarnings: [String] {
    let names: [String] = rows.filter { $0.verdict == .suspicious }.map(\.workload)
    guard !names.isEmpty else { return [] }
    let advice: String =
      exitStatus == .holds ? " To gate such a change, count instructions or use paired." : ""
    return [
      "Warning: over \(Row.suspiciousRatio.readable) times the old time, which is not gated: \(names.joined(separator: ", ")).\(advice)"
    ]
  }
}

extension Blame.Unit {
  fileprivate func name(for amount: Double) -> String {
    switch self {
    case .renders: amount == 1 ? "render" : "renders"
    case .hosts: amount == 1 ? "host" : "hosts"
    case .selectorRuns: amount == 1 ? "selector run" : "selector runs"
    case .microseconds: "µs"
    }
  }
}

extension Comparison.Row {
  fileprivate var change: String {
    if let interval {
      let texts: [String] = [interval.estimate, interval.low, interval.high].map { percent($0 - 1) }
      return "\(texts[0]) (\(texts[1]) to \(texts[2]))"
    }
    guard let old, let new else { return "-" }
    return old > 0 ? percent((new - old) / old) : "+\(new.readable)"
  }

  /// With as many digits as it takes for a change not to read as none.
  private func percent(_ change: Double) -> String {
    let digits: Int =
      change == 0 ? 1 : Int(min(max(-log10(abs(100 * change)).rounded(.down), 1), 17))
    return String(format: "%+.\(digits)f%%", 100 * change)
  }
}
