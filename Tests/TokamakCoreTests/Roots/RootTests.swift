import Testing
import TokamakCore
import TokamakTestSupport

struct RootTests {
  let log = EventLog()

  private func traced(_ name: String) -> AnyNode {
    component { [log] hooks in
      hooks.traceEffects(name, to: log)
      return Leaf.node(name)
    }
  }

  @Test func renderOnlySchedulesAndTheLastNodeWins() throws {
    let fixture = Fixture()
    fixture.root.render(traced("a"))
    fixture.root.render(traced("b"))
    #expect(fixture.renderer.commitCount == 0)
    #expect(try fixture.runTurns() == HostCounts(created: 1, inserted: 1))
    #expect(log.take() == "L+b P+b")
  }

  @Test func anIdleRootDoesNothing() throws {
    let fixture = try Fixture(traced("a"))
    try fixture.flush()
    try fixture.runTurns()
    #expect(fixture.renderer.commitCount == 1)
    #expect(!fixture.scheduler.runNext())
    #expect(fixture.errors.drain().isEmpty && fixture.warnings.drain().isEmpty)
  }

  @Test func unmountCleansUpOnceAndDropsPendingWork() throws {
    let fixture = try Fixture(traced("a"))
    fixture.root.render(traced("never"))
    #expect(try fixture.unmount() == HostCounts(removed: 1, destroyed: 1))
    #expect(log.take() == "L+a P+a L-a P-a")
    #expect(try fixture.unmount() == HostCounts())
    #expect(try fixture.runTurns() == HostCounts())
    #expect(log.take() == "")
  }

  @Test func droppingARootRunsItsCleanupsAndFreesItsRenderer() throws {
    let scheduler = ManualScheduler()
    weak var renderer: ModelRenderer?
    do {
      let root = Root(renderer: ModelRenderer(), scheduler: scheduler)
      renderer = root.renderer
      root.render(traced("a"))
      try root.flush()
      root.renderer.onCommit = { [log] in log.add("hosts:\($0.liveCount + $0.violations.count)") }
    }
    scheduler.runAll()
    #expect(log.take() == "L+a P+a L-a hosts:0 P-a")
    #expect(renderer == nil)
  }

  @Test func rootsOnOneSchedulerAreIndependent() throws {
    let scheduler = ManualScheduler()
    let roots = (0..<2).map { _ in Root(renderer: ModelRenderer(), scheduler: scheduler) }
    let probes = [StateProbe(0), StateProbe(0)]
    for (root, probe) in zip(roots, probes) { root.render(probe.node { Leaf.node("\($0)") }) }
    scheduler.runAll()
    probes[0].state.set(1)
    probes[1].state.set(2)
    try roots[1].flush()
    #expect(roots.map(\.renderer.outline) == ["0", "2"])
    scheduler.runAll()
    #expect(roots.map(\.renderer.outline) == ["1", "2"])
  }

  @Test func hostIDsAreDenseAndReused() throws {
    func rows(_ round: Int) -> AnyNode {
      Fragment.node(keyedLeaves((0..<50).map { "\(round).\($0)" }))
    }
    let fixture = try Fixture(rows(0))
    #expect(HostID.root.index == 0)
    #expect(fixture.renderer.idSpan == 51)
    for round in 1...10 { try fixture.render(rows(round)) }
    #expect(fixture.renderer.idSpan == 101)
  }

  @Test func theNullRendererCountsEveryCall() throws {
    let root = Root(renderer: NullRenderer(), scheduler: ManualScheduler())
    func calls(after node: AnyNode) throws -> [Int] {
      root.render(node)
      try root.flush()
      let counts = root.renderer.counts
      return [
        counts.created, counts.inserted, counts.moved, counts.updated, counts.removed,
        counts.destroyed,
      ]
    }
    #expect(try calls(after: Box.node("1", keyedLeaves(["a", "b", "c"]))) == [4, 4, 0, 0, 0, 0])
    #expect(try calls(after: Box.node("2", keyedLeaves(["c", "b", "a"]))) == [4, 4, 2, 1, 0, 0])
    #expect(try calls(after: Box.node("2", keyedLeaves(["c", "a", "d"]))) == [5, 5, 2, 1, 1, 1])
    #expect(try calls(after: Null.node()) == [5, 5, 2, 1, 2, 5])
  }

  @Test func aDeepTreeMountsUpdatesAndUnmounts() throws {
    struct Chain: LeafComponent {
      struct Props: Equatable {
        let depth: Int
        let end: String
      }

      static func render(props: Props, hooks: Hooks) -> AnyNode {
        guard props.depth > 0 else { return Leaf.node(props.end) }
        return Frame.node("", node(Props(depth: props.depth - 1, end: props.end)))
      }
    }
    let fixture = try Fixture(Chain.node(.init(depth: 20_000, end: "a")))
    #expect(
      try fixture.render(Chain.node(.init(depth: 20_000, end: "b"))) == HostCounts(updated: 1))
    #expect(fixture.outline.count == 40_001)
    #expect(try fixture.unmount() == HostCounts(removed: 1, destroyed: 20_001))
  }
}
