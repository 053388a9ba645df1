import Foundation

extension RunResults {
  /// Aligned text: a row for each workload, then the workloads' own figures.
  package func table() -> String {
    let header: [String] = [
      "workload", "median µs", "p99 µs", "nodes/s", "allocations", "host calls", "samples",
    ]
    let rows: [[String]] = [header] + workloads.map(Self.cells)
    let widths: [Int] = header.indices.map { column in rows.reduce(0) { max($0, $1[column].count) }
    }
    var lines: [String] = rows.map { row in
      row.enumerated().map { column, cell in
        let padding: String = String(repeating: " ", count: widths[column] - cell.count)
        return column == 0 ? cell + padding : padding + cell
      }.joined(separator: "  ")
    }

    lines.append("")
    for workload: WorkloadResult in workloads {
      for (name, value) in (workload.figures ?? [:]).sorted(by: <) {
        lines.append("\(workload.name): \(name) = \(Self.readable(value))")
      }
    }
    lines.append("Allocator: \(allocator.rawValue). Counts are for one step; - means not measured.")
    return lines.joined(separator: "\n")
  }

  private static func cells(of result: WorkloadResult) -> [String] {
    let measures: [Double?] = [
      result.medianMicroseconds, result.p99Microseconds, result.nodesPerSecond,
    ]
    let counts: [Int?] = [result.allocations, result.hostCalls, result.samples]
    let cells: [String?] =
      measures.map { $0.map(readable) } + counts.map { $0.map { grouped(String($0)) } }
    return [result.name] + cells.map { $0 ?? "-" }
  }

  /// Three significant digits, or every digit before the point if there are more.
  private static func readable(_ value: Double) -> String {
    abs(value) < 100 ? String(format: "%.3g", value) : grouped(String(format: "%.0f", value))
  }

  private static func grouped(_ integer: String) -> String {
    integer.replacingOccurrences(of: #"\B(?=(\d{3})+$)"#, with: ",", options: .regularExpression)
  }
}
