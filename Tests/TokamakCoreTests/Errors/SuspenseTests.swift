import Testing
import TokamakCore
import TokamakTestSupport

struct SuspenseTests {
  let log = EventLog()
  let source = StateProbe<Resource<String>?>(nil)
  let count = StateProbe(0)
  let resource = Resource<String>()

  private func reader(_ resource: Resource<String>) -> AnyNode {
    component { Leaf.node(try $0.use(resource)) }
  }

  /// A counter with effects, beside a reader of whatever `source` holds.
  private func mountContent() throws -> Fixture {
    defer { _ = log.take() }
    return try Fixture(
      waiting(
        Fragment.node([
          traced("a", to: log, count.node { Leaf.node("\($0)") }),
          source.node { $0.map(reader) ?? Leaf.node("old") },
        ])))
  }

  @Test func aFirstMountShowsTheFallbackAndRunsNoEffectUntilItResolves() throws {
    let fixture = try Fixture(waiting(Fragment.node([traced("a", to: log), reader(resource)])))
    try fixture.runTurns()
    #expect(fixture.outline == "wait" && log.take() == "")
    resource.resolve("value")
    try fixture.runTurns()
    #expect(fixture.outline == "a,value" && log.take() == "L+a P+a")
  }

  @Test func anUrgentUpdateHidesTheContentAndKeepsItsState() throws {
    let fixture = try mountContent()
    let host = fixture.renderer.visibleHosts[0].serial
    count.state.set(1)
    source.state.set(resource)
    try fixture.runTurns()
    #expect(fixture.outline == "wait" && log.take() == "L-a")
    count.state.set { $0 + 1 }
    try fixture.runTurns()
    resource.resolve("new")
    try fixture.runTurns()
    #expect(fixture.outline == "2,new" && log.take() == "L+a")
    #expect(fixture.renderer.visibleHosts[0].serial == host)
  }

  @Test func aTransitionKeepsTheOldContentWhichStillTakesUrgentUpdates() throws {
    let fixture = try mountContent()
    withLane(.transition) { source.state.set(resource) }
    try fixture.runTurns()
    count.state.set(1)
    try fixture.runTurns()
    #expect(fixture.outline == "1,old")
    resource.resolve("new")
    try fixture.runTurns()
    #expect(fixture.outline == "1,new" && log.take() == "")
  }

  @Test func aTransitionShowsTheFallbackOfANewBoundary() throws {
    let fixture = try Fixture(Leaf.node("old"))
    withLane(.transition) { fixture.root.render(waiting(reader(resource))) }
    try fixture.runTurns()
    #expect(fixture.outline == "wait")
  }

  @Test func removingAWaitingBoundaryCleansUpOnceAndTheLateValueDoesNothing() throws {
    let fixture = try mountContent()
    source.state.set(resource)
    try fixture.flush()
    try fixture.render(Leaf.node("gone"))
    resource.resolve("late")
    #expect(try fixture.runTurns() == HostCounts())
    #expect(log.take() == "L-a P-a")
    #expect(fixture.renderer.liveCount == 1)
  }

  @Test func catchingTheSuspensionDoesNotStopIt() throws {
    let fixture = try Fixture(waiting(component { Leaf.node((try? $0.use(resource)) ?? "nil") }))
    #expect(fixture.outline == "wait")
  }

  @Test func withNoBoundaryAnUrgentRenderFailsAndATransitionWaits() throws {
    let fixture = try Fixture(caught(reader(resource)))
    #expect(fixture.outline.contains("no Suspense boundary"))
    try fixture.render(Leaf.node("old"))
    withLane(.transition) { fixture.root.render(reader(resource)) }
    try fixture.runTurns()
    #expect(fixture.outline == "old")
    resource.resolve("new")
    try fixture.runTurns()
    #expect(fixture.outline == "new")
  }

  @Test func aFailedResourceThrowsToTheErrorBoundary() throws {
    let fixture = try Fixture(caught(waiting(reader(resource))))
    resource.fail(Broken())
    resource.resolve("too late")
    try fixture.runTurns()
    #expect(fixture.outline == "broken")
  }

  @Test func aRetryIsSlicedUntilItExpires() throws {
    let fixture = Fixture()
    let slow = hooksOnly { [scheduler = fixture.scheduler] _ in
      scheduler.advance(by: .milliseconds(1))
    }
    try fixture.render(waiting(Fragment.node([reader(resource), slow, slow, slow, slow])))
    try fixture.runTurns()
    resource.resolve("value")
    try fixture.runTurn()
    #expect(fixture.outline == "wait")
    fixture.scheduler.advance(by: .seconds(5))
    try fixture.runTurn()
    #expect(fixture.outline == "value")
  }

  @Test func aMemoKeepsItsResourceWhileATransitionWaitsForIt() throws {
    var made: [Resource<String>] = []
    let other = StateProbe("a")
    let screen = component { hooks in
      let resource = hooks.memo(count.read(hooks)) {
        made.append(Resource())
        return made[made.count - 1]
      }
      return Fragment.node([Leaf.node(other.read(hooks)), waiting(reader(resource))])
    }
    let fixture = try Fixture(screen)
    made[0].resolve("first")
    try fixture.runTurns()
    withLane(.transition) { count.state.set(1) }
    try fixture.runTurns()
    other.state.set("b")
    try fixture.runTurns()
    #expect(fixture.outline == "b,first")
    weak let second = made.last
    second?.resolve("second")
    try fixture.runTurns()
    #expect(fixture.outline == "b,second" && made.count == 2)
    made = []
    try fixture.unmount()
    #expect(second == nil)
  }

  @Test(arguments: [Lane.transition, .normal])
  func contentThatSetsASiblingWhileItRendersWaitsAndIsRevealedInAFewTurns(lane: Lane) throws {
    let fixture = Fixture()
    let content = component { [scheduler = fixture.scheduler] hooks in
      count.state.set(1)
      scheduler.advance(by: .milliseconds(1))
      return Leaf.node(try hooks.use(resource))
    }
    try fixture.render(
      Fragment.node([
        count.node { Leaf.node("\($0)") },
        waiting(source.node { $0 == nil ? Null.node() : Fragment.node([content, content]) }),
      ]))
    withLane(lane) { source.state.set(resource) }
    for step in [{}, { resource.resolve("v") }] {
      step()
      for _ in 0..<12 { try fixture.runTurn() }
      #expect(!fixture.scheduler.runNext())
    }
    #expect(fixture.outline == "1,v,v")
  }

  @Test func aResourceMadeInsideItsBoundaryIsRefusedRatherThanLoadedForEver() throws {
    var loads: [() -> Void] = []
    let fixture = try Fixture(
      caught(
        waiting(
          component { hooks in
            let own = hooks.state(lazy: { Resource<String>() }).value
            loads.append { own.resolve("lost") }
            return Leaf.node(try hooks.use(own))
          })))
    for _ in 0..<3 {
      #expect(fixture.outline == "wait")
      loads.removeLast()()
      try fixture.runTurns()
    }
    #expect(fixture.outline.contains("outside the Suspense boundary"))
  }
}
