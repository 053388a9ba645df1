import Testing
import TokamakCore
import TokamakTestSupport

struct ConcurrentPropertyTests {
  @Test(arguments: 0..<UInt64(16), [false, true])
  func everyCommitIsConsistentAndNothingIsLost(seed: UInt64, hasFailures: Bool) throws {
    try StepGenerator.record(seed: seed, hasFailures: hasFailures, actions: 150).check(seed: seed)
  }

  @Test(arguments: 0..<UInt64(8), [false, true])
  func resumingGivesWhatStartingOverDoes(seed: UInt64, hasFailures: Bool) throws {
    try TwinSimulation.record(seed: seed, hasFailures: hasFailures, actions: 120).check(seed: seed)
  }

  @Test(arguments: 0..<UInt64(4), [false, true])
  func aProfilerChangesNothingAndMissesNothing(seed: UInt64, hasFailures: Bool) throws {
    let script = StepGenerator.record(seed: seed, hasFailures: hasFailures, actions: 120).script
    let (plain, watched, profiler) = (ConcurrentSimulation(), ConcurrentSimulation(), Profiler())
    watched.root?.profiler = profiler
    for step in script { for simulation in [plain, watched] { simulation.perform(step) } }
    #expect(watched.faults.isEmpty && watched.history.map(\.hosts) == plain.history.map(\.hosts))
    #expect(watched.history.map(\.effects) == plain.history.map(\.effects))

    let renders = try #require(watched.root?.renderCount)
    #expect(renders == plain.root?.renderCount)
    // That hands over the tries of lanes that still wait.
    watched.root?.profiler = nil
    watched.interrupt()
    let totals = profiler.profile.totals.filter { !$0.component.hasPrefix("ForEach") }
    #expect(totals.map(\.renders).reduce(0, +) == renders)
    for simulation in [plain, watched] { simulation.finish() }
    #expect(watched.faults.isEmpty && plain.faults.isEmpty)
    #expect(profiler.profile.commits.allSatisfy { $0.renders.first?.depth ?? 0 == 0 })
  }

  @Test(arguments: 0..<UInt64(4))
  func whatTheShrinkerTriesIsValid(seed: UInt64) {
    let script = StepGenerator.record(seed: seed, hasFailures: true, actions: 80).script
    expectValidCandidates(of: ConcurrentSimulation.self, from: script, seed: seed)
  }
}
