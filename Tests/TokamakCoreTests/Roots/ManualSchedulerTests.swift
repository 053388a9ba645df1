import Testing
import TokamakCore
import TokamakTestSupport

struct ManualSchedulerTests {
  let scheduler = ManualScheduler()
  let log = EventLog()

  @Test func turnsRunOneAtATimeInOrder() {
    for name in ["a", "b"] { scheduler.enqueue { [log] in log.add(name) } }
    #expect(log.take() == "")
    for name in ["a", "b"] {
      #expect(scheduler.runNext())
      #expect(log.take() == name)
    }
    #expect(!scheduler.runNext())
  }

  @Test func runAllIncludesTheTurnsThatTurnsEnqueue() {
    scheduler.enqueue { [scheduler, log] in
      scheduler.enqueue { log.add("c") }
      log.add("a")
    }
    scheduler.enqueue { [log] in log.add("b") }
    scheduler.runAll()
    #expect(log.take() == "a b c")
  }

  @Test func onlyAdvanceMovesTheClockAndItRunsNoTurn() {
    let start = scheduler.now
    scheduler.enqueue { [log] in log.add("turn") }
    scheduler.advance(by: .milliseconds(5))
    scheduler.advance(by: .seconds(1))
    #expect(log.take() == "")
    scheduler.runAll()
    #expect(scheduler.now - start == .milliseconds(1_005))
  }

  @Test func aFinishedTurnIsReleased() {
    let lifetimes = LifetimeCounter()
    for _ in 0..<2 { scheduler.enqueue { [token = lifetimes.token()] in _ = token } }
    #expect(scheduler.runNext())
    #expect(lifetimes.liveCount == 1)
  }

  @Test func anotherEventLoopCanDriveARoot() {
    struct Loop: Scheduler {
      let turns = Recorder<@Sendable () -> Void>()
      var now: Duration { .zero }
      func enqueue(_ turn: @escaping @Sendable () -> Void) { turns.add(turn) }
    }
    let loop = Loop()
    let renderer = ModelRenderer()
    var root: Root<ModelRenderer>? = Root(renderer: renderer, scheduler: loop)
    root?.render(Leaf.node("a"))
    #expect(renderer.outline == "")
    for turn in loop.turns.drain() { turn() }
    // This loop cannot tell whether the caller is on it, so the teardown takes a turn too.
    root = nil
    #expect(renderer.outline == "a")
    for turn in loop.turns.drain() { turn() }
    #expect(renderer.outline == "")
  }
}
