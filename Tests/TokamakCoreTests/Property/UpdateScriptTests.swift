import Testing
import TokamakTestSupport

/// Scripts as the shrinker printed them.
struct UpdateScriptTests {
  @Test func aSwapMovesTheChildWithFewerHosts() throws {
    let script: [UpdateStep] = [
      .flush(
        [
          .render(
            Blueprint(
              kind: .box,
              children: [
                Blueprint(kind: .leaf, label: 1, key: .number(7)),
                Blueprint(
                  kind: .reader,
                  label: 18,
                  key: .text("6"),
                  children: [Blueprint(kind: .leaf, label: 19)]
                ),
              ]
            )
          )
        ]
      ),
      .flush(
        [
          .render(
            Blueprint(
              kind: .box,
              children: [
                Blueprint(
                  kind: .reader,
                  label: 18,
                  key: .text("6"),
                  children: [Blueprint(kind: .leaf, label: 19)]
                ),
                Blueprint(kind: .leaf, label: 1, key: .number(7)),
              ]
            )
          )
        ]
      ),
    ]
    #expect(Simulation.replay(script) == [])
    try expectPasted(script, of: Simulation.self)
  }
}
