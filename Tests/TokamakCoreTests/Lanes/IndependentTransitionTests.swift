import Testing
import TokamakCore
import TokamakTestSupport

@Suite(.unmounting) struct IndependentTransitionTests {
  let fixture = Fixture()
  let log = EventLog()

  /// Shows its state, and waits for the resource of that value if there is one.
  private final class Pane {
    let value = StateProbe("-")
    var resources: [String: Resource<Int>] = [:]
    var renders = 0

    var node: AnyNode {
      component { [self] hooks in
        renders += 1
        let text = value.read(hooks)
        _ = try resources[text].map(hooks.use)
        return Leaf.node(text)
      }
    }

    func set(_ text: String, waits: Bool = false) {
      if waits { resources[text] = Resource() }
      value.state.set(text)
    }
  }

  private func mountPanes(_ count: Int) throws -> [Pane] {
    let panes = (0..<count).map { _ in Pane() }
    try fixture.render(waiting(Fragment.node(panes.map(\.node))))
    return panes
  }

  private func transition(_ body: () -> Void) throws {
    withLane(.transition, body)
    try fixture.runTurns()
  }

  @Test(arguments: [false, true])
  func oneThatWaitsHoldsUpNoOtherAndRendersNothing(flushes: Bool) throws {
    let panes = try mountPanes(101)
    try transition { panes[0].set("slow", waits: true) }
    for pane in panes { pane.renders = 0 }
    withLane(.transition) { for pane in panes.dropFirst() { pane.set("a") } }
    _ = try flushes ? fixture.flush() : fixture.runTurns()
    #expect(fixture.outline == "-" + String(repeating: ",a", count: 100))
    #expect(panes.map(\.renders) == [0] + Array(repeating: 1, count: 100))
    panes[0].resources["slow"]?.resolve(0)
    try fixture.runTurns()
    #expect(fixture.outline.hasPrefix("slow,a"))
  }

  @Test func twoFromOneEventStayApartAndOneInsideAnotherDoesNot() throws {
    let panes = try mountPanes(3)
    withLane(.immediate) {
      withLane(.transition) {
        panes[0].set("slow", waits: true)
        withLane(.normal) { withLane(.transition) { panes[1].set("inner") } }
      }
      withLane(.transition) { panes[2].set("other") }
    }
    try fixture.runTurns()
    #expect(fixture.outline == "-,-,other")
  }

  @Test func thoseThatSetOneStateCommitTogether() throws {
    let panes = try mountPanes(4)
    try transition { panes[0].set("a", waits: true) }
    try transition {
      panes[1].set("b", waits: true)
      panes[2].set("b")
    }
    try transition { panes[3].set("free") }
    try transition {
      panes[0].value.state.set { $0 }
      panes[2].value.state.set { $0 + "c" }
    }
    panes[1].resources["b"]?.resolve(0)
    try fixture.runTurns()
    #expect(fixture.outline == "-,-,-,free")
    panes[0].resources["a"]?.resolve(0)
    try fixture.runTurns()
    #expect(fixture.outline == "a,b,bc,free")
  }

  @Test func eightWaitApartAndFurtherOnesShare() throws {
    let panes = try mountPanes(12)
    for pane in panes { try transition { pane.set("x", waits: true) } }
    for index in [6, 11, 0] { panes[index].resources["x"]?.resolve(0) }
    try fixture.runTurns()
    #expect(fixture.outline == "x,-,-,-,-,-,x,-,-,-,-,-")
    try transition { panes[0].set("y") }
    #expect(fixture.outline.hasPrefix("y"))
    for pane in panes { pane.resources["x"]?.resolve(0) }
    try fixture.runTurns()
    #expect(fixture.outline == "y" + String(repeating: ",x", count: 11))
  }

  @Test func eachHookIsPendingForWhatItStarted() throws {
    let (first, second) = (Pane(), Pane())
    var hooksOfOwner: [Transition] = []
    let content = waiting(first.node, second.node)
    try fixture.render(
      component { hooks in
        hooksOfOwner = [hooks.transition(), hooks.transition()]
        let flags = hooksOfOwner.map { $0.isPending ? "?" : "." }.joined()
        return Fragment.node([Leaf.node(flags), content])
      })
    hooksOfOwner[0].start { first.set("slow", waits: true) }
    hooksOfOwner[1].start { second.set("a") }
    try fixture.runTurn()
    #expect(fixture.outline == "??,-,-")
    try fixture.runTurns()
    #expect(fixture.outline == "?.,-,a")
    hooksOfOwner[0].start { second.set("b") }
    try fixture.runTurns()
    #expect(fixture.outline == "?.,-,b")
    first.resources["slow"]?.resolve(0)
    try fixture.runTurns()
    #expect(fixture.outline == "..,slow,b")
  }

  @Test func aDeferredValueCatchesUpBesideOneThatWaits() throws {
    let (pane, text) = (Pane(), StateProbe("a"))
    try fixture.render(
      waiting(pane.node, component { Leaf.node($0.deferred(text.read($0))) }))
    try transition { pane.set("slow", waits: true) }
    text.state.set("b")
    try fixture.runTurns()
    #expect(fixture.outline == "-,b")
  }

  @Test func aDeferredValueThatWaitsHoldsUpNothingElseInItsComponent() throws {
    let (query, other, tab, data) = (StateProbe(0), StateProbe(0), StateProbe(0), Resource<Int>())
    try fixture.render(
      waiting(
        component { hooks in
          let (late, otherLate) = (
            hooks.deferred(query.read(hooks)), hooks.deferred(other.read(hooks))
          )
          let text = "\(late)\(otherLate)\(tab.read(hooks))"
          if late > 0 { _ = try hooks.use(data) }
          return Leaf.node(text)
        }))
    query.state.set(1)
    try fixture.runTurns()
    try transition { tab.state.set(2) }
    other.state.set(3)
    try fixture.runTurns()
    #expect(fixture.outline == "032")
    data.resolve(0)
    try fixture.runTurns()
    #expect(fixture.outline == "132")
  }

  @Test(arguments: [false, true])
  func eachKeepsTheResourceThatOneMemoMadeForIt(merges: Bool) throws {
    let (left, right) = (StateProbe(0), StateProbe(0))
    var made: [String: [Resource<Int>]] = [:]
    try fixture.render(
      waiting(
        component { hooks in
          let key = "\(left.read(hooks))\(right.read(hooks))"
          let resource = hooks.memo(key) {
            made[key, default: []].append(Resource())
            if key == "00" || key == "11" { made[key]!.last!.resolve(0) }
            return made[key]!.last!
          }
          _ = try hooks.use(resource)
          return Leaf.node(key)
        }))
    try transition { left.state.set(1) }
    try transition { right.state.set(1) }
    if merges {
      try transition {
        left.state.set(0)
        right.state.set(1)
      }
    }
    made[merges ? "01" : "10"]?[0].resolve(0)
    try fixture.runTurns()
    #expect(fixture.outline == (merges ? "01" : "11"))
    #expect(made.values.allSatisfy { $0.count == 1 })
  }

  private func slowRows(_ count: Int, on probe: StateProbe<Int>) -> AnyNode {
    probe.node { [scheduler = fixture.scheduler, log] value in
      Fragment.node(
        [Leaf.node("rows\(value)")]
          + (0..<(value > 0 ? count : 0)).map { _ in
            hooksOnly { _ in
              log.add("row")
              scheduler.advance(by: .milliseconds(1))
            }
          })
    }
  }

  @Test func aShortOneGoesAheadOfALongOneThatIsRendering() throws {
    let (rows, pane) = (StateProbe(0), Pane())
    try fixture.render(Fragment.node([slowRows(100, on: rows), pane.node]))
    withLane(.transition) { rows.state.set(1) }
    for _ in 0..<30 { try fixture.runTurn() }
    withLane(.transition) { pane.set("short") }
    try fixture.runTurn()
    #expect(fixture.outline == "rows0,short")
    try fixture.runTurns()
    #expect(fixture.outline == "rows1,short" && log.drain().count == 100)
  }

  enum Unrest: CaseIterable { case store, state, transitions, effect }

  @Test(arguments: Unrest.allCases, [0, 100, 5_000])
  func workWithoutRestLeavesATransitionItsShare(unrest: Unrest, microseconds: Int) throws {
    let (rows, counter, store) = (StateProbe(0), StateProbe(0), Store(0))
    var isRestless = false
    let restless = hooksOnly { [scheduler = fixture.scheduler] hooks in
      _ = (counter.read(hooks), hooks.select(store) { $0 })
      scheduler.advance(
        by: .microseconds(unrest == .transitions ? min(microseconds, 900) : microseconds))
      hooks.effect { if isRestless, unrest == .effect { store.update { $0 += 1 } } }
    }
    try fixture.render(Fragment.node([restless, slowRows(300, on: rows)]))
    isRestless = true
    let start = fixture.scheduler.now
    withLane(.transition) { rows.state.set(1) }
    var longestTurn = Duration.zero
    for _ in 0..<2_000 where fixture.outline == "rows0" {
      switch unrest {
      case .store, .effect: store.update { $0 += 1 }
      case .state: counter.state.set { $0 + 1 }
      case .transitions: withLane(.transition) { counter.state.set { $0 + 1 } }
      }
      let before = fixture.scheduler.now
      try fixture.runTurn()
      longestTurn = max(longestTurn, fixture.scheduler.now - before)
    }
    isRestless = false
    #expect(fixture.outline == "rows1" && log.drain().count == 300)
    #expect(fixture.scheduler.now - start <= .milliseconds(700))
    #expect(longestTurn <= .microseconds(1_000 + 2 * microseconds))
  }

  @Test func aTransitionThatGoesAheadOfAnEffectsWriteShowsOneVersion() throws {
    let (store, ticks, shows) = (TestStore(), StateProbe(0), StateProbe(false))
    let reader = component { Leaf.node("\(store.read($0))") }
    let writer = hooksOnly { hooks in
      hooks.effect(ticks.read(hooks)) {
        store.value += 1
        store.notify()
      }
    }
    try fixture.render(Fragment.node([writer, reader, shows.node { $0 ? reader : Null.node() }]))
    var outlines: [String] = []
    fixture.renderer.onCommit = { outlines.append($0.outline) }
    withLane(.transition) { shows.state.set(true) }
    for _ in 0..<6 {
      ticks.state.set { $0 + 1 }
      try fixture.runTurn()
    }
    #expect(fixture.outline.contains(","))
    #expect(outlines.allSatisfy { Set($0.split(separator: ",")).count == 1 })
  }
}
