import Testing
import TokamakTestSupport

struct RandomUpdateTests {
  @Test(arguments: 0..<UInt64(60))
  func randomUpdatesAgreeWithTheModelAndAFreshMount(seed: UInt64) throws {
    try ActionGenerator.record(seed: seed, batches: 40).check(seed: seed)
  }

  @Test(arguments: 0..<UInt64(4))
  func whatTheShrinkerTriesIsValid(seed: UInt64) {
    let script = ActionGenerator.record(seed: seed, batches: 6).script
    expectValidCandidates(of: Simulation.self, from: script, seed: seed)
  }
}
