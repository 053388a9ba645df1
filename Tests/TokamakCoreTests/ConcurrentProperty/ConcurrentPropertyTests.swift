import Foundation
import Testing
import TokamakCore

struct ConcurrentPropertyTests {
  /// `make soak` names its seeds as `FIRST COUNT`.
  static let soakSeeds: Range<UInt64>? = ProcessInfo.processInfo.environment["SOAK_SEEDS"].map {
    let numbers = $0.split(separator: " ").map { UInt64($0)! }
    return numbers[0]..<numbers[0] + numbers[1]
  }

  @Test(arguments: 0..<UInt64(40), [false, true])
  func everyCommitIsConsistentAndNothingIsLost(seed: UInt64, hasFailures: Bool) {
    #expect(ConcurrentSimulation(seed: seed, hasFailures: hasFailures).run(steps: 150) == [])
  }

  @Test(.enabled(if: soakSeeds != nil))
  func soak() throws {
    for seed in try #require(Self.soakSeeds) {
      // Before the run, so that a crash names its seed too.
      printToStandardError("seed \(seed)")
      let simulation = ConcurrentSimulation(seed: seed, hasFailures: seed % 4 != 0)
      try #require(simulation.run(steps: 200) == [])
    }
  }
}
