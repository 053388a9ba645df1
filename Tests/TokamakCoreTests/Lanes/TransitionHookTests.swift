import Testing
import TokamakCore
import TokamakTestSupport

struct TransitionHookTests {
  let log = EventLog()

  @Test func aTransitionIsPendingUntilItsSetsCommit() throws {
    let count = StateProbe(0)
    var transition: Transition?
    let fixture = try Fixture(
      hooksOnly { hooks in
        let (value, current) = (count.read(hooks), hooks.transition())
        transition = current
        hooks.layoutEffect { log.add("c:\(value)\(current.isPending ? "?" : "")") }
      })
    transition?.start { count.state.set(1) }
    try fixture.runTurns()
    #expect(log.take() == "c:0 c:0? c:1")
  }

  @Test func aDeferredValueMountsWithTheLastPass() throws {
    _ = try Fixture(
      hooksOnly { hooks in
        let count = hooks.state(0)
        if count.value == 0 { count.set(1) }
        let late = hooks.deferred(count.value)
        hooks.layoutEffect { log.add("\(late)") }
      })
    #expect(log.take() == "1")
  }

  @Test func aDeferredValueLagsAndSkipsValuesInBetween() throws {
    let text = StateProbe("a")
    let fixture = try Fixture(
      hooksOnly { hooks in
        let now = text.read(hooks)
        let late = hooks.deferred(now)
        hooks.layoutEffect { log.add("\(now)/\(late)") }
      })
    try fixture.runTurns()
    text.state.set("b")
    try fixture.runTurn()
    text.state.set("c")
    try fixture.runTurns()
    withLane(.transition) { text.state.set("d") }
    try fixture.runTurns()
    #expect(log.take() == "a/a b/a c/a c/c d/d")
  }
}
