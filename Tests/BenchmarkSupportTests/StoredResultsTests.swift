import Foundation
import Testing

@testable import BenchmarkSupport

struct StoredResultsTests {
  /// Users have such files. Never change this one; add another for another format.
  static let sample = URL(filePath: #filePath).deletingLastPathComponent()
    .appending(path: "format-1.json")

  @Test func formatOneOpensWhole() throws {
    let results = try RunResults(contentsOf: Self.sample.path)
    #expect(
      Metric.allCases.map { $0.value(in: results.workloads[0]) } == [
        5, 640, 151.5, 1, nil, 20, nil, nil, nil, 2.5, 3, 7,
      ])
    #expect(try results.json() + "\n" == String(contentsOf: Self.sample, encoding: .utf8))
  }

  @Test func formatTwoOpensWhole() throws {
    let file = Self.sample.deletingLastPathComponent().appending(path: "format-2.json")
    let results = try RunResults(contentsOf: file.path)
    #expect(
      Metric.allCases.map { $0.value(in: results.workloads[0]) } == [
        5, 640, 151.5, 1, nil, 20, 4, 900, 12_345, 2.5, 3, 7,
      ])
    #expect(try results.json() + "\n" == String(contentsOf: file, encoding: .utf8))
  }

  @Test func everyCutOfAFileIsNamedAsSuch() throws {
    let data = try Data(contentsOf: Self.sample)
    for length in 1..<data.count - 1 {
      let error = #expect(throws: BenchmarkError.self) { try RunResults(json: data.prefix(length)) }
      #expect(error?.description.contains("cut off") == true, "\(length) bytes")
    }
  }

  @Test(arguments: [
    ("", "is empty"), ("[1]", "not a file of benchmark results"),
    (#"{"name":"npm"}"#, "no integer formatVersion"), (#"{"formatVersion":3}"#, "newer"),
    (#"{"formatVersion":2,"instructionCounter":"x","workloads":[]}"#, "neither perf nor"),
    (#"{"formatVersion":2,"workloads":[{"name":"a","instructions":1}]}"#, "no instructionCounter"),
    (
      #"{"formatVersion":2,"workloads":[{"name":"a","causes":[{}]}]}"#,
      "causes[0].component is missing"
    ),
    (
      #"{"formatVersion":2,"workloads":[{"name":"a","selectorCauses":[{"component":"Row","store":"Int","runs":-1}]}]}"#,
      "negative value for 'Row'"
    ),
    (#"{"formatVersion":1}"#, ".workloads is missing"),
    (#"{"formatVersion":1,"workloads":[{"name":"a","renders":"1"}]}"#, "[0].renders is not"),
    (#"{"formatVersion":1,"workloads":[{"name":"a","renders":-1}]}"#, "negative"),
    (#"{"formatVersion":1,"workloads":[{"name":"a","renders":1.5}]}"#, "not a whole number"),
    (#"{"formatVersion":1,"workloads":[{"name":"a"},{"name":"a"}]}"#, "'a' twice"),
  ])
  func aBadFileGetsItsCause(json: String, cause: String) {
    let error = #expect(throws: BenchmarkError.self) { try RunResults(json: Data(json.utf8)) }
    #expect(error?.description.contains(cause) == true)
  }
}
