/// Repeats one operation, of which only `step` is timed and counted.
package struct Sampler<Input> {
  /// Steps before counting starts, in which reused buffers reach their size.
  static var settlingSteps: Int { 4 }
  /// The fewest steps behind any median.
  static var minimumSamples: Int { 9 }
  /// The same as the React yardstick's.
  static var longestWarmUp: Duration { .milliseconds(400) }
  /// Keeps the memory for the times of a very short step bounded.
  static var mostSamples: Int { 2_000_000 }

  private let prepare: () throws -> Input
  private let step: (Input) throws -> Void
  private let check: (Input) throws -> Void

  package init(
    prepare: @escaping () throws -> Input, step: @escaping (Input) throws -> Void,
    check: @escaping (Input) throws -> Void
  ) {
    self.prepare = prepare
    self.step = step
    self.check = check
  }

  /// Warms up, and then times steps for `duration`.
  package func times(for duration: Duration, now: () -> Duration) throws -> [Duration] {
    func sample(for duration: Duration, atLeast minimum: Int) throws -> [Duration] {
      var times: [Duration] = []
      let deadline: Duration = now() + duration
      while times.count < minimum || (now() < deadline && times.count < Self.mostSamples) {
        let (start, end): (Duration, Duration) = try run(reading: now)
        times.append(end - start)
      }
      return times
    }
    _ = try sample(for: min(duration, Self.longestWarmUp), atLeast: Self.settlingSteps)
    return try sample(for: duration, atLeast: Self.minimumSamples)
  }

  /// Reads `meter` around a fixed number of steps, so that counts do not depend on the machine.
  ///
  /// - Returns: For any part of a reading, the median of how far it moved during a step.
  package func counts<Reading>(
    reading meter: () -> Reading
  ) throws -> (_ part: (Reading) -> Int?) -> Int? {
    let readings: [(start: Reading, end: Reading)] =
      try (0..<Self.settlingSteps + Self.minimumSamples).map { _ in try run(reading: meter) }
    return { part in
      let changes: [Int] = readings.dropFirst(Self.settlingSteps).compactMap { start, end in
        part(start).flatMap { start in part(end).map { $0 - start } }
      }
      return changes.isEmpty ? nil : changes.sorted().percentile(50)
    }
  }

  private func run<Reading>(reading meter: () -> Reading) throws -> (Reading, Reading) {
    let input: Input = try prepare()
    let start: Reading = meter()
    try step(input)
    let end: Reading = meter()
    try check(input)
    return (start, end)
  }
}
