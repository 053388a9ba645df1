import Testing
import TokamakTestSupport

struct ListPropertyTests {
  @Test(arguments: 0..<UInt64(12), [false, true])
  func eachRowKeepsToWhatIsItsOwn(seed: UInt64, hasLoads: Bool) async throws {
    try await onOwnThread {
      try ListSimulation.record(seed: seed, hasLoads: hasLoads, hasDuplicates: false)
        .check(seed: seed)
    }
  }

  @Test(arguments: 0..<UInt64(4), [false, true])
  func rowsWithADuplicateIDShareNothing(seed: UInt64, hasLoads: Bool) async throws {
    try await onOwnThread {
      try ListSimulation.record(seed: seed, hasLoads: hasLoads, hasDuplicates: true)
        .check(seed: seed)
    }
  }

  @Test(arguments: 0..<UInt64(4), [false, true])
  func resumingGivesWhatStartingOverDoes(seed: UInt64, hasDuplicates: Bool) async throws {
    try await onOwnThread {
      try ListTwinSimulation.record(seed: seed, hasDuplicates: hasDuplicates).check(seed: seed)
    }
  }

  @Test func twinsAgreeWhenATransitionStartsBesideALongOne() {
    let long = (1...8).map {
      ListSpec(key: $0, site: .first, rows: (0..<6).map { RowSpec(id: $0) })
    }
    let script: [ListStep] = [
      .show(.transition, long), .turns(18), .tick(.transition), .turns(1), .settle,
    ]
    #expect(ListTwinSimulation.replay(script) == [])
  }

  @Test(arguments: 0..<UInt64(4))
  func aScriptWithLoadsDoesTheSameInEveryRun(seed: UInt64) async throws {
    let script = ListStepGenerator.script(seed: seed, hasLoads: true, hasDuplicates: false)
    let histories = try await onOwnThread {
      (0..<2).map { _ in
        let simulation = ListSimulation()
        script.forEach(simulation.perform)
        simulation.finish()
        return simulation.history
      }
    }
    #expect(histories[0] == histories[1])
  }

  @Test(arguments: 0..<UInt64(2))
  func whatTheShrinkerTriesIsValid(seed: UInt64) {
    let script = ListStepGenerator.script(seed: seed, hasLoads: false, hasDuplicates: false)
    expectValidCandidates(of: ListSimulation.self, from: script, seed: seed)
  }
}
