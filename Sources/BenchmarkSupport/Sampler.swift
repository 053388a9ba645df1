/// One operation to measure. Only `step` is timed and counted.
package struct Trial<Input> {
  let prepare: () throws -> Input
  let step: (Input) throws -> Void
  /// Throws if the step went wrong. Returns its host calls, when they are known.
  let check: (Input) throws -> Int?

  package init(
    prepare: @escaping () throws -> Input,
    step: @escaping (Input) throws -> Void,
    check: @escaping (Input) throws -> Int?
  ) {
    self.prepare = prepare
    self.step = step
    self.check = check
  }

  /// Runs once, and returns how far `meter` moved during the step.
  fileprivate func run<Reading: AdditiveArithmetic>(
    reading meter: () -> Reading
  ) throws -> (cost: Reading, hostCalls: Int?) {
    let input: Input = try prepare()
    let start: Reading = meter()
    try step(input)
    let end: Reading = meter()
    return (end - start, try check(input))
  }
}

/// Readings of single steps. A metric that was not read has none.
package struct Samples {
  let times: [Duration]
  let allocations: [Int]
  let hostCalls: [Int]

  package init(times: [Duration], allocations: [Int] = [], hostCalls: [Int] = []) {
    self.times = times
    self.allocations = allocations
    self.hostCalls = hostCalls
  }
}

/// Repeats a trial: first to count, then to warm up, then to time.
///
/// Counting comes first and takes a fixed number of steps, so the counts do not depend on the speed
/// of the machine. It is apart from timing because reading the allocator empties its caches.
package struct Sampler {
  /// Steps before counting starts, in which reused buffers reach their size.
  static let settlingSteps: Int = 4
  /// The fewest steps behind any median.
  static let minimumSamples: Int = 9
  /// The same as the React yardstick's.
  static let longestWarmUp: Duration = .milliseconds(400)

  private let duration: Duration
  private let now: () -> Duration
  private let allocationCount: (() -> Int)?

  /// - Parameter allocationCount: A running total that reading does not change; nil if unknown.
  package init(duration: Duration, now: @escaping () -> Duration, allocationCount: (() -> Int)?) {
    self.duration = duration
    self.now = now
    self.allocationCount = allocationCount
  }

  package func measure<Input>(_ trial: Trial<Input>) throws -> Samples {
    _ = try times(of: trial, for: .zero, atLeast: Self.settlingSteps)
    let counts: [(cost: Int, hostCalls: Int?)] = try (0..<Self.minimumSamples).map { _ in
      try trial.run(reading: allocationCount ?? { 0 })
    }
    _ = try times(of: trial, for: min(duration, Self.longestWarmUp), atLeast: 0)
    return Samples(
      times: try times(of: trial, for: duration, atLeast: Self.minimumSamples),
      allocations: allocationCount == nil ? [] : counts.map(\.cost),
      hostCalls: counts.compactMap(\.hostCalls))
  }

  private func times<Input>(
    of trial: Trial<Input>, for duration: Duration, atLeast minimum: Int
  ) throws -> [Duration] {
    var times: [Duration] = []
    let deadline: Duration = now() + duration
    while times.count < minimum || now() < deadline {
      times.append(try trial.run(reading: now).cost)
    }
    return times
  }
}
