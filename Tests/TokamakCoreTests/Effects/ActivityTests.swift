import Testing
import TokamakCore
import TokamakTestSupport

@Suite(.unmounting) struct ActivityTests {
  let fixture = Fixture()
  let log = EventLog()
  let shows = StateProbe(true)

  init() { fixture.renderer.expectsHiddenHosts = true }

  private func activity(_ isVisible: Bool, _ children: AnyNode...) -> AnyNode {
    Activity.node(.init(isVisible: isVisible), Fragment.node(children))
  }

  private func mount(isVisible: Bool, _ child: AnyNode) throws {
    let content = shows.node { Activity.node(.init(isVisible: $0 == isVisible), child) }
    try fixture.render(Box.node("box", [Leaf.node("<"), content, Leaf.node(">")]))
  }

  /// Commits only the urgent update.
  private func toggle() throws {
    shows.state.set { !$0 }
    try fixture.root.flushUrgent()
  }

  @Test func hidingKeepsStateAndHostsAndEndsEveryEffect() throws {
    let count = StateProbe(0)
    try mount(
      isVisible: true, traced("a", to: log, count.node { traced("b", to: log, Leaf.node("\($0)")) })
    )
    count.state.set(1)
    try fixture.flush()
    let hosts = fixture.renderer.visibleHosts
    #expect(log.take() == "L+b L+a P+b P+a")
    try toggle()
    #expect(fixture.outline == "box(<,>)" && log.take() == "L-a L-b P-a P-b")
    try fixture.flush()
    try toggle()
    #expect(fixture.renderer.visibleHosts == hosts && log.take() == "L+b L+a P+b P+a")
    try toggle()
    _ = log.take()
    try fixture.unmount()
    #expect(log.take() == "")
  }

  @Test func contentRendersAheadWhenIdleAndShowsWithNoRender() throws {
    var renders = 0
    let row = component { hooks in
      renders += 1
      hooks.effect(Null()) { log.add("effect") }
      return Leaf.node("row")
    }
    let rows = Fragment.node(Array(repeating: row, count: 10_000))
    fixture.root.render(shows.node { Activity.node(.init(isVisible: !$0), rows) })
    try fixture.root.flushUrgent()
    #expect(renders == 0)
    try fixture.runTurns()
    #expect(renders == 10_000 && fixture.outline == "" && log.take() == "")
    shows.state.set(false)
    #expect(try fixture.flush() == HostCounts(inserted: 10_000))
    #expect(renders == 10_000 && log.drain().count == 10_000)
  }

  @Test(arguments: [false, true])
  func updatesWaitForTheIdleLaneOrForTheReveal(rendersAhead: Bool) throws {
    let names = StateProbe(["a", "b"])
    try mount(
      isVisible: false,
      names.node {
        log.add($0.joined())
        return Fragment.node(keyedLeaves($0))
      })
    names.state.set(["c", "b", "a"])
    try fixture.root.flushUrgent()
    #expect(log.take() == "ab")
    if rendersAhead { try fixture.runTurns() }
    #expect(fixture.outline == "box(<,>)" && log.take() == (rendersAhead ? "cba" : ""))
    try toggle()
    #expect(fixture.outline == "box(<,c,b,a,>)" && log.take() == (rendersAhead ? "" : "cba"))
  }

  @Test func anUrgentRevealLeavesATransitionsUpdateToThatTransition() throws {
    let count = StateProbe(0)
    try mount(isVisible: false, count.node { Leaf.node("\($0)") })
    count.state.set(1)
    try fixture.root.flushUrgent()
    withLane(.transition) { count.state.set(2) }
    try toggle()
    #expect(fixture.outline == "box(<,1,>)")
    try fixture.flush()
    #expect(fixture.outline == "box(<,2,>)")
  }

  @Test func aRevealRunsTheLatestClosureAndRestartsTasks() throws {
    let count = StateProbe(0)
    try mount(
      isVisible: true,
      hooksOnly { [log] hooks in
        let (value, clock) = (count.read(hooks), hooks.clock())
        // tokamak-ignore: stale-capture
        hooks.task(Null()) {
          log.add("start\(value)")
          defer { log.add("end") }
          try await clock.sleep(for: .seconds(1))
        }
      })
    try fixture.runTurns()
    try toggle()
    count.state.set(1)
    try fixture.runTurns()
    try toggle()
    try fixture.runTurns()
    #expect(log.take() == "start0 end start1")
    try fixture.unmount()
    try fixture.runTurns()
  }

  @Test func anInnerOneShowsOnlyWhenBothAreVisible() throws {
    let child = traced("a", to: log)
    var seen: [String] = []
    for (outer, inner) in [
      (false, false), (false, true), (true, false), (true, true), (false, false), (true, true),
    ] {
      try fixture.render(activity(outer, Leaf.node("o"), activity(inner, child)))
      seen.append("\(fixture.outline)|\(log.take())")
    }
    #expect(seen == ["|", "|", "o|", "o,a|L+a P+a", "|L-a P-a", "o,a|L+a P+a"])
  }

  @Test(arguments: [false, true])
  func whatWaitsInsideShowsNoFallbackOutsideAndHoldsUpNoOther(hasOwnBoundary: Bool) throws {
    let data = Resource<String>()
    let slow = component { hooks in
      let text = try hooks.use(data)
      log.add(text)
      return Leaf.node(text)
    }
    let other = hooksOnly { _ in log.add("other") }
    let content = hasOwnBoundary ? waiting(slow) : slow
    try fixture.render(
      waiting(Leaf.node("page"), shows.node { activity(!$0, content) }, activity(false, other)))
    #expect(fixture.outline == "page" && log.take() == "other" && !fixture.root.showsFallback)
    data.resolve("data")
    try fixture.runTurns()
    #expect(log.take() == "data")
    try toggle()
    #expect(fixture.outline == "page,data" && log.take() == "")
  }

  @Test func aLoadThatBeganWhileHiddenIsNotStartedAgain() async throws {
    let (starts, signal) = AsyncStream<Void>.makeStream()
    let (gate, opener) = AsyncStream<Void>.makeStream()
    let content = component { [log] hooks in
      Leaf.node(
        try hooks.load(Null()) {
          log.add("load")
          signal.yield()
          for await _ in gate {}
          return "data"
        })
    }
    try fixture.render(waiting(shows.node { activity(!$0, content) }))
    for await _ in starts { break }
    try toggle()
    #expect(fixture.outline == "wait")
    opener.finish()
    while fixture.outline == "wait" {
      await Task.yield()
      try fixture.flush()
    }
    #expect(fixture.outline == "data" && log.take() == "load")
  }

  @Test(arguments: [false, true])
  func contentThatMakesItsResourceInEachRenderIsGivenUp(hasOwnBoundary: Bool) throws {
    var made: [Resource<Int>] = []
    let content = hooksOnly { hooks in
      made.append(Resource())
      _ = try hooks.use(made.last!)
    }
    try fixture.render(activity(false, hasOwnBoundary ? waiting(content) : content))
    for _ in 0..<10 {
      made.popLast()?.resolve(0)
      try fixture.runTurns()
    }
    #expect(made.isEmpty && fixture.errors.drain().isEmpty)
  }

  @Test func resourcesThatTheUserReplacesAreNoReasonToGiveUp() throws {
    var made: [Resource<Int>] = []
    let content = hooksOnly { _ = try $0.use(made.last!) }
    let maker = {
      component { _ in
        made.append(Resource())
        return content.key(made.count)
      }
    }
    for _ in 0..<10 {
      made.popLast()?.resolve(0)
      try fixture.render(activity(false, caught(waiting(maker()))))
    }
    try fixture.render(activity(true, caught(waiting(Leaf.node("whole")))))
    #expect(fixture.outline == "whole")
  }

  @Test func manyResourcesCostNoMoreRendersThanInContentThatShows() throws {
    let counts = try [true, false].map { isVisible in
      var renders = 0
      let resources = (0..<100).map { _ in Resource<Int>() }
      let rows = resources.map { resource in
        hooksOnly {
          renders += 1
          _ = try $0.use(resource)
        }
      }
      try fixture.render(activity(isVisible, waiting(Fragment.node(rows))).key(isVisible))
      for resource in resources {
        resource.resolve(0)
        try fixture.runTurns()
      }
      return renders
    }
    #expect(counts[1] <= counts[0])
  }

  @Test func anErrorStaysInsideUntilTheContentShows() throws {
    try fixture.render(
      caught(Fragment.node([Leaf.node("page"), shows.node { activity(!$0, failing()) }])))
    #expect(fixture.outline == "page")
    try toggle()
    #expect(fixture.outline == "broken")
  }

  @Test func readersAreUnsubscribedAndShowTheLatestValueAtOnce() throws {
    let (own, store, row) = (TestStore(), Store([1: "a"]), StateProbe(0))
    let list = component { hooks in
      Fragment.node(
        hooks.select(store) { $0.keys.sorted() }.map { id in
          component { Leaf.node("\($0.select(store) { $0[id]! })\(row.read($0))") }.key(id)
        })
    }
    try mount(isVisible: true, Fragment.node([component { Leaf.node("\(own.read($0))") }, list]))
    try toggle()
    #expect(own.subscriberCount == 0)
    // The row's selector would trap, so its parent has to be asked first.
    store.update { $0 = [2: "b"] }
    row.state.set(1)
    try fixture.flush()
    store.update { $0[2] = "c" }
    own.value = 5
    var outlines: [String] = []
    fixture.renderer.onCommit = { outlines.append($0.outline) }
    try toggle()
    #expect(outlines == ["box(<,5,c0,>)"] && own.subscriberCount == 1)
  }

  @Test func aStrictRootRehearsesEffectsAtTheReveal() throws {
    fixture.root.isStrict = true
    try mount(isVisible: false, traced("a", to: log))
    #expect(log.take() == "")
    try toggle()
    #expect(log.take() == "L+a P+a L-a P-a L+a P+a")
  }

  @Test func theProfilerSaysWhyItRendersWhenIdle() throws {
    let profiler = Profiler()
    fixture.root.profiler = profiler
    try fixture.render(activity(false, Leaf.node("a")))
    let last = try #require(profiler.profile.commits.last)
    #expect(last.lane == .idle && last.renders.map(\.reasons) == [[.renderingAhead]])
  }
}
