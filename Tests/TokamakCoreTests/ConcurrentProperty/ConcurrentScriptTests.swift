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

  /// Only the transition's try reads the store. The reveal is for the retry, which is sliced.
  @Test func anInvalidationOfARenderThatIsSetAsideRevealsNothing() {
    let script: [ConcurrentStep] = [
      .mount(.normal),
      .edit(
        .normal,
        [EditRequest(change: .insert(ChildSpec(key: 23, catchesSuspensions: true), at: 0))]
      ),
      .edit(
        .normal,
        [
          EditRequest(change: .insert(ChildSpec(key: 24), at: 0)),
          EditRequest(branch: 23, change: .insert(ChildSpec(key: 25, gate: 26), at: 0)),
        ]
      ),
      .edit(
        .normal,
        [
          EditRequest(
            branch: 23,
            change: .insert(ChildSpec(key: 29, source: .otherClosures), at: 0)
          )
        ]
      ),
      .edit(
        .normal,
        [
          EditRequest(
            branch: 23,
            change: .insert(ChildSpec(key: 33, catchesErrors: true, failsAtMount: true), at: 0)
          )
        ]
      ),
      .edit(
        .transition,
        [
          EditRequest(branch: 24, change: .wait(resource: 34)),
          EditRequest(branch: 23, change: .insert(ChildSpec(key: 35), at: 0)),
        ]
      ),
      .edit(.idle, [EditRequest(change: .reverse)]),
      .edit(.normal, [EditRequest(branch: 23, change: .reverse)]),
      .edit(.normal, [EditRequest(branch: 23, change: .remove(at: 7))]),
      .turns(1),
      .turns(1),
      .turns(2),
      .resolve(resource: 26),
      .turns(2),
      .write(.otherClosures),
    ]
    #expect(TwinSimulation.replay(script) == [])
  }

  /// The idle lane renders branch 29, and commits it only after the transition has been set aside.
  @Test func aTransitionFindsAReaderThatAResumedRenderHasMounted() {
    let script: [ConcurrentStep] = [
      .mount(.normal),
      .flush,
      .edit(
        .normal,
        [
          EditRequest(
            change: .insert(ChildSpec(key: 9, catchesErrors: true, readsClock: true), at: 0)
          )
        ]
      ),
      .flush,
      .edit(.normal, [EditRequest(branch: 9, change: .insert(ChildSpec(key: 15), at: 0))]),
      .flush,
      .edit(.transition, [EditRequest(change: .reverse)]),
      .edit(.idle, [EditRequest(branch: 9, change: .fail)]),
      .edit(.normal, [EditRequest(branch: 15, change: .insert(ChildSpec(key: 19), at: 0))]),
      .edit(
        .normal,
        [EditRequest(change: .insert(ChildSpec(key: 24, catchesSuspensions: true), at: 0))]
      ),
      .turns(1),
      .edit(
        .idle,
        [EditRequest(branch: 24, change: .insert(ChildSpec(key: 29, readsClock: true), at: 0))]
      ),
      .tick(.normal),
      .turns(2),
      .turns(2),
      .tick(.transition),
      .edit(.transition, [EditRequest(branch: 19, change: .wait(resource: 37))]),
      .turns(1),
      .flush,
      .reset(boundary: 9, .normal),
      .flush,
    ]
    #expect(ConcurrentSimulation.replay(script) == [])
  }
}
