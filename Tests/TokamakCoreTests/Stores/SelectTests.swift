import Testing
import TokamakCore
import TokamakTestSupport

@Suite(.unmounting) struct SelectTests {
  let fixture = Fixture()
  let log = EventLog()
  let store = Store([0, 0, 0])

  private func reader(_ index: Int) -> AnyNode {
    component { hooks in
      let value = hooks.select(store) { $0[index] }
      log.add("\(index)=\(value)")
      return Leaf.node("\(value)")
    }
  }

  @Test func onlyReadersWhoseSelectionChangedRender() throws {
    try fixture.render(Fragment.node((0..<3).map(reader)))
    _ = log.take()
    fixture.renderer.onCommit = { [log] _ in log.add("commit") }
    store.update { $0[1] = 5 }
    try fixture.flush()
    store.update { $0.append(9) }
    try fixture.flush()
    #expect(log.take() == "1=5 commit")
  }

  @Test func oneRenderReadsOneVersionAndIsNotRepeated() throws {
    let writer = hooksOnly { [store] _ in onAnotherThread { store.update { $0[0] += 1 } } }
    fixture.renderer.onCommit = { [log] in log.add("[\($0.outline)]") }
    try fixture.render(Fragment.node([reader(0), writer, reader(0)]))
    #expect(log.take() == "0=0 0=0 [0,0] 0=1 0=1 [1,1]")
  }

  @Test func aReaderThatMountsLaterAgreesWithThoseOnScreen() throws {
    let show = StateProbe(false)
    let writer = hooksOnly { [store] _ in onAnotherThread { store.update { $0[0] += 1 } } }
    let late = Fragment.node([writer, reader(0)])
    try fixture.render(Fragment.node([reader(0), show.node { $0 ? late : Null.node() }]))
    show.state.set(true)
    try fixture.runTurn()
    #expect(fixture.outline == "0,0")
    try fixture.runTurns()
    #expect(fixture.outline == "1,1")
  }

  @Test func aSetAfterAWriteNeverShowsWithoutIt() throws {
    let text = StateProbe("a")
    try fixture.render(Fragment.node([reader(0), text.node { Leaf.node($0) }]))
    _ = log.take()
    fixture.renderer.onCommit = { [log] in log.add($0.outline) }
    store.update { $0[0] = 1 }
    text.state.set("b")
    try fixture.runTurns()
    #expect(log.take() == "0=1 1,a 1,b")
  }

  @Test func theLatestSelectorAndStoreAreUsed() throws {
    let other = Store([7, 8, 9])
    func app(_ source: Store<[Int]>, _ index: Int) -> AnyNode {
      component { Leaf.node("\($0.select(source) { $0[index] })") }
    }
    try fixture.render(app(store, 0))
    try fixture.render(app(other, 1))
    store.update { $0 = [] }
    other.update { $0[1] = 3 }
    try fixture.flush()
    #expect(fixture.outline == "3")
  }

  @Test func eachRootFollowsTheStoreUntilItsLastReaderGoes() throws {
    let second = try Fixture(reader(0))
    try fixture.render(reader(0))
    try fixture.unmount()
    try fixture.runTurns()
    store.update { $0[0] = 1 }
    #expect(!fixture.scheduler.runNext())
    try second.flush()
    try fixture.render(reader(0))
    #expect(second.outline == "1" && fixture.outline == "1")
  }

  @Test func aRootKeepsNoStoreThatNothingReads() throws {
    weak var watched: Store<Int>?
    do {
      let own = Store(0)
      watched = own
      try fixture.render(hooksOnly { _ = $0.select(own) { $0 } })
    }
    try fixture.render(Null.node())
    #expect(watched == nil)
  }

  @Test func updateGivesItsResultAndAChangeBeforeAThrowShows() throws {
    try fixture.render(reader(0))
    #expect(store.update { $0.removeLast() } == 0)
    #expect(throws: Broken()) {
      try store.update {
        $0[0] = 4
        throw Broken()
      }
    }
    try fixture.flush()
    #expect(fixture.outline == "4" && store.value == [4, 0])
  }

  @Test func usingAStoreInsideItsOwnUpdateNamesTheCause() async throws {
    let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
      let store = Store(0)
      store.update { $0 = store.value }
    }
    let text = String(decoding: try #require(result).standardErrorContent, as: UTF8.self)
    #expect(text.contains("inside its own update"))
  }
}
