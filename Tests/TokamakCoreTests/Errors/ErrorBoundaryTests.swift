import Testing
import TokamakCore
import TokamakTestSupport

struct ErrorBoundaryTests {
  let log = EventLog()

  @Test func theNearestBoundaryCatches() throws {
    let fixture = try Fixture(caught(Box.node("box", [Leaf.node("a"), caught(failing())])))
    #expect(fixture.outline == "box(a,broken)")
    #expect(fixture.errors.drain().isEmpty)
  }

  @Test(arguments: [true, false])
  func anErrorInAFallbackGoesToTheNextBoundary(isInClosure: Bool) throws {
    let inner = ErrorBoundary.node(failing("first")) { _, _ in
      if isInClosure { throw Broken(description: "second") }
      return failing("second")
    }
    #expect(try Fixture(caught(Box.node("box", inner))).outline == "second")
  }

  @Test func nothingOfAFailedMountRunsAnEffectOrReachesTheRenderer() throws {
    let fixture = Fixture()
    let calls = try fixture.render(caught(Box.node("box", [traced("a", to: log), failing()])))
    #expect(log.take() == "")
    #expect(calls == HostCounts(created: 1, inserted: 1))
  }

  @Test func theContentIsCleanedUpAndUpdatesOutsideAreKept() throws {
    let (before, inside, after) = (StateProbe("a"), StateProbe(false), StateProbe("b"))
    let content = traced("content", to: log, inside.node { $0 ? failing() : Leaf.node("fine") })
    let fixture = try Fixture(
      Fragment.node([before.node { Leaf.node($0) }, caught(content), after.node { Leaf.node($0) }]))
    before.state.set("A")
    inside.state.set(true)
    after.state.set("B")
    try fixture.flush()
    #expect(fixture.outline == "A,broken,B")
    #expect(log.take() == "L+content P+content L-content P-content")
  }

  @Test func resetMountsTheContentAnew() throws {
    let count = StateProbe(0)
    var reset: Handler<()>?
    let fixture = try Fixture(
      ErrorBoundary.node(count.node { $0 == 2 ? failing() : Leaf.node("\($0)") }) {
        reset = $1
        return Leaf.node("fallback")
      })
    for expected in ["1", "fallback"] {
      count.state.set { $0 + 1 }
      try fixture.flush()
      #expect(fixture.outline == expected)
    }
    reset?.value(())
    try fixture.flush()
    #expect(fixture.outline == "0")
  }

  @Test(arguments: [true, false])
  func anUncaughtErrorEmptiesTheRootAndIsReportedOnce(flushes: Bool) throws {
    let fails = StateProbe(false)
    let fixture = try Fixture(
      traced("app", to: log, fails.node { $0 ? failing() : Leaf.node("a") }))
    fails.state.set(true)
    if flushes { #expect(throws: Broken()) { try fixture.flush() } }
    try fixture.runTurns()
    #expect(fixture.errors.drain().count == (flushes ? 0 : 1))
    #expect(fixture.renderer.liveCount == 0)
    #expect(log.take() == "L+app P+app L-app P-app")
    try fixture.render(Leaf.node("again"))
    #expect(fixture.outline == "again")
  }
}
