import Testing

@testable import BenchmarkSupport

/// A machine on which every phase has a known cost.
private final class Machine {
  var time = Duration.zero
  var steps = 0
  var failingStep: Int?

  var sampler: Sampler {
    Sampler(
      PlainRound(
        prepare: { self.time += .milliseconds(5) },
        step: {
          self.time += .milliseconds(2)
          self.steps += 1
        },
        check: {
          self.time += .milliseconds(3)
          if self.steps == self.failingStep { throw BenchmarkError("wrong") }
        }))
  }
}

struct SamplerTests {
  private let machine = Machine()

  @Test func onlyTheStepIsTimedAfterAWarmUp() throws {
    let times = try machine.sampler.times(for: .seconds(1)) { machine.time }
    #expect(times == Array(repeating: .milliseconds(2), count: 100))
    #expect(machine.steps == 40 + 100)
  }

  @Test func aSlowStepStillGetsNineSamples() throws {
    #expect(try machine.sampler.times(for: .microseconds(1)) { machine.time }.count == 9)
  }

  @Test func countsAreTheMedianOfTheFifthToThirteenthStep() throws {
    let median = try machine.sampler.counts { machine.steps }
    let (squares, absent) = (median { $0 * $0 }, median { _ in nil })
    #expect(squares == 9 * 9 - 8 * 8 && absent == nil)
  }

  @Test(arguments: [1, 40, 140])
  func aFailedCheckEndsTheMeasurement(step: Int) {
    machine.failingStep = step
    #expect(throws: BenchmarkError("wrong")) {
      try machine.sampler.times(for: .seconds(1)) { machine.time }
    }
    #expect(machine.steps == step)
  }

  @Test func percentilesAndThroughput() {
    var result = WorkloadResult(name: "a")
    result.setTimes((1...100).reversed().map { .microseconds($0) }, nodes: 51)
    #expect(
      [result.p50Microseconds, result.p90Microseconds, result.p99Microseconds] == [51, 91, 100])
    #expect(result.nodesPerSecond == 1_000_000)
  }
}
