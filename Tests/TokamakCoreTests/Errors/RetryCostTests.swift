import Testing
import TokamakCore
import TokamakTestSupport

/// How often content that waits is tried again.
struct RetryCostTests {
  let log = EventLog()

  private struct Tile: LeafComponent {
    struct Props: Equatable {
      let resource: Resource<Int>
      let log: Unique<EventLog>
    }

    static func render(props: Props, hooks: Hooks) throws -> AnyNode {
      props.log.value.add("render")
      return Leaf.node("\(try hooks.use(props.resource))")
    }
  }

  func tile(_ resource: Resource<Int>) -> AnyNode {
    Tile.node(.init(resource: resource, log: Unique(log)))
  }

  /// Tiles with a boundary each, in content that `header` keeps hidden.
  func hide(_ resources: [Resource<Int>], behind header: Resource<Int>) throws -> Fixture {
    let (fixture, first) = (Fixture(), Resource<Int>())
    let tiles = resources.map { waiting(tile($0)) }
    first.resolve(0)
    for resource in [first, header] {
      try fixture.render(caught(waiting(Fragment.node([tile(resource)] + tiles))))
    }
    return fixture
  }

  func renders(settling resources: [Resource<Int>], in fixture: Fixture) throws -> Int {
    _ = log.drain()
    for resource in resources {
      resource.resolve(1)
      try fixture.flush()
    }
    #expect(fixture.renderer.liveCount == resources.count && !fixture.outline.contains("wait"))
    return log.drain().count
  }

  @Test func boundariesInHiddenContentCostLinearWork() throws {
    let resources = (0...500).map { _ in Resource<Int>() }
    let fixture = try hide(resources.dropLast(), behind: resources[500])
    #expect(try renders(settling: resources, in: fixture) < 4 * 500)
  }

  @Test func aFailureInHiddenContentShowsAtOnce() throws {
    let resources = (0..<100).map { _ in Resource<Int>() }
    let fixture = try hide(resources, behind: Resource())
    for resource in resources.prefix(40) {
      resource.resolve(1)
      try fixture.flush()
    }
    resources[70].fail(Broken())
    try fixture.flush()
    #expect(fixture.outline == "broken")
  }

  @Test func aFailureInHiddenContentShowsHoweverOftenItsRetryIsInterrupted() throws {
    let (fixture, ticks, first) = (Fixture(), StateProbe(0), Resource<Int>())
    let resources = (0..<60).map { _ in Resource<Int>() }
    let tiles = resources.map { [scheduler = fixture.scheduler] resource in
      waiting(
        component { hooks in
          scheduler.advance(by: .milliseconds(1))
          return Leaf.node("\(try hooks.use(resource))")
        })
    }
    first.resolve(0)
    for header in [first, Resource()] {
      let content = caught(waiting(Fragment.node([tile(header)] + tiles)))
      try fixture.render(Fragment.node([ticks.node { Leaf.node("\($0)") }, content]))
    }
    for resource in resources.dropLast() { resource.resolve(1) }
    resources[59].fail(Broken())
    for tick in 1...40 {
      try fixture.runTurn()
      ticks.state.set(tick)
      try fixture.runTurn()
    }
    try fixture.runTurns()
    #expect(fixture.outline == "40,broken")
  }

  @Test func aChainOfBoundariesCostsLinearWork() throws {
    let resources = (0..<200).map { _ in Resource<Int>() }
    let chain = resources.reversed().reduce(Null.node()) { waiting(tile($1), $0) }
    #expect(try renders(settling: resources, in: Fixture(chain)) <= 17 * 200)
  }

  @Test(arguments: [1, 20])
  func aFailureShowsAtOnceAfterOthersWereCaughtInside(caughtInside: Int) throws {
    let resources = (0..<80).map { _ in Resource<Int>() }
    let tiles = resources.enumerated().map { $0 < caughtInside ? caught(tile($1)) : tile($1) }
    let fixture = try Fixture(caught(waiting(Fragment.node(tiles))))
    for index in Array(40..<45) + (0..<caughtInside) + [60] {
      #expect(fixture.outline == "wait")
      if (40..<45).contains(index) {
        resources[index].resolve(1)
      } else {
        resources[index].fail(Broken())
      }
      try fixture.flush()
    }
    #expect(fixture.outline == "broken")
  }

  @Test func failuresThatAreCaughtInsideCostLinearWork() throws {
    let resources = (0..<400).map { _ in Resource<Int>() }
    let fixture = try Fixture(waiting(Fragment.node(resources.map { caught(tile($0)) })))
    for resource in resources {
      resource.fail(Broken())
      try fixture.flush()
    }
    #expect(log.drain().count < 20 * 400 && fixture.renderer.liveCount == 400)
  }

  private final class Sender { var send: (Int) -> Void = { _ in } }

  /// A negative number is a page that waits for `data`.
  private struct Counter: LeafComponent {
    struct Props: Equatable {
      let usesReducer: Bool
      var factor = 1
      let data: Resource<Int>
      let runs: Unique<EventLog>
      let send: Unique<Sender>
    }

    static func render(props: Props, hooks: Hooks) throws -> AnyNode {
      // The sender keeps these closures, so they must not keep the props that hold it.
      let add = { [runs = props.runs, factor = props.factor] (value: inout Int, step: Int) in
        runs.value.add("run")
        value += step * factor
      }
      let (state, reducer) = (hooks.state(0), hooks.reducer(0, add))
      props.send.value.send = { [usesReducer = props.usesReducer] step in
        guard !usesReducer else { return reducer.send(step) }
        state.set { old in
          var new = old
          add(&new, step)
          return new
        }
      }
      let value = state.value + reducer.value
      return Leaf.node("\(value < 0 ? value + (try hooks.use(props.data)) : value)")
    }
  }

  @Test func aWaitingReducerGoesByItsLatestClosure() throws {
    let sender = Sender()
    var props = Counter.Props(
      usesReducer: true, data: Resource(), runs: Unique(log), send: Unique(sender))
    let fixture = try Fixture(Counter.node(props))
    for step in [-10_000] + Array(repeating: 1, count: 30) {
      withLane(step < 0 ? .transition : .normal) { sender.send(step) }
      try fixture.runTurns()
    }
    props.factor = -1
    try fixture.render(Counter.node(props))
    try fixture.runTurns()
    #expect(fixture.outline == "9970")
  }

  @Test(arguments: [true, false], [Lane.normal, .transition])
  func updatesBehindAWaitingTransitionRunAFewTimesEach(usesReducer: Bool, lane: Lane) throws {
    let sender = Sender()
    var props = Counter.Props(
      usesReducer: usesReducer, data: Resource(), runs: Unique(log), send: Unique(sender))
    let fixture = try Fixture(Counter.node(props))
    for step in [-10_000] + Array(repeating: 1, count: 1_000) {
      withLane(step < 0 ? .transition : lane) { sender.send(step) }
      try fixture.runTurns()
    }
    #expect(log.drain().count < 10_000 && fixture.outline == (lane == .normal ? "1000" : "0"))

    // A reducer's actions all go through the closure of the render that commits them.
    props.factor = 2
    try fixture.render(Counter.node(props))
    props.data.resolve(0)
    try fixture.runTurns()
    #expect(fixture.outline == (usesReducer ? "-18000" : "-9000"))
  }

  @Test func aReducerThatWaitsIsNotTriedAgainForAStoreWriteThatItDoesNotSelect() throws {
    let (sender, store, data) = (Sender(), Store(0), Resource<Int>())
    let fixture = try Fixture(
      component { [log] hooks in
        log.add("render")
        let sum = hooks.reducer(0) { (sum: inout Int, step: Int) in sum += step }
        let isLarge = hooks.select(store) { $0 > 100 }
        sender.send = { sum.send($0) }
        return Leaf.node("\(sum.value < 0 ? try hooks.use(data) : sum.value) \(isLarge)")
      })
    for step in [-100] + Array(repeating: 1, count: 30) {
      withLane(step < 0 ? .transition : .normal) { sender.send(step) }
      try fixture.runTurns()
    }
    _ = log.drain()
    for _ in 0..<10 {
      store.update { $0 += 1 }
      try fixture.runTurns()
    }
    #expect(log.drain().count == 0)
    data.resolve(7)
    try fixture.runTurns()
    #expect(fixture.outline == "7 false")
  }
}
