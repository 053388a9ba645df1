import Testing
import TokamakCore
import TokamakTestSupport

struct StoreTests {
  let store = TestStore()
  let fixture = Fixture()
  let commits = EventLog()

  init() {
    fixture.renderer.onCommit = { [commits] in commits.add("[\($0.outline)]") }
  }

  private func slowReader() -> AnyNode {
    component { [store, scheduler = fixture.scheduler] hooks in
      scheduler.advance(by: .milliseconds(1))
      return Leaf.node("\(store.read(hooks))")
    }
  }

  @Test(arguments: [true, false], [true, false])
  func noCommitShowsTwoVersions(notifies: Bool, hasMountedReader: Bool) throws {
    let show = StateProbe(false)
    try fixture.render(
      Fragment.node([
        hasMountedReader ? slowReader() : Null.node(),
        show.node { [reader = slowReader()] in $0 ? Fragment.node([reader, reader]) : Null.node() },
      ]))
    try fixture.runTurns()
    withLane(.transition) { show.state.set(true) }
    try fixture.runTurn()
    store.value = 1
    if notifies { store.notify() }
    try fixture.runTurns()
    #expect(!commits.drain().contains { $0.contains("0") && $0.contains("1") })
    #expect(fixture.outline == (hasMountedReader ? "1,1,1" : "1,1"))
  }

  @Test func anErrorThatComesOfATornReadIsNotReported() throws {
    let checker = component { [store, scheduler = fixture.scheduler] hooks in
      let outer = store.read(hooks)
      scheduler.advance(by: .milliseconds(1))
      return component { hooks in
        guard store.read(hooks) == outer else { throw Broken() }
        return Leaf.node("\(outer)")
      }
    }
    withLane(.transition) { fixture.root.render(checker) }
    try fixture.runTurn()
    store.value = 1
    try fixture.runTurns()
    #expect(fixture.outline == "1" && fixture.errors.drain().isEmpty)
  }

  @Test func aHiddenReaderThatIsBehindDoesNotEndSlicing() throws {
    let (gate, show) = (StateProbe<Resource<Int>?>(nil), StateProbe(false))
    let blocker = hooksOnly { hooks in _ = try gate.read(hooks).map(hooks.use) }
    try fixture.render(
      Fragment.node([
        Suspense.node(Fragment.node([slowReader(), blocker]), fallback: Null.node()),
        show.node { [reader = slowReader()] in $0 ? Fragment.node([reader, reader]) : Null.node() },
      ]))
    gate.state.set(Resource())
    store.value = 1
    store.notify()
    try fixture.runTurns()
    let start = fixture.scheduler.now
    withLane(.transition) { show.state.set(true) }
    try fixture.runTurns()
    #expect(fixture.outline == "1,1" && fixture.scheduler.now - start == .milliseconds(2))
  }

  @Test func onlyAChangeRendersAndUnmountingUnsubscribes() throws {
    try fixture.render(slowReader())
    store.notify()
    try fixture.flush()
    store.value = 1
    store.notify()
    try fixture.flush()
    #expect(commits.take() == "[0] [1]")
    #expect(store.subscriberCount == 1)
    try fixture.unmount()
    #expect(store.subscriberCount == 0)
  }

  @Test func aChangeBeforeTheSubscriptionIsNotMissed() throws {
    let writer = hooksOnly { [store] in $0.effect(Null()) { store.value = 7 } }
    try fixture.render(Fragment.node([writer, slowReader()]))
    #expect(fixture.outline == "7")
  }
}
