import Foundation

/// A confidence interval for the ratio of new times to old ones.
///
/// It inverts Wilcoxon's signed-rank test on the logarithms of paired ratios. That assumes no shape
/// of the noise, and a few disturbed rounds cannot widen it much, as they would a t-interval.
struct RatioInterval: Equatable {
  let low: Double
  let estimate: Double
  let high: Double

  /// `risk` is the chance that the true ratio is below `low`, and also that it is above `high`.
  /// Nil if there are too few ratios for so small a risk.
  init?(ratios: [Double], risk: Double) {
    guard let trimmed = Self.trimmed(pairs: ratios.count, risk: risk) else { return nil }
    let logs: [Double] = ratios.map { log($0) }
    let means: [Double] = logs.indices.flatMap { first in
      logs[first...].map { exp((logs[first] + $0) / 2) }
    }.sorted()
    (low, high) = (means[trimmed], means[means.count - 1 - trimmed])
    estimate = means.percentile(50)
  }

  /// The largest rank sum that chance stays at or below with a probability of at most `risk`.
  static func trimmed(pairs: Int, risk: Double) -> Int? {
    var chances: [Double] = [1]
    for rank in stride(from: 1, through: pairs, by: 1) {
      let padding: [Double] = Array(repeating: 0, count: rank)
      chances = zip(chances + padding, padding + chances).map { ($0 + $1) / 2 }
    }
    var total: Double = 0
    let count: Int = chances.prefix {
      total += $0
      return total <= risk
    }.count
    return count == 0 ? nil : count - 1
  }
}
