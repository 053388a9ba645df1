import Testing
import TokamakTestSupport

/// Scripts as the shrinker printed them.
struct ConcurrentScriptTests {
  @Test func aCommittedEditSurvivesRebasing() throws {
    let script: [ConcurrentStep] = [
      .mount(.normal),
      .flush,
      .edit(.normal, [EditRequest(change: .reverse)]),
      .edit(.immediate, [EditRequest(change: .reverse)]),
      .flush,
    ]
    #expect(ConcurrentSimulation.replay(script) == [])
    try expectPasted(script, of: ConcurrentSimulation.self)
  }

  @Test func aTransitionSuspendsBelowNestedBoundaries() throws {
    let script: [ConcurrentStep] = [
      .mount(.normal),
      .flush,
      .edit(
        .normal,
        [
          EditRequest(
            change: .insert(
              ChildSpec(key: 37, catchesErrors: true, catchesSuspensions: true),
              at: 0
            )
          )
        ]
      ),
      .flush,
      .edit(
        .normal,
        [
          EditRequest(
            branch: 37,
            change: .insert(ChildSpec(key: 38, catchesSuspensions: true), at: 0)
          )
        ]
      ),
      .flush,
      .edit(
        .transition,
        [EditRequest(branch: 38, change: .insert(ChildSpec(key: 54, gate: 55), at: 0))]
      ),
      .flush,
    ]
    #expect(ConcurrentSimulation.replay(script) == [])
    try expectPasted(script, of: ConcurrentSimulation.self)
  }
}
