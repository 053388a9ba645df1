import Testing
import TokamakCore
import TokamakTestSupport

/// Several resources under one boundary, and resources that are replaced.
@Suite(.unmounting) struct LoadingTogetherTests {
  let fixture = Fixture()
  let log = EventLog()

  private func loader(_ name: String, _ resource: Resource<Int>) -> AnyNode {
    component { hooks in
      log.add(name)
      return Leaf.node("\(name)\(try hooks.use(resource))")
    }
  }

  @Test(arguments: [Lane.normal, .transition, .idle])
  func siblingsOfASuspendedChildStartTheirLoads(lane: Lane) throws {
    let (show, resources) = (StateProbe(false), (0..<3).map { _ in Resource<Int>() })
    let loaders = zip(["a", "b", "c"], resources).map { Box.node("", loader($0, $1)) }
    try fixture.render(waiting(show.node { $0 ? Fragment.node(loaders) : Leaf.node("old") }))
    fixture.renderer.onCommit = { [log] _ in log.add("commit") }
    withLane(lane) { show.state.set(true) }
    try fixture.runTurns()
    #expect(log.take() == (lane == .normal ? "a b c commit" : "a b c"))
    #expect(fixture.outline == (lane == .normal ? "wait" : "old"))
    for (value, resource) in resources.enumerated().reversed() {
      resource.resolve(value)
      try fixture.runTurns()
    }
    #expect(fixture.outline == "(a0),(b1),(c2)")
  }

  @Test func aLoadThatDependsOnOneDoesNotWaitForASlowSibling() throws {
    let (fast, slow, next) = (Resource<Int>(), Resource<Int>(), Resource<Int>())
    let parent = component { hooks in
      _ = try hooks.use(fast)
      return loader("next", next)
    }
    try fixture.render(waiting(Fragment.node([loader("slow", slow), parent])))
    fast.resolve(0)
    try fixture.runTurns()
    #expect(log.drain().contains("next"))
  }

  @Test(arguments: [Lane.normal, .transition], [true, false])
  func resolvingManyOneByOneCostsLinearWork(lane: Lane, isInOrder: Bool) throws {
    func renders(for count: Int) throws -> Int {
      let (fixture, show) = (Fixture(), StateProbe(false))
      let resources = (0..<count).map { _ in Resource<Int>() }
      try fixture.render(
        waiting(show.node { Fragment.node($0 ? resources.map { loader("", $0) } : []) }))
      withLane(lane) { show.state.set(true) }
      try fixture.runTurns()
      for resource in isInOrder ? resources : resources.reversed() {
        resource.resolve(0)
        try fixture.runTurns()
      }
      #expect(fixture.renderer.liveCount == count)
      return log.drain().count
    }
    #expect(try renders(for: 1_000) <= 15 * renders(for: 100))
  }

  @Test func aFailureAmongManyShowsWithoutWaitingForTheRest() throws {
    let resources = (0..<100).map { _ in Resource<Int>() }
    try fixture.render(caught(waiting(Fragment.node(resources.map { loader("", $0) }))))
    for resource in resources.prefix(7) {
      resource.resolve(0)
      try fixture.runTurns()
    }
    resources[50].fail(Broken())
    try fixture.runTurns()
    #expect(fixture.outline == "broken")
  }

  enum Maker: CaseIterable { case handler, memo }

  @Test(arguments: Maker.allCases, [Lane.normal, .transition])
  func replacingAResourceIsNoError(maker: Maker, lane: Lane) throws {
    let query = StateProbe(0)
    var latest = Resource<Int>()
    try fixture.render(
      component { hooks in
        let key = query.read(hooks)
        let made = hooks.memo(key) { Resource<Int>() }
        if maker == .memo { latest = made }
        return waiting(component { Leaf.node("\(try $0.use(latest))") })
      })
    for key in 1...10 {
      latest.resolve(key)
      if maker == .handler { latest = Resource() }
      withLane(lane) { query.state.set(key) }
      try fixture.runTurns()
    }
    latest.resolve(99)
    try fixture.runTurns()
    #expect(fixture.outline == "99" && fixture.errors.drain().isEmpty)
  }

  @Test func aTransitionThatMakesItsResourceInVainIsRefused() throws {
    let show = StateProbe(false)
    var loads: [() -> Void] = []
    let child = hooksOnly { hooks in
      let own = hooks.memo(Null()) { Resource<Int>() }
      loads.append { own.resolve(0) }
      _ = try hooks.use(own)
    }
    try fixture.render(caught(show.node { $0 ? child : Leaf.node("old") }))
    withLane(.transition) { show.state.set(true) }
    try fixture.runTurns()
    for _ in 0..<3 {
      #expect(fixture.outline == "old")
      loads.removeLast()()
      try fixture.runTurns()
    }
    #expect(fixture.outline.contains("outside the Suspense boundary"))
  }

  @Test func aRevealRunsTheLayoutEffectOfTheLatestRender() throws {
    func item(_ name: String, _ data: Resource<Int>?) -> AnyNode {
      waiting(
        hooksOnly { hooks in
          _ = try data.map(hooks.use)
          hooks.layoutEffect(Null()) { log.add(name) }
        })
    }
    let data = Resource<Int>()
    try fixture.render(item("first", nil))
    try fixture.render(item("second", nil))
    try fixture.render(item("third", data))
    data.resolve(0)
    try fixture.flush()
    #expect(log.take() == "first third")
  }

  @Test func thatAlsoHoldsForAComponentThatTheRevealSkips() throws {
    let (name, gate) = (StateProbe("first"), StateProbe<Resource<Int>?>(nil))
    let item = hooksOnly { hooks in
      let text = name.read(hooks)
      hooks.layoutEffect(Null()) { log.add(text) }
    }
    try fixture.render(
      waiting(Fragment.node([item, hooksOnly { _ = try gate.read($0).map($0.use) }])))
    name.state.set("second")
    try fixture.flush()
    gate.state.set(Resource())
    try fixture.flush()
    gate.state.set(nil)
    try fixture.flush()
    #expect(log.take() == "first second")
  }

  @Test func contentThatWaitsForTwoIsTriedAsEachComes() throws {
    let many = StateProbe((0..<40).map { _ in Resource<String>() })
    var dependents = 0
    try fixture.render(
      many.node { all in
        Suspense.node(
          Fragment.node(
            all.map { one in
              hooksOnly {
                _ = try $0.use(one)
                dependents += 1
              }
            }), fallback: Leaf.node("wait"))
      })
    for _ in 0..<5 {
      many.state.set([Resource(), Resource()])
      try fixture.flush()
    }
    many.state.value[0].resolve("x")
    try fixture.flush()
    #expect(dependents == 1)
  }
}
