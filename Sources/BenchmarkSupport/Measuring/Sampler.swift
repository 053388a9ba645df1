/// Repeats a round, of which only the step is timed and counted.
package struct Sampler {
  /// Steps before counting starts, in which reused buffers reach their size.
  private static var settlingSteps: Int { 4 }
  /// The fewest steps behind any median.
  private static var minimumSamples: Int { 9 }
  /// The same as the React yardstick's.
  private static var longestWarmUp: Duration { .milliseconds(400) }
  /// Keeps the memory for the times of a very short step bounded.
  private static var mostSamples: Int { 2_000_000 }

  /// A fixed number, so that counts do not depend on the machine.
  static var countedSteps: Range<Int> { settlingSteps..<settlingSteps + minimumSamples }

  private let round: any Round

  package init(_ round: any Round) { self.round = round }

  /// Warms up, and then times steps for `duration`.
  package func times(for duration: Duration, now: @escaping () -> Duration) throws -> [Duration] {
    func sample(for duration: Duration, atLeast minimum: Int) throws -> [Duration] {
      var times: [Duration] = []
      let deadline: Duration = now() + duration
      while times.count < minimum || (now() < deadline && times.count < Self.mostSamples) {
        let (start, end): (Duration, Duration) = try round.run(reading: now)
        times.append(end - start)
      }
      return times
    }
    _ = try sample(for: min(duration, Self.longestWarmUp), atLeast: Self.settlingSteps)
    return try sample(for: duration, atLeast: Self.minimumSamples)
  }

  /// Reads `meter` around each of the counted steps.
  package func readings<Reading>(of meter: @escaping () -> Reading) throws -> [(
    start: Reading, end: Reading
  )] {
    let all: [(start: Reading, end: Reading)] =
      try (0..<Self.countedSteps.upperBound).map { _ in try round.run(reading: meter) }
    return Array(all[Self.countedSteps])
  }

  /// - Returns: For any part of a reading, the median of how far it moved during a step.
  package func counts<Reading>(
    reading meter: @escaping () -> Reading
  ) throws -> (_ part: (Reading) -> Int?) -> Int? {
    let readings: [(start: Reading, end: Reading)] = try readings(of: meter)
    return { part in
      let changes: [Int] = readings.compactMap { start, end in
        part(start).flatMap { start in part(end).map { $0 - start } }
      }
      return changes.isEmpty ? nil : changes.sorted().percentile(50)
    }
  }
}
