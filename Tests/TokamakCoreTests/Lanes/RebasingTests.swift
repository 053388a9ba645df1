import Testing
import TokamakCore
import TokamakTestSupport

struct RebasingTests {
  @Test func anUrgentUpdateIsReplayedAfterTheTransitionBeforeIt() throws {
    let screen = try SlowScreen(1)
    withLane(.transition) { screen.state.set { $0 + 1 } }
    withLane(.immediate) { screen.state.set { $0 * 2 } }
    #expect(try screen.commits() == "c:2 c:4")
  }

  @Test func anUrgentUpdateBeforeATransitionAppliesOnce() throws {
    let screen = try SlowScreen(1)
    withLane(.immediate) { screen.state.set { $0 * 2 } }
    withLane(.transition) { screen.state.set { $0 + 1 } }
    #expect(try screen.commits() == "c:2 c:3")
  }

  @Test func anUrgentUpdateIsReplayedOnATransitionsValue() throws {
    let screen = try SlowScreen(0)
    withLane(.transition) { screen.state.set(10) }
    withLane(.immediate) { screen.state.set { $0 += 1 } }
    #expect(try screen.commits() == "c:1 c:11")
  }

  @Test(arguments: [
    ("ABCD", [Lane.immediate, .transition, .immediate, .transition], "c:AC c:ABCD"),
    ("TDS", [.transition, .normal, .immediate], "c:S c:DS c:TDS"),
    ("abcde", [.idle, .transition, .normal, .input, .immediate], "c:e c:de c:cde c:bcde c:abcde"),
  ])
  func lanesCommitByUrgencyAndEndInTheOrderIssued(text: String, lanes: [Lane], commits: String)
    throws
  {
    let screen = try SlowScreen("")
    for (letter, lane) in zip(text, lanes) { screen.append(String(letter), in: lane) }
    #expect(try screen.commits() == commits)
  }

  @Test func anUrgentRendersOwnSetSurvivesTheRebase() throws {
    let (count, trigger, log) = (StateProbe(0), StateProbe(false), EventLog())
    let fixture = try Fixture(
      component { hooks in
        let value = count.read(hooks)
        if trigger.read(hooks) {
          trigger.state.set(false)
          count.state.set { $0 + 1 }
        }
        hooks.layoutEffect(value) { log.add("c:\(value)") }
        return Null.node()
      })
    withLane(.transition) { count.state.set { $0 + 10 } }
    withLane(.immediate) { trigger.state.set(true) }
    try fixture.runTurns()
    #expect(log.take() == "c:0 c:1 c:11")
  }

  @Test func rootRenderHasALaneToo() throws {
    let (fixture, log) = (Fixture(), EventLog())
    fixture.renderer.onCommit = { log.add($0.outline) }
    withLane(.immediate) { fixture.root.render(Leaf.node("now")) }
    withLane(.transition) { fixture.root.render(Leaf.node("later")) }
    try fixture.runTurns()
    #expect(log.take() == "now later")
  }

  @Test func anIdleRootHoldsNoUpdatesAndQueuesNoTurn() throws {
    let (screen, lifetimes) = (try SlowScreen(0, slowChildren: 3), LifetimeCounter())
    for lane in [Lane.idle, .immediate, .transition, .normal, .input] {
      withLane(lane) { screen.state.set { [token = lifetimes.token(1)] in $0 + token.number } }
      try screen.fixture.runTurn()
    }
    #expect(try screen.commits().hasSuffix("c:5"))
    #expect(lifetimes.liveCount == 0)
    #expect(!screen.fixture.scheduler.runNext())
  }
}
