import Testing
import TokamakCore
import TokamakTestSupport

/// What a state's queue keeps, and that dropping the rest changes no value.
struct QueueTests {
  enum Obstacle: CaseIterable { case hiddenContent, starvedIdleUpdate, waitingTransition }

  @Test(arguments: Obstacle.allCases)
  func updatesBehindAnObstacleCostWhatCanStillMatter(obstacle: Obstacle) throws {
    let (fixture, lifetimes, data) = (Fixture(), LifetimeCounter(), Resource<Int>())
    let (frame, ticks) = (StateProbe<LifetimeCounter.Token?>(nil), StateProbe(0))
    let waits = StateProbe(false)
    let video = component { hooks in
      let text = "\(frame.read(hooks)?.number ?? 0) \(ticks.read(hooks))"
      if waits.read(hooks) { _ = try hooks.use(data) }
      return Leaf.node(text)
    }
    try fixture.render(Suspense.node(video, fallback: Null.node()))
    try fixture.runTurns()
    let lane: Lane = obstacle == .waitingTransition ? .transition : .normal
    if obstacle == .starvedIdleUpdate {
      withLane(.idle) {
        frame.state.set(nil)
        ticks.state.set { $0 }
      }
    } else {
      withLane(lane) { waits.state.set(true) }
    }

    var calls = 0
    for number in 1...500 {
      withLane(lane) {
        frame.state.set(lifetimes.token(number))
        ticks.state.set { (value: Int) -> Int in
          calls += 1
          return value + 1
        }
      }
      try fixture.runTurn()
    }
    #expect(lifetimes.liveCount <= 4)
    data.resolve(0)
    try fixture.runTurns()
    #expect(fixture.outline == "500 500" && calls <= 10 * 500)
  }

  /// A second state counts each lane's updates, so a commit tells which of them it has.
  @Test(arguments: 0..<UInt64(60))
  func everyCommitShowsItsUpdatesInTheOrderIssued(seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    let lanes: [Lane] = [.immediate, .normal, .transition, .idle]
    let (fixture, value, gate) = (Fixture(), StateProbe(0), StateProbe<Resource<Int>?>(nil))
    let counts = StateProbe([0, 0, 0, 0])
    var issued: [(lane: Int, ordinal: Int, apply: (Int) -> Int)] = []
    var shown: [Int] = []
    let content = component { hooks in
      let (current, seen) = (value.read(hooks), counts.read(hooks))
      fixture.scheduler.advance(by: .milliseconds(1))
      _ = try gate.read(hooks).map(hooks.use)
      hooks.layoutEffect {
        let applied = issued.filter { $0.ordinal <= seen[$0.lane] }
        #expect(current == applied.reduce(0) { $1.apply($0) })
        shown = seen
      }
      return hooksOnly { _ in }
    }
    try fixture.render(Suspense.node(content, fallback: Null.node()))

    var totals = [0, 0, 0, 0]
    let valueOdds = random.pick([2, 6, 40])
    for step in 1...200 {
      let lane = random.number(below: 4)
      totals[lane] += 1
      let isPlain = random.oneIn(valueOdds)
      let apply: (Int) -> Int = isPlain ? { _ in step } : { $0 &* 31 &+ step }
      issued.append((lane, totals[lane], apply))
      withLane(lanes[lane]) {
        if isPlain { value.state.set(step) } else { value.state.set(apply) }
        counts.state.set { $0[lane] += 1 }
        if random.oneIn(20) { gate.state.set(random.oneIn(2) ? Resource() : nil) }
      }
      for _ in 0..<random.pick([0, 0, 0, 1, 1, 4]) { try fixture.runTurn() }
    }
    gate.state.set(nil)
    try fixture.runTurns()
    #expect(shown == totals)
    try fixture.unmount()
  }
}
