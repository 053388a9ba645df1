import Foundation
import TextTables

extension RunResults {
  private struct ChartEntry: Encodable {
    let name: String
    let unit: String
    let value: Double
  }

  var page: Page {
    // The later metrics get a column only if some workload has them.
    let counts: [Metric] = Metric.allCases.filter { metric in
      !metric.isTime
        && (metric.firstFormat == 1 || workloads.contains { metric.value(in: $0) != nil })
    }
    return page(
      times: [.p50, .p90, .p99], counts: counts,
      legend: "Counts are for one step, and retained is bytes a node. A dash means not measured.")
  }

  /// With few enough columns for a terminal of 100.
  var briefPage: Page {
    page(
      times: [.p50, .p99], counts: [.allocations, .renders, .hostCalls],
      legend: "Times and counts are for one step. A dash means not measured.")
  }

  private func page(times: [Metric], counts: [Metric], legend: String) -> Page {
    let header: [String] =
      ["workload"] + times.map { "\($0.rawValue) \($0.unit)" } + ["nodes/s"]
      + counts.map { $0.rawValue.replacing("-", with: " ") }
    var page: Page = Page([Table(header, numbers: 1...)])
    for result in workloads {
      let values: [Double?] =
        times.map { $0.value(in: result) } + [result.nodesPerSecond]
        + counts.map { $0.value(in: result) }
      page.tables[0].rows.append(([result.name] + values.map { $0?.readable ?? "-" }, nil))
      for (name, value) in (result.figures ?? [:]).sorted(by: <) {
        page.lines.append(("\(result.name): \(name) = \(value.readable)", nil))
      }
    }
    page.lines.append((legend, nil))
    let setting: [String?] = [
      toolchain, allocator, machine?.processor, instructionCounter.map { "instructions by \($0)" },
    ]
    page.lines.append((setting.compactMap { $0 }.joined(separator: "; "), nil))
    for failure in failures ?? [] {
      page.lines.append(("\(failure.name) failed: \(failure.reason)", .bad))
    }
    return page
  }

  func json() throws -> String { try Self.encode(self) }

  /// For github-action-benchmark's `customSmallerIsBetter` tool.
  func actionJSON() throws -> String {
    try Self.encode(
      workloads.flatMap { result in
        Metric.allCases.compactMap { metric in
          metric.value(in: result).map {
            ChartEntry(name: "\(result.name) \(metric.rawValue)", unit: metric.unit, value: $0)
          }
        }
      })
  }

  private static func encode(_ value: some Encodable) throws -> String {
    let encoder: JSONEncoder = JSONEncoder()
    encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
    return String(decoding: try encoder.encode(value), as: UTF8.self)
  }
}
