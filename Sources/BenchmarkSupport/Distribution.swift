/// Samples, sorted once so that any percentile is a look-up.
package struct Distribution<Sample: Comparable> {
  private let sorted: [Sample]

  /// Nil when there are no samples.
  package init?(_ samples: [Sample]) {
    guard !samples.isEmpty else { return nil }
    sorted = samples.sorted()
  }

  package var count: Int { sorted.count }
  package var median: Sample { percentile(50) }

  /// The sample with `percent` of the others below it, by the rule of the React yardstick.
  package func percentile(_ percent: Int) -> Sample {
    sorted[min(count - 1, count * percent / 100)]
  }
}
