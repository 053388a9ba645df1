import Testing
import TokamakCore
import TokamakTestSupport

struct EffectOrderTests {
  let log = EventLog()
  let fixture = Fixture()

  /// The order must not depend on what stands between a component and its children.
  private func traced(_ name: String, in container: Container, _ children: AnyNode...) -> AnyNode {
    component { [log] hooks in
      hooks.traceEffects(name, to: log)
      return container.wrap(children)
    }.key(name)
  }

  private func wholeTree(_ c: Container) -> AnyNode {
    traced(
      "R", in: c, traced("A", in: c, traced("a1", in: c), traced("a2", in: c)),
      traced("B", in: c, traced("b1", in: c)))
  }

  private func events(of node: AnyNode) throws -> String {
    _ = log.take()
    try fixture.render(node)
    return log.take()
  }

  private func passes(_ kinds: String, over names: String) -> String {
    kinds.split(separator: " ").flatMap { kind in names.split(separator: " ").map { kind + $0 } }
      .joined(separator: " ")
  }

  @Test(arguments: Container.allCases)
  func mountAndUpdateGoChildFirst(container: Container) throws {
    #expect(
      try events(of: wholeTree(container))
        == "L+a1 L+a2 L+A L+b1 L+B L+R P+a1 P+a2 P+A P+b1 P+B P+R")
    #expect(try events(of: wholeTree(container)) == passes("L- L+ P- P+", over: "a1 a2 A b1 B R"))
  }

  @Test(arguments: Container.allCases, [true, false])
  func unmountGoesParentFirst(container: Container, wholeRoot: Bool) throws {
    _ = try events(of: wholeTree(container))
    try _ = wholeRoot ? fixture.unmount() : fixture.render(Null.node())
    #expect(log.take() == "L-R L-A L-a1 L-a2 L-B L-b1 P-R P-A P-a1 P-a2 P-B P-b1")
  }

  @Test(arguments: Container.allCases)
  func deletedSubtreesGoAheadOfSurvivingSiblings(c: Container) throws {
    try fixture.render(wholeTree(c))
    #expect(
      try events(of: traced("R", in: c, traced("A", in: c, traced("a1", in: c))))
        == "L-B L-b1 L-a2 L-a1 L-A L-R L+a1 L+A L+R P-B P-b1 P-a2 P-a1 P-A P-R P+a1 P+A P+R")
  }

  @Test func aReorderRunsEffectsInTheNewOrderAndDeletionsInTheOld() throws {
    func list(_ names: String) -> AnyNode {
      Box.node("box", names.map { traced(String($0), in: .root) })
    }
    try fixture.render(list("abcde"))
    let expected = [
      passes("L-", over: "a c e d b"), passes("L+", over: "d x b"),
      passes("P-", over: "a c e d b"), passes("P+", over: "d x b"),
    ]
    #expect(try events(of: list("dxb")) == expected.joined(separator: " "))
  }

  @Test func separateSetsRunEffectsInTreeOrder() throws {
    let probes = (0..<4).map { _ in StateProbe(0) }
    func owner(_ index: Int, _ children: AnyNode...) -> AnyNode {
      component { [log] hooks in
        probes[index].read(hooks)
        hooks.traceEffects("\(index)", to: log)
        return Fragment.node(children)
      }
    }
    let clean = traced("clean", in: .host, owner(1), owner(2))
    _ = try events(of: Fragment.node([owner(0, clean), owner(3)]))
    for index in [3, 2, 0, 1] { probes[index].state.set(1) }
    try fixture.flush()
    #expect(log.take() == passes("L- L+ P- P+", over: "1 2 0 3"))
  }

  @Test func withinAComponentEffectsGoInCallOrder() throws {
    func node() -> AnyNode {
      hooksOnly { hooks in for name in ["1", "2", "3"] { hooks.traceEffects(name, to: log) } }
    }
    #expect(try events(of: node()) == passes("L+ P+", over: "1 2 3"))
    #expect(try events(of: node()) == passes("L- L+ P- P+", over: "1 2 3"))
    #expect(try events(of: Null.node()) == passes("L- P-", over: "1 2 3"))
  }

  @Test func layoutEffectsSeeTheFinishedHostTree() throws {
    func node(_ name: String) -> AnyNode {
      let watcher = hooksOnly { [renderer = fixture.renderer, log] hooks in
        hooks.layoutEffect { log.add(renderer.outline) }
      }
      return Box.node("box", [watcher, Leaf.node(name).key(name)])
    }
    #expect(try events(of: node("a")) == "box(a)")
    #expect(try events(of: node("b")) == "box(b)")
  }

  @Test(arguments: [true, false])
  func passiveEffectsRunBeforeTheNextRender(setsInLayoutEffect: Bool) throws {
    let probe = StateProbe(0)
    fixture.root.render(
      hooksOnly { [log] hooks in
        let value = probe.read(hooks)
        log.add("r:\(value)")
        hooks.traceEffects("\(value)", to: log)
        hooks.layoutEffect(Null()) { if setsInLayoutEffect { probe.state.set(1) } }
      })
    try fixture.runTurn()
    if !setsInLayoutEffect { probe.state.set(1) }
    try fixture.runTurns()
    #expect(log.take() == "r:0 L+0 P+0 r:1 L-0 L+1 P-0 P+1")
  }

  @Test func aSetInALayoutEffectCommitsInTheSameTurn() throws {
    fixture.root.render(
      component { hooks in
        let state = hooks.state(0)
        hooks.layoutEffect { if state.value < 3 { state.set(state.value + 1) } }
        return Leaf.node("\(state.value)")
      })
    try fixture.runTurn()
    #expect(fixture.outline == "3")
    #expect(fixture.renderer.commitCount == 4)
  }

  @Test func anUnmountJustAfterACommitStillPairsEveryEffect() throws {
    fixture.root.render(traced("a", in: .host))
    try fixture.runTurn()
    try fixture.unmount()
    try fixture.runTurns()
    #expect(log.take() == "L+a P+a L-a P-a")
  }
}
