import Testing
import TokamakCore
import TokamakTestSupport

@Suite(.unmounting) struct ActionTests {
  let fixture = Fixture()
  let log = EventLog()

  private final class Form {
    var save: AsyncAction<String>!
    var shown: Optimistic<String>!
    var saved: State<String>!
    var clock: RootClock!
  }

  private func form(
    _ operation: nonisolated(nonsending) @escaping (String, Form) async throws -> Void
  ) -> (Form, AnyNode) {
    let form = Form()
    let node = component { [log] hooks in
      let saved = hooks.state("")
      let (shown, clock) = (hooks.optimistic(saved.value), hooks.clock())
      let seen = Form()
      (seen.saved, seen.shown, seen.clock) = (saved, shown, clock)
      let save = hooks.action { (text: String) in try await operation(text, seen) }
      (form.save, form.saved, form.shown) = (save, saved, shown)
      let text = "[\(shown.value)\(save.isPending ? "?" : "")]"
      hooks.layoutEffect(text) { log.add(text) }
      return Leaf.node(text)
    }
    return (form, node)
  }

  private func appending() -> (Form, AnyNode) {
    form { text, form in
      form.shown.set { $0 + text }
      try await form.clock.sleep(for: .seconds(1))
      if text == "!" { throw Broken() }
      form.saved.set(form.saved.value + text.uppercased())
    }
  }

  private func pass(seconds: Int) throws {
    try fixture.runTurns()
    for _ in 0..<seconds {
      fixture.scheduler.advance(by: .seconds(1))
      try fixture.runTurns()
    }
  }

  @Test func runsGoInOrderAndEachSeesTheOneBefore() throws {
    let (form, node) = appending()
    try fixture.render(node)
    form.save.run("a")
    form.save.run("b")
    try pass(seconds: 2)
    #expect(log.take() == "[] [?] [a?] [A?] [Ab?] [AB]")
  }

  @Test func aRunInHiddenContentSeesTheOneBeforeToo() throws {
    let (form, node) = appending()
    try fixture.render(Activity.node(.init(isVisible: true), node))
    for text in ["a", "b"] { form.save.run(text) }
    try pass(seconds: 0)
    try fixture.render(Activity.node(.init(isVisible: false), node))
    try pass(seconds: 2)
    form.save.run("c")
    try pass(seconds: 1)
    try fixture.render(Activity.node(.init(isVisible: true), node))
    #expect(fixture.outline == "[ABC]")
  }

  @Test func aRunInHiddenContentStartsThoughTheRootIsNeverIdle() throws {
    let ticks = StateProbe(0)
    var save: AsyncAction<Void>?
    let node = hooksOnly { [log] in save = $0.action { log.add("a") } }
    fixture.renderer.expectsHiddenHosts = true
    try fixture.render(
      Fragment.node([hooksOnly { ticks.read($0) }, Activity.node(.init(isVisible: false), node)]))
    save?.run()
    for _ in 0..<15 {
      ticks.state.set { $0 + 1 }
      fixture.scheduler.advance(by: .milliseconds(100))
      try fixture.runTurn()
    }
    #expect(log.take() == "a")
  }

  @Test func aFlushAfterTheEventShowsTheOptimisticValue() throws {
    let (form, node) = appending()
    try fixture.render(node)
    withLane(.immediate) { form.save.run("a") }
    try fixture.root.flushUrgent()
    #expect(fixture.outline == "[a?]")
    try pass(seconds: 1)
    #expect(fixture.outline == "[A]")
  }

  @Test func anOptimisticValueGoesOnTopOfTheNewestRealOne() throws {
    let (form, node) = self.form { text, form in
      form.shown.set { $0 + text }
      try await form.clock.sleep(for: .seconds(1))
    }
    try fixture.render(node)
    form.save.run("a")
    try pass(seconds: 0)
    form.saved.set("X")
    try pass(seconds: 1)
    #expect(log.take() == "[] [?] [a?] [Xa?] [X]")
  }

  @Test(arguments: [Lane.immediate, .input, .normal, .transition, .idle])
  func theRealValueReplacesTheOptimisticOneInOneCommit(lane: Lane) throws {
    let (form, node) = self.form { text, form in
      form.shown.set { $0 + text }
      try await form.clock.sleep(for: .seconds(1))
      withLane(lane) { form.saved.set { $0 + text.uppercased() } }
    }
    try fixture.render(node)
    form.save.run("a")
    try pass(seconds: 1)
    #expect(log.take() == "[] [?] [a?] [A]")
  }

  @Test func aRealValueFromAStoreDoesSoToo() throws {
    let (store, ticks) = (Store(0), StateProbe(0))
    var add: AsyncAction<Void>?
    try fixture.render(
      hooksOnly { hooks in
        let (shown, clock) = (hooks.optimistic(hooks.select(store) { $0 }), hooks.clock())
        ticks.read(hooks)
        add = hooks.action {
          shown.set { $0 + 1 }
          try await clock.sleep(for: .seconds(1))
          store.update { $0 += 10 }
        }
        hooks.layoutEffect(shown.value) { log.add("\(shown.value)") }
      })
    add?.run()
    try pass(seconds: 0)
    fixture.scheduler.advance(by: .seconds(1))
    ticks.state.set(1)
    try pass(seconds: 0)
    #expect(log.take() == "0 1 10")
  }

  @Test(arguments: [false, true])
  func aRunIsPendingUntilItsTransitionHasCommitted(isLastStep: Bool) throws {
    let (page, data) = (StateProbe(false), Resource<Int>())
    let (form, node) = self.form { text, form in
      form.shown.set(text)
      withLane(.transition) {
        page.state.set(true)
        form.saved.set("A")
      }
      if !isLastStep { try await form.clock.sleep(for: .seconds(1)) }
    }
    try fixture.render(waiting(node, hooksOnly { if page.read($0) { _ = try $0.use(data) } }))
    form.save.run("a")
    try pass(seconds: 2)
    #expect(fixture.outline == "[a?]")
    data.resolve(0)
    try fixture.runTurns()
    #expect(log.take() == "[] [?] [a?] [A]")
  }

  @Test(arguments: [false, true])
  func aHandlerMaySetTheValueOfARunThatHasToWait(setsFirst: Bool) throws {
    let (form, node) = self.form { text, form in
      try await form.clock.sleep(for: .seconds(1))
      form.saved.set { $0 + text.uppercased() }
    }
    try fixture.render(node)
    for text in ["a", "b"] {
      if setsFirst { form.shown.set { $0 + text } }
      form.save.run(text)
      if !setsFirst { form.shown.set { $0 + text } }
      try pass(seconds: 0)
    }
    try pass(seconds: 2)
    #expect(log.take() == "[] [a?] [ab?] [Ab?] [AB]" && fixture.warnings.drain().isEmpty)
  }

  @Test(arguments: [Lane.immediate, .transition], [false, true])
  func aValueSetAfterTheCallBelongsToARunThatNeverSuspends(lane: Lane, isBatched: Bool) throws {
    let (form, node) = self.form { text, form in withLane(lane) { form.saved.set("A") } }
    try fixture.render(node)
    func handle() {
      form.save.run("a")
      form.shown.set { $0 + "a" }
    }
    if isBatched { withLane(.immediate, handle) } else { handle() }
    try fixture.runTurns()
    #expect(log.take() == "[] [a?] [A]")
  }

  @Test func twoEventsBeforeOneTurnEachKeepTheirValue() throws {
    let (form, node) = self.form { text, form in
      try await form.clock.sleep(for: .seconds(1))
      form.saved.set { $0 + text.uppercased() }
    }
    try fixture.render(node)
    for text in ["a", "b"] {
      withLane(.immediate) {
        form.save.run(text)
        form.shown.set { $0 + text }
      }
    }
    try pass(seconds: 2)
    #expect(log.take() == "[] [ab?] [Ab?] [AB]")
  }

  @Test func aValueWithNoActionIsWithdrawnWithAWarning() throws {
    let (form, node) = appending()
    try fixture.render(node)
    form.shown.set("x")
    try fixture.runTurns()
    #expect(fixture.outline == "[]")
    #expect(fixture.warnings.take().hasPrefix("An optimistic value was set with no action"))
  }

  @Test func anErrorReachesTheBoundaryOnceAndLaterRunsGoOn() throws {
    let (form, node) = appending()
    try fixture.render(caught(node))
    for text in ["!", "!", "a"] { form.save.run(text) }
    try pass(seconds: 1)
    #expect(fixture.outline == "broken" && fixture.errors.drain().isEmpty)
    try pass(seconds: 2)
    #expect(fixture.errors.drain().map { $0 is Broken } == [true])
  }

  enum Fate: CaseIterable {
    case unmounted, removedAsItFails, noBoundary, siblingFailsFirst, hidden
  }

  @Test(arguments: Fate.allCases)
  func anErrorThatNoFallbackShowsGoesToOnErrorOnce(fate: Fate) throws {
    let ((form, node), (sibling, siblingNode)) = (appending(), appending())
    func page(isVisible: Bool) -> AnyNode {
      let content = Activity.node(.init(isVisible: isVisible), Fragment.node([siblingNode, node]))
      return fate == .noBoundary ? content : caught(content)
    }
    try fixture.render(page(isVisible: true))
    form.save.run("!")
    if fate == .siblingFailsFirst { sibling.save.run("!") }
    try pass(seconds: 0)
    if fate == .unmounted { try fixture.unmount() }
    if fate == .hidden { try fixture.render(page(isVisible: false)) }
    fixture.scheduler.advance(by: .seconds(1))
    if fate == .removedAsItFails { fixture.root.render(Null.node()) }
    try pass(seconds: 0)
    try fixture.unmount()
    try pass(seconds: 0)
    #expect(fixture.errors.drain().map { $0 is Broken } == [true])
  }

  @Test func runsOutliveTheirRoot() throws {
    let (scheduler, lifetimes) = (ManualScheduler(), LifetimeCounter())
    var root: Root? = Root(renderer: NullRenderer(), scheduler: scheduler) { [log] in
      log.add("\($0 is Broken)")
    }
    var save: AsyncAction<Int>?
    root?.render(
      hooksOnly { [log, token = lifetimes.token()] hooks in
        let clock = hooks.clock()
        save = hooks.action { (number: Int) in
          try await clock.sleep(for: .seconds(1))
          extendLifetime(token)
          if number == 2 { throw Broken() }
          log.add("\(number)")
        }
      })
    scheduler.runAll()
    for number in 1...2 { save?.run(number) }
    root?.whenActionsEnd { [log] in log.add("idle") }
    (root, save) = (nil, nil)
    for _ in 0..<3 {
      scheduler.runAll()
      scheduler.advance(by: .seconds(1))
    }
    #expect(log.take() == "1 true idle" && lifetimes.liveCount == 0)
  }

  @Test func aRunDuringARenderIsAnError() throws {
    try fixture.render(caught(hooksOnly { [log] in $0.action { log.add("ran") }.run() }))
    try fixture.runTurns()
    #expect(fixture.outline.contains("ran an action while it rendered") && log.take() == "")
  }

  @Test func aStrictRootRunsAnActionOnce() throws {
    let (form, node) = appending()
    fixture.root.isStrict = true
    try fixture.render(node)
    form.save.run("a")
    try pass(seconds: 3)
    #expect(fixture.outline == "[A]" && fixture.warnings.drain().isEmpty)
  }

  @Test func theProfilerNamesTheHooks() throws {
    let ((form, node), profiler) = (appending(), Profiler())
    try fixture.render(node)
    fixture.root.profiler = profiler
    form.save.run("a")
    try pass(seconds: 1)
    let (action, guess) = (
      "action for String began or ended", "optimistic String was set or withdrawn"
    )
    #expect(
      profiler.profile.commits.map { $0.renders[0].reasons.map(\.summary) }
        == [[action], [guess], ["state String was set", guess, action]])
  }

  /// Each row has an action of its own, and all add to one total.
  @Test(arguments: 0..<UInt64(2))
  func aThousandOverlappingRunsEndAsTheyWouldOneByOne(seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    let plans = (0..<1_000).map { _ in (delay: 1 + random.number(below: 40), fails: random.oneIn(5))
    }
    var actions: [Int: AsyncAction<Int>] = [:]
    var totals: [Int] = []
    let rows = seed == 0 ? 1_000 : 100
    try fixture.render(
      component { hooks in
        let total = hooks.state(0)
        let shown = hooks.optimistic(total.value)
        hooks.layoutEffect { totals.append(shown.value) }
        // tokamak-ignore: stale-capture
        return hooks.memo(Null()) {
          Fragment.node(
            (0..<rows).map { row in
              caught(
                hooksOnly { hooks in
                  let clock = hooks.clock()
                  actions[row] = hooks.action { (index: Int) in
                    shown.set { $0 + 1 }
                    try await clock.sleep(for: .seconds(plans[index].delay))
                    if plans[index].fails { throw Broken() }
                    total.set { $0 + 1 }
                    log.add("saved")
                  }
                })
            })
        }
      })
    for index in plans.indices { actions[index % rows]?.run(index) }
    try pass(seconds: 400)
    let failures = plans.count(where: \.fails)
    let shownFailures = fixture.outline.split(separator: ",").count
    #expect(totals.last == 1_000 - failures && log.drain().count == 1_000 - failures)
    #expect(shownFailures + fixture.errors.drain().count == failures)
    // Only a failure takes anything back.
    #expect(zip(totals, totals.dropFirst()).map { max(0, $0 - $1) }.reduce(0, +) <= failures)
  }
}
