import Testing
import TokamakCore
import TokamakTestSupport

struct SlicingTests {
  @Test(arguments: [Lane.immediate, .input, .normal])
  func anUrgentLaneFinishesInItsTurn(lane: Lane) throws {
    let screen = try SlowScreen("", slowChildren: 3)
    screen.append("U", in: lane)
    try screen.fixture.runTurn()
    #expect(screen.fixture.outline == "U,U,U")
  }

  @Test(arguments: [Lane.transition, .idle])
  func aSlicedLaneYieldsAndShowsNothingUntilItIsDone(lane: Lane) throws {
    let screen = try SlowScreen("-", slowChildren: 3)
    screen.append("T", in: lane)
    for _ in 0..<3 { #expect(try screen.fixture.runTurn() == HostCounts()) }
    #expect(screen.log.take() == "r:-T")
    try screen.fixture.runTurns()
    #expect(screen.log.take() == "c:-T")
    #expect(screen.fixture.outline == "-T,-T,-T")
  }

  @Test func theSliceCanBeSet() {
    let (scheduler, log) = (ManualScheduler(), EventLog())
    let root = Root(renderer: NullRenderer(), scheduler: scheduler, timeSlice: .milliseconds(3))
    let children = (0..<9).map { index in
      hooksOnly { _ in
        log.add("\(index)")
        scheduler.advance(by: .milliseconds(1))
      }
    }
    withLane(.transition) { root.render(Fragment.node(children)) }
    scheduler.runNext()
    #expect(log.take() == "0 1 2")
    scheduler.runNext()
    #expect(log.take() == "3 4 5")
  }

  @Test(arguments: [
    (Lane.immediate, Lane.transition), (.input, .transition), (.normal, .transition),
    (.transition, .idle),
  ])
  func anyMoreUrgentUpdateInterrupts(urgent: Lane, sliced: Lane) throws {
    let screen = try SlowScreen("", slowChildren: 3)
    screen.append("T", in: sliced)
    try screen.fixture.runTurn()
    screen.append("S", in: urgent)
    try screen.fixture.runTurns()
    #expect(screen.log.take() == "r:T r:S c:S r:TS c:TS")
  }

  @Test func aPausedRenderDoesNotSeeLaterUpdatesOfItsLane() throws {
    let screen = try SlowScreen("", slowChildren: 3)
    screen.append("A", in: .transition)
    try screen.fixture.runTurn()
    screen.append("B", in: .transition)
    #expect(try screen.commits() == "c:A c:AB")
  }

  @Test func aTransitionPendingForFiveSecondsFinishesUnsliced() throws {
    let screen = try SlowScreen("", slowChildren: 10)
    screen.append("A", in: .transition)
    screen.fixture.scheduler.advance(by: .milliseconds(4_900))
    screen.append("B", in: .transition)
    screen.append("s", in: .normal)
    try screen.fixture.runTurn()
    try screen.fixture.runTurn()
    #expect(screen.log.take() == "r:s c:s r:ABs")
    screen.fixture.scheduler.advance(by: .milliseconds(100))
    screen.append("t", in: .normal)
    try screen.fixture.runTurn()
    #expect(screen.log.take() == "r:st c:st r:ABst c:ABst")
  }

  @Test func aDroppedRenderRunsNoEffectAndItsStateIsFreed() throws {
    let (show, log, lifetimes) = (StateProbe(false), EventLog(), LifetimeCounter())
    let fixture = Fixture()
    let child = hooksOnly { hooks in
      _ = hooks.state(lazy: { lifetimes.token() })
      hooks.traceEffects("child", to: log)
      fixture.scheduler.advance(by: .milliseconds(1))
    }
    try fixture.render(show.node { $0 ? Fragment.node([child, child]) : Null.node() })
    try fixture.runTurns()
    withLane(.transition) { show.state.set(true) }
    try fixture.runTurn()
    #expect(lifetimes.liveCount == 1)
    show.state.set(false)
    try fixture.runTurns()
    #expect(log.take() == "")
    #expect(lifetimes.liveCount == 0)
    try fixture.unmount()
  }

  /// Takes a whole slice to free.
  private final class Costly {
    let (scheduler, token): (ManualScheduler, LifetimeCounter.Token)
    init(_ scheduler: ManualScheduler, _ token: LifetimeCounter.Token) {
      (self.scheduler, self.token) = (scheduler, token)
    }
    deinit { scheduler.advance(by: .milliseconds(1)) }
  }

  @Test(arguments: [true, false])
  func freeingALargeTreeDoesNotHoldUpUrgentWork(wasCommitted: Bool) throws {
    let (rows, text, lifetimes) = (StateProbe(0), StateProbe("old"), LifetimeCounter())
    let fixture = Fixture()
    let row = hooksOnly { [scheduler = fixture.scheduler] hooks in
      _ = hooks.state(lazy: { Costly(scheduler, lifetimes.token()) })
      scheduler.advance(by: .microseconds(1))
    }
    try fixture.render(
      Fragment.node([
        text.node { Leaf.node($0) }, rows.node { Fragment.node(Array(repeating: row, count: $0)) },
      ]))
    try fixture.runTurns()
    withLane(.transition) { rows.state.set(2_000) }
    _ = try wasCommitted ? fixture.runTurns() : fixture.runTurn()
    rows.state.set(0)
    try fixture.runTurn()
    text.state.set("new")
    try fixture.runTurn()
    #expect(fixture.outline == "new")
    #expect(lifetimes.liveCount > 500)
    try fixture.runTurns()
    #expect(lifetimes.liveCount == 0)
  }
}
