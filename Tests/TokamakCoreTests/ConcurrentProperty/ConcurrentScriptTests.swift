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

  /// The retry changes nothing on screen, but it parks the inner boundary, which is then revealed
  /// together with the outer.
  @Test func aRetryInsideHiddenContentHappensOnBothTwins() {
    let script: [ConcurrentStep] = [
      .mount(.normal),
      .edit(
        .normal,
        [EditRequest(change: .insert(ChildSpec(key: 1, catchesSuspensions: true), at: 0))]
      ),
      .edit(.normal, [EditRequest(branch: 1, change: .insert(ChildSpec(key: 13), at: 0))]),
      .edit(.normal, [EditRequest(branch: 1, change: .insert(ChildSpec(key: 35), at: 0))]),
      .edit(
        .normal,
        [
          EditRequest(
            branch: 35,
            change: .insert(ChildSpec(key: 44, catchesSuspensions: true), at: 0)
          )
        ]
      ),
      .edit(.normal, [EditRequest(branch: 44, change: .wait(resource: 57))]),
      .edit(.normal, [EditRequest(branch: 13, change: .wait(resource: 58))]),
      .resolve(resource: 57),
      .turns(1),
      .resolve(resource: 58),
      .edit(.normal, [EditRequest(change: .reverse)]),
    ]
    #expect(TwinSimulation.replay(script) == [])
  }
}
