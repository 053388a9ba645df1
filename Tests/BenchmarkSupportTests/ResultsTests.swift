import Foundation
import Testing

@testable import BenchmarkSupport

struct ResultsTests {
  private func sampleRun() -> RunResults {
    RunResults(names: ["create", "broken", "ratio"], allocator: .jemalloc) { name in
      var result = WorkloadResult(name: name)
      switch name {
      case "create":
        let times: [Duration] = [.microseconds(2_000), .microseconds(12.5), .microseconds(1)]
        try result.add(Samples(times: times, allocations: [0], hostCalls: [14_000]), nodes: 100)
      case "ratio": try result.setFigure("speed-up", to: 1.987)
      default: throw BenchmarkError("wrong tree")
      }
      return result
    }
  }

  @Test func percentilesAreSamples() throws {
    let distribution = try #require(Distribution(Array((0..<200).reversed())))
    #expect(distribution.median == 100)
    #expect(distribution.percentile(99) == 198)
    #expect(distribution.percentile(100) == 199)
    #expect(Distribution([7])?.percentile(99) == 7)
    #expect(Distribution([Int]()) == nil)
  }

  @Test func aFailureKeepsTheOtherResultsAndFailsTheRun() {
    let run = sampleRun()
    #expect(run.workloads.map(\.name) == ["create", "ratio"])
    #expect(run.failures == [.init(name: "broken", reason: "wrong tree")])
    #expect(run.exitStatus == .workloadFailed)
    #expect(RunResults(names: ["a"], allocator: .system) { .init(name: $0) }.exitStatus == .success)
  }

  @Test func tableTellsZeroFromNotMeasured() {
    #expect(
      sampleRun().table() == """
        workload  median µs  p99 µs    nodes/s  allocations  host calls  samples
        create         12.5   2,000  8,000,000            0      14,000        3
        ratio             -       -          -            -           -        -

        ratio: speed-up = 1.99
        Allocator: jemalloc. Counts are for one step; - means not measured.
        """)
  }

  @Test func jsonLeavesOutWhatWasNotMeasured() throws {
    let data = Data(try sampleRun().json().utf8)
    let object = try #require(try JSONSerialization.jsonObject(with: data) as? [String: Any])
    let workloads = try #require(object["workloads"] as? [[String: Any]])
    #expect(workloads[0]["allocations"] as? Int == 0)
    #expect(workloads[1].keys.sorted() == ["figures", "name"])
    #expect(try JSONDecoder().decode(RunResults.self, from: data) == sampleRun())
  }

  @Test func aStepTooShortForTheClockHasNoRate() throws {
    var result = WorkloadResult(name: "a")
    try result.add(Samples(times: [.zero]), nodes: 8)
    #expect(result.medianMicroseconds == 0)
    #expect(result.nodesPerSecond == nil)
  }

  @Test func refusesMeasurementsThatWouldBeLost() throws {
    var result = WorkloadResult(name: "a")
    #expect(throws: BenchmarkError("no samples were recorded")) {
      try result.add(Samples(times: []), nodes: nil)
    }
    #expect(throws: BenchmarkError("the figure 'x' is inf")) {
      try result.setFigure("x", to: .infinity)
    }
    try result.add(Samples(times: [.seconds(1)]), nodes: nil)
    try result.setFigure("x", to: 1)
    let before = result
    #expect(throws: BenchmarkError.self) { try result.add(Samples(times: [.zero]), nodes: nil) }
    #expect(throws: BenchmarkError.self) { try result.setFigure("x", to: 2) }
    #expect(result == before)
  }
}
