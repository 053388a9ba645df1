import Testing
import TokamakTestSupport

struct ConcurrentPropertyTests {
  @Test(arguments: 0..<UInt64(40), [false, true])
  func everyCommitIsConsistentAndNothingIsLost(seed: UInt64, hasFailures: Bool) throws {
    try StepGenerator.record(seed: seed, hasFailures: hasFailures, actions: 150).check(seed: seed)
  }

  @Test(arguments: 0..<UInt64(20), [false, true])
  func resumingGivesWhatStartingOverDoes(seed: UInt64, hasFailures: Bool) throws {
    try TwinSimulation.record(seed: seed, hasFailures: hasFailures, actions: 120).check(seed: seed)
  }

  @Test(arguments: 0..<UInt64(4))
  func whatTheShrinkerTriesIsValid(seed: UInt64) {
    let script = StepGenerator.record(seed: seed, hasFailures: true, actions: 80).script
    expectValidCandidates(of: ConcurrentSimulation.self, from: script, seed: seed)
  }
}
