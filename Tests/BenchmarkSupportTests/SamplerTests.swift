import Testing

@testable import BenchmarkSupport

/// A machine on which every phase of a trial has a known cost.
private final class Machine {
  var time = Duration.zero
  var allocations = 0
  var steps = 0
  var failingStep: Int?

  func measure(for duration: Duration, countsAllocations: Bool = true) throws -> Samples {
    let trial = Trial<Int>(
      prepare: {
        self.spend(milliseconds: 5, allocations: 100)
        return self.steps + 1
      },
      step: { number in
        self.spend(milliseconds: 2, allocations: 3)
        self.steps = number
      },
      check: { number in
        self.spend(milliseconds: 3, allocations: 1_000)
        if number == self.failingStep { throw BenchmarkError("wrong") }
        return number
      })
    let counter: (() -> Int)? = countsAllocations ? { self.allocations } : nil
    return try Sampler(duration: duration, now: { self.time }, allocationCount: counter)
      .measure(trial)
  }

  private func spend(milliseconds: Int, allocations: Int) {
    time += .milliseconds(milliseconds)
    self.allocations += allocations
  }
}

struct SamplerTests {
  @Test func measuresOnlyTheStep() throws {
    let samples = try Machine().measure(for: .seconds(1))
    #expect(samples.times == Array(repeating: .milliseconds(2), count: 100))
    #expect(samples.allocations == Array(repeating: 3, count: 9))
  }

  @Test func warmsUpBeforeTiming() throws {
    let machine = Machine()
    _ = try machine.measure(for: .seconds(1))
    #expect(machine.steps == 4 + 9 + 40 + 100)
  }

  @Test func takesEnoughSamplesOfASlowStep() throws {
    #expect(try Machine().measure(for: .microseconds(1)).times.count == 9)
  }

  @Test(arguments: [Duration.milliseconds(1), .seconds(3)])
  func countsTheSameStepsWhateverTheDuration(duration: Duration) throws {
    #expect(try Machine().measure(for: duration).hostCalls == Array(5...13))
  }

  @Test func givesNoAllocationsWithoutACounter() throws {
    #expect(try Machine().measure(for: .seconds(1), countsAllocations: false).allocations == [])
  }

  @Test(arguments: [1, 10, 30, 153])
  func aFailedCheckInAnyPhaseEndsTheMeasurement(step: Int) {
    let machine = Machine()
    machine.failingStep = step
    #expect(throws: BenchmarkError("wrong")) { try machine.measure(for: .seconds(1)) }
    #expect(machine.steps == step)
  }
}
