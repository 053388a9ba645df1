import Foundation
import Testing
import TokamakCore
import TokamakTestSupport

/// Counts the renders of rows, each of which takes a millisecond.
private final class Meter: Equatable {
  let fixture = Fixture()
  let theme = Context(default: 0)
  let store = Store([0, 0])
  var renders = 0
  var states: [Int: State<Int>] = [:]

  static func == (lhs: Meter, rhs: Meter) -> Bool { lhs === rhs }

  /// Runs turns, and calls `tick` at 60 Hz, until the screen shows `text`.
  func time(until text: String, tick: () -> Void) throws -> Duration {
    let (start, period) = (fixture.scheduler.now, Duration.seconds(1) / 60)
    var due = start + period
    renders = 0
    while !fixture.outline.contains(text), fixture.scheduler.runNext() {
      guard fixture.scheduler.now >= due else { continue }
      due += period
      tick()
    }
    try fixture.runTurn()
    return fixture.scheduler.now - start
  }
}

private struct Row: LeafComponent {
  struct Props: Equatable {
    let meter: Meter
    let index: Int
    let query: String
    var action: Handler<()>?
  }

  static func render(props: Props, hooks: Hooks) -> AnyNode {
    let meter = props.meter
    meter.renders += 1
    meter.fixture.scheduler.advance(by: .milliseconds(1))
    let own = hooks.state(0)
    meter.states[props.index] = own
    let extra =
      props.index == 1
      // tokamak-ignore: hook-order
      ? hooks.context(meter.theme) : props.index == 2 ? hooks.select(meter.store) { $0[0] } : 0
    return Leaf.node("\(props.query)\(own.value + extra)")
  }
}

private struct Rows: PureLeafComponent {
  struct Props: Equatable {
    let meter: Meter
    let query: String
    var count = 300
  }

  static func render(props: Props) -> AnyNode {
    // Each render makes other handlers, so the rows are kept only if this one is.
    let action = Handler<()> {}
    return Fragment.node(
      (0..<(props.query.isEmpty ? 0 : props.count)).map {
        Row.node(.init(meter: props.meter, index: $0, query: props.query, action: action))
      })
  }
}

@Suite(.unmounting) struct ResumingTests {
  enum Layout: CaseIterable {
    case clockBeside, clockAbove, rowsInClock, newHostBetween, clockInContext, insideBoundaries
  }

  private let meter = Meter()
  private let clock = StateProbe(0)
  private let query = StateProbe("")

  private func app(_ layout: Layout) -> AnyNode {
    func rows(_ query: String) -> AnyNode { Rows.node(.init(meter: meter, query: query)) }
    if layout == .clockBeside {
      return Fragment.node([clock.node { Leaf.node("\($0)") }, query.node(rows)])
    }
    let unread = Context(default: 0)
    return component { hooks in
      let (time, text) = (clock.read(hooks), query.read(hooks))
      let action = hooks.handler(text) { (_: ()) in }
      let list: AnyNode =
        switch layout {
        case .rowsInClock:
          Fragment.node(
            (0..<(text.isEmpty ? 0 : 300)).map {
              Row.node(.init(meter: meter, index: $0, query: text, action: action)).key($0)
            })
        case .newHostBetween:
          text.isEmpty ? Null.node() : Box.node("box", meter.theme.provider(0, rows(text)))
        case .clockInContext: unread.provider(time, rows(text))
        case .insideBoundaries: caught(Suspense.node(rows(text), fallback: Null.node()))
        default: rows(text)
        }
      return Fragment.node([Leaf.node("\(time)"), list])
    }
  }

  @Test(arguments: Layout.allCases, ["", "old"])
  func aTransitionBesideAClockRendersEachRowOnce(layout: Layout, before: String) throws {
    try meter.fixture.render(app(layout))
    query.state.set(before)
    try meter.fixture.flush()
    withLane(.transition) { query.state.set("new") }
    var ticks = 0
    let time = try meter.time(until: "new") {
      ticks += 1
      clock.state.set(ticks)
    }
    #expect(meter.renders == 300)
    #expect(time == .milliseconds(300))
    #expect(ticks >= 17 && meter.fixture.outline.hasPrefix("\(ticks),"))
    #expect(meter.fixture.outline.components(separatedBy: "new0").count == 301)
  }

  /// Pauses a transition after three of five rows, interrupts it, and counts the renders after
  /// that.
  private func renders(before: String, after interrupt: () -> Void) throws -> Int {
    try meter.fixture.render(
      component { hooks in
        let (time, text) = (clock.read(hooks), query.read(hooks))
        return meter.theme.provider(time, Rows.node(.init(meter: meter, query: text, count: 5)))
      })
    query.state.set(before)
    try meter.fixture.flush()
    withLane(.transition) { query.state.set("q") }
    meter.renders = 0
    while meter.renders < 3 { try meter.fixture.runTurn() }
    interrupt()
    try meter.fixture.root.flushUrgent()
    meter.renders = 0
    try meter.fixture.runTurns()
    return meter.renders
  }

  @Test(arguments: ["", "old"])
  func onlyTheReaderOfAChangedContextRendersAgain(before: String) throws {
    #expect(try renders(before: before) { clock.state.set(7) } == 3)
    #expect(meter.fixture.outline == "q0,q7,q0,q0,q0")
  }

  @Test func onlyTheRowWhoseStateChangedRendersAgain() throws {
    #expect(try renders(before: "old") { meter.states[0]?.set(7) } == 3)
    #expect(meter.fixture.outline == "q7,q0,q0,q0,q0")
  }

  @Test(arguments: ["", "old"], [0, 1])
  func aReaderRendersAgainOnlyIfItsSelectionChanged(before: String, part: Int) throws {
    let count = try renders(before: before) {
      meter.store.update { $0[part] = 7 }
      withLane(.input) { clock.state.set(0) }
    }
    #expect(count == (part == 0 ? 3 : 2))
    #expect(meter.fixture.outline == "q0,q0,q\(part == 0 ? 7 : 0),q0,q0")
  }

  @Test(arguments: ["", "old"])
  func rowsWithOtherPropsAllRenderAgain(before: String) throws {
    #expect(try renders(before: before) { query.state.set { $0 + "!" } } == 5)
    #expect(meter.fixture.outline == "q!0,q!0,q!0,q!0,q!0")
  }

  @Test func aSetOnARowThatHasYetToMountIsNotLost() throws {
    _ = try renders(before: "") { meter.states[0]?.set(7) }
    #expect(meter.fixture.outline == "q7,q0,q0,q0,q0")
  }

  @Test func workSurvivesAnInterruptionOfTheResumeItself() throws {
    try meter.fixture.render(
      component { hooks in
        meter.fixture.scheduler.advance(by: .milliseconds(1))
        _ = clock.read(hooks)
        return Rows.node(.init(meter: meter, query: query.read(hooks), count: 10))
      })
    withLane(.transition) { query.state.set("q") }
    while meter.renders < 8 { try meter.fixture.runTurn() }
    for tick in 1...10 {
      clock.state.set(tick)
      // The urgent render, and a slice that ends after the component above the rows.
      for _ in 0..<2 { try meter.fixture.runTurn() }
    }
    #expect(meter.renders == 8)
    try meter.fixture.runTurns()
    #expect(meter.renders == 10 && meter.fixture.renderer.liveCount == 10)
  }

  @Test func idleWorkOutlastsATransition() throws {
    let other = StateProbe("")
    try meter.fixture.render(
      Fragment.node(
        [query, other].map { $0.node { Rows.node(.init(meter: meter, query: $0, count: 4)) } }))
    withLane(.idle) { query.state.set("i") }
    while meter.renders < 3 { try meter.fixture.runTurn() }
    withLane(.transition) { other.state.set("t") }
    try meter.fixture.runTurns()
    #expect(meter.renders == 8 && meter.fixture.renderer.liveCount == 8)
  }

  @Test func flushUrgentLeavesATransitionWhereItIs() throws {
    try meter.fixture.render(app(.clockAbove))
    withLane(.transition) { query.state.set("new") }
    for (lane, time) in [(Lane.immediate, 1), (.input, 2), (.normal, 3)] {
      try meter.fixture.runTurn()
      let renders = meter.renders
      withLane(lane) { clock.state.set(time) }
      try meter.fixture.root.flushUrgent()
      #expect(meter.fixture.outline == "\(time)" && meter.renders == renders)
    }
    try meter.fixture.runTurns()
    #expect(meter.renders == 300 && meter.fixture.renderer.liveCount == 301)
  }

  @Test func flushUrgentFinishesWhatEffectsSetAndThrowsWhatNothingCaught() throws {
    meter.fixture.root.render(
      component { hooks in
        let count = hooks.state(0)
        hooks.effect { if count.value < 3 { count.set(count.value + 1) } }
        return Leaf.node("\(count.value)")
      })
    try meter.fixture.root.flushUrgent()
    #expect(meter.fixture.outline == "3")
    meter.fixture.root.render(failing())
    #expect(throws: Broken()) { try meter.fixture.root.flushUrgent() }
  }
}
