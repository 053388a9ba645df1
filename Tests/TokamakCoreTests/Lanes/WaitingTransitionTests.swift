import Testing
import TokamakCore
import TokamakTestSupport

/// Sliced renders that suspend or fail, and the updates that come meanwhile.
@Suite(.unmounting) struct WaitingTransitionTests {
  let fixture = Fixture()
  let page = StateProbe("home")
  let log = EventLog()

  /// Uses up a slice, and then renders `body`.
  private func afterAPause(_ body: @escaping (Hooks) throws -> AnyNode) -> AnyNode {
    Fragment.node([
      hooksOnly { _ in fixture.scheduler.advance(by: .milliseconds(2)) }, component(body),
    ])
  }

  private func mountPage(_ body: @escaping (String, Hooks) throws -> Void) throws {
    try fixture.render(
      page.node { name in
        caught(
          Suspense.node(
            afterAPause { hooks in
              try body(name, hooks)
              return Leaf.node(name)
            }, fallback: Leaf.node("wait")))
      })
    try fixture.runTurns()
  }

  @Test(arguments: [Lane.transition, .idle], [true, false])
  func anUpdateThatCameWhileTheRenderWasPausedIsNotLost(lane: Lane, flushes: Bool) throws {
    let never = Resource<Int>()
    try mountPage { name, hooks in if name == "slow" { _ = try hooks.use(never) } }
    withLane(lane) { page.state.set("slow") }
    try fixture.runTurn()
    withLane(lane) { page.state.set("about") }
    _ = try flushes ? fixture.flush() : fixture.runTurns()
    #expect(fixture.outline == "about")
  }

  @Test func aRenderThatSetsItsWayOutOfAWaitIsTriedAgain() throws {
    let never = Resource<Int>()
    try mountPage { name, hooks in
      guard name == "slow" else { return }
      page.state.set("login")
      _ = try hooks.use(never)
    }
    withLane(.transition) { page.state.set("slow") }
    try fixture.runTurns()
    #expect(fixture.outline == "login")
  }

  @Test(arguments: [1, 2])
  func anErrorForAValueThatHasBeenReplacedReachesNoBoundary(turns: Int) throws {
    try fixture.render(
      page.node { name in
        let parser = afterAPause { _ in name == "bad" ? failing() : Leaf.node(name) }
        return Fragment.node([caught(parser), afterAPause { _ in Null.node() }])
      })
    try fixture.runTurns()
    withLane(.transition) { page.state.set("bad") }
    for _ in 0..<turns { try fixture.runTurn() }
    withLane(.transition) { page.state.set("good") }
    try fixture.runTurns()
    #expect(fixture.outline == "good")
  }

  @Test(arguments: [(Lane.normal, 1), (.transition, 2)])
  func onlyASlicedRenderIsTriedOnceMore(lane: Lane, tries: Int) throws {
    try mountPage { name, _ in
      guard name == "bad" else { return }
      log.add("try")
      throw Broken()
    }
    withLane(lane) { page.state.set("bad") }
    try fixture.runTurns()
    #expect(fixture.outline == "broken" && log.drain().count == tries)
  }

  @Test func timeSpentWaitingForDataDoesNotEndSlicing() throws {
    let data = Resource<Int>()
    try fixture.render(
      page.node { name in
        component { hooks in
          if name == "slow" { _ = try hooks.use(data) }
          return Fragment.node((0..<5).map { _ in afterAPause { _ in Leaf.node(name) } })
        }
      })
    withLane(.transition) { page.state.set("slow") }
    try fixture.runTurns()
    fixture.scheduler.advance(by: .seconds(6))
    data.resolve(0)
    let start = fixture.scheduler.now
    try fixture.runTurn()
    #expect(fixture.scheduler.now - start == .milliseconds(2))
    // From here on it could render, and so it does expire.
    fixture.scheduler.advance(by: .seconds(5))
    try fixture.runTurn()
    #expect(fixture.outline == "slow,slow,slow,slow,slow")
  }

  @Test func aCommitElsewhereDoesNotRenderAWaitingTransitionAgain() throws {
    let (never, typed) = (Resource<Int>(), StateProbe(0))
    let content = component { hooks in
      log.add("try")
      if page.read(hooks) == "slow" { _ = try hooks.use(never) }
      return Null.node()
    }
    try fixture.render(Fragment.node([typed.node { Leaf.node("\($0)") }, content]))
    withLane(.transition) { page.state.set("slow") }
    try fixture.runTurns()
    _ = log.take()
    for key in 1...3 {
      typed.state.set(key)
      try fixture.runTurns()
    }
    #expect(fixture.outline == "3" && log.take() == "")
  }

  @Test(arguments: [true, false])
  func manyTransitionsThatWaitCostLinearWork(onOneState: Bool) throws {
    func work(for count: Int) throws -> Int {
      let (fixture, never) = (Fixture(), Resource<Int>())
      var (states, work): ([Int: State<Int>], Int) = ([:], 0)
      try fixture.render(
        Fragment.node(
          (0..<(onOneState ? 1 : count)).map { index in
            hooksOnly { hooks in
              work += 1
              states[index] = hooks.state(0)
              if states[index]!.value > 0 { _ = try hooks.use(never) }
            }
          }))
      for index in 0..<count {
        withLane(.transition) {
          states[onOneState ? 0 : index]?.set { (value: Int) -> Int in
            work += 1
            return value + 1
          }
        }
        try fixture.runTurns()
      }
      never.resolve(0)
      try fixture.runTurns()
      #expect(states.values.map(\.value).reduce(0, +) == count)
      return work
    }
    #expect(try work(for: 1_000) <= 15 * work(for: 100))
  }

  @Test func aMemoKeepsItsResourceWhileAnAncestorWaitsToo() throws {
    let (gate, id) = (StateProbe(ready("g")), StateProbe(1))
    var made: [Resource<String>] = []
    let profile = component { hooks in
      let id = id.read(hooks)
      let name = hooks.memo(id) {
        made.append(id == 1 ? ready("one") : Resource())
        return made.last!
      }
      return component { Leaf.node(try $0.use(name)) }
    }
    let page = component { hooks in
      _ = try hooks.use(gate.read(hooks))
      return profile
    }
    try fixture.render(Suspense.node(page, fallback: Leaf.node("wait")))
    withLane(.transition) { id.state.set(2) }
    try fixture.runTurns()
    let next = Resource<String>()
    withLane(.transition) { gate.state.set(next) }
    try fixture.runTurns()
    made[1].resolve("two")
    next.resolve("h")
    try fixture.runTurns()
    #expect(made.count == 2)
    #expect(fixture.outline == "two")
  }

  @Test func aTransitionThatSetsItsWayOutOfAWaitInTwoStepsCommits() throws {
    let step = StateProbe(0)
    let never = Resource<String>()
    try fixture.render(
      Suspense.node(
        component { hooks in
          let now = step.read(hooks)
          let state = step.state
          return component { hooks in
            if now == 1 || now == 2 {
              state.set(now + 1)
              _ = try hooks.use(never)
            }
            return Leaf.node("\(now)")
          }
        }, fallback: Leaf.node("wait")))
    withLane(.transition) { step.state.set(1) }
    for _ in 0..<100 { fixture.scheduler.runNext() }
    #expect(fixture.outline == "3")
  }

  @Test(arguments: [false, true])
  func rowsThatSuspendBesideAClockAllStartTheirLoads(isNewBoundary: Bool) throws {
    let (clock, shows, never) = (StateProbe(0), StateProbe(false), Resource<String>())
    var (started, renders) = (Set<Int>(), 0)
    let rows = Fragment.node(
      (0..<100).map { index in
        hooksOnly { [fixture] hooks in
          fixture.scheduler.advance(by: .milliseconds(1))
          started.insert(index)
          renders += 1
          _ = try hooks.use(never)
        }
      })
    let content = isNewBoundary ? Suspense.node(rows, fallback: Leaf.node("wait")) : rows
    try fixture.render(
      Fragment.node([clock.node { Leaf.node("\($0)") }, shows.node { $0 ? content : Null.node() }]))
    withLane(.transition) { shows.state.set(true) }
    var due = Duration.seconds(1) / 60
    while started.count < 100, fixture.scheduler.runNext() {
      guard fixture.scheduler.now >= due else { continue }
      due += .seconds(1) / 60
      clock.state.set { $0 + 1 }
    }
    #expect(renders == 100)
    #expect(fixture.scheduler.now == .milliseconds(100))
  }

  @Test func aResumedRenderThatFailsTakesNothingFromItsShelfTwice() throws {
    let (clock, resource) = (StateProbe(0), Resource<String>())
    try fixture.render(
      Fragment.node([
        clock.node { Leaf.node("\($0)") },
        page.node { name in
          Fragment.node([
            component { hooks in Leaf.node(hooks.memo(name) { name }) },
            afterAPause { name == "home" ? Null.node() : Leaf.node(try $0.use(resource)) },
          ])
        },
      ]))
    withLane(.transition) { page.state.set("next") }
    try fixture.runTurns()
    resource.fail(Broken())
    try fixture.runTurns()
    #expect(fixture.outline == "" && fixture.errors.drain().count == 1)
  }
}
