import Testing
import TokamakCore
import TokamakTestSupport

struct BatchingTests {
  let log = EventLog()

  private func logged(_ name: String, _ probe: StateProbe<Int>, child: @escaping () -> AnyNode)
    -> AnyNode
  {
    probe.node { [log] value in
      log.add("r:\(name)\(value)")
      return Box.node("\(name)\(value)", child())
    }
  }

  @Test func aSetWaitsForATurnAndSetsBeforeItAreBatched() throws {
    let probe = StateProbe(0)
    let fixture = try Fixture(logged("n", probe, child: Null.node))
    try fixture.runTurns()
    let state = probe.state
    state.set(1)
    state.set { $0 * 10 }
    state.set { $0 += 2 }
    #expect(log.take() == "r:n0")
    #expect(fixture.outline == "n0")
    #expect(try fixture.runTurn() == HostCounts(updated: 1))
    #expect(log.take() == "r:n12")
    #expect(state.value == 0)
  }

  @Test(arguments: [true, false])
  func aDirtyChildOfADirtyParentRendersOnce(childFirst: Bool) throws {
    let (parent, child) = (StateProbe(0), StateProbe(0))
    let fixture = try Fixture(logged("p", parent) { logged("c", child, child: Null.node) })
    _ = log.take()
    for probe in childFirst ? [child, parent] : [parent, child] { probe.state.set(1) }
    try fixture.flush()
    #expect(log.take() == "r:p1 r:c1")
    #expect(fixture.renderer.commitCount == 2)
  }

  @Test func dirtySiblingsRenderInTreeOrderAndCleanOnesDoNot() throws {
    let probes = (0..<50).map { _ in StateProbe(0) }
    let rows = probes.indices.map { logged("\($0)=", probes[$0], child: Null.node).key($0) }
    let fixture = try Fixture(PassThrough.node(Null(), rows))
    for (order, expected) in [
      (rows, "r:0=1 r:7=1 r:31=1 r:49=1"), (rows.reversed(), "r:49=2 r:31=2 r:7=2 r:0=2"),
    ] {
      _ = log.take()
      try fixture.render(PassThrough.node(Null(), order))
      for index in [31, 0, 49, 7] { probes[index].state.set { $0 + 1 } }
      #expect(try fixture.flush() == HostCounts(updated: 4))
      #expect(log.take() == expected)
    }
  }

  @Test func aSetGetsThroughAParentThatIsSkipped() throws {
    let (top, bottom) = (StateProbe(0), StateProbe(0))
    let middle = component { [log] _ in
      log.add("r:middle")
      return logged("b", bottom, child: Null.node)
    }
    let fixture = try Fixture(logged("t", top) { middle })
    _ = log.take()
    top.state.set(1)
    bottom.state.set(2)
    try fixture.flush()
    #expect(log.take() == "r:t1 r:b2")
    #expect(fixture.outline == "t1(b2)")
  }

  @Test func aSetOnTheRenderingComponentRunsItAgainAtOnce() throws {
    let fixture = try Fixture(countingUp(to: 2))
    #expect(log.take() == "r:0 r:1 r:2 r:kid L+2 P+2")
    try fixture.render(countingUp(to: 4))
    #expect(log.take() == "r:2 r:3 r:4 r:kid L-2 L+4 P-2 P+4")
    #expect(fixture.outline == "4")
    #expect(fixture.renderer.commitCount == 2)
  }

  private func countingUp(to goal: Int) -> AnyNode {
    component { [log] hooks in
      let state = hooks.state(0)
      log.add("r:\(state.value)")
      if state.value < goal { state.set { $0 + 1 } }
      hooks.traceEffects("\(state.value)", observing: state.value, to: log)
      return component { _ in
        log.add("r:kid")
        return Leaf.node("\(state.value)")
      }
    }
  }

  @Test func effectsAndMemosCompareWithTheCommitNotWithAnEarlierPass() throws {
    func node(_ round: Int) -> AnyNode {
      component { [log] hooks in
        let seen = hooks.state(0)
        if seen.value != round { seen.set(round) }
        hooks.traceEffects("round", observing: round, to: log)
        hooks.traceEffects("settled", observing: seen.value == round, to: log)
        return Leaf.node(hooks.memo(seen.value) { "\(seen.value)" })
      }
    }
    let fixture = try Fixture(node(0))
    _ = log.take()
    try fixture.render(node(1))
    #expect(log.take() == "L-round L+round P-round P+round")
    #expect(fixture.outline == "1")
  }

  enum Moment: CaseIterable {
    case render, layoutEffect, layoutCleanup, passiveEffect, passiveCleanup, rendererCall
  }

  @Test(arguments: Moment.allCases, [true, false])
  func aSetOnAnotherComponentGivesAnotherCommit(moment: Moment, targetFirst: Bool) throws {
    let (target, trigger) = (StateProbe(0), StateProbe(false))
    var isArmed = false
    func fire(_ now: Moment) {
      guard isArmed, now == moment else { return }
      isArmed = false
      target.state.set { $0 + 1 }
    }
    let source = component { hooks in
      let isOn = trigger.read(hooks)
      fire(.render)
      hooks.finalizedLayoutEffect {
        fire(.layoutEffect)
        return { fire(.layoutCleanup) }
      }
      hooks.finalizedEffect {
        fire(.passiveEffect)
        return { fire(.passiveCleanup) }
      }
      return isOn ? Leaf.node("") : Null.node()
    }
    let shown = target.node { Leaf.node("\($0)") }
    let fixture = try Fixture(Fragment.node(targetFirst ? [shown, source] : [source, shown]))
    fixture.renderer.onCommit = { [log] renderer in
      log.add("c:" + renderer.visibleHosts.map(\.name).joined())
      fire(.rendererCall)
    }
    isArmed = true
    trigger.state.set(true)
    target.state.set { $0 + 10 }
    try fixture.runTurns()
    #expect(log.take() == "c:10 c:11")
  }

  @Test func aChildMaySetItsParentWhileBothMount() throws {
    let parent = StateProbe(0)
    let child = hooksOnly { _ in parent.state.set { $0 + 1 } }
    #expect(try Fixture(parent.node { Box.node("\($0)", child) }).outline == "1")
  }

  @Test(arguments: [true, false])
  func aSetOnAChildRemovedInTheSameBatchLeavesNoHost(childFirst: Bool) throws {
    let (parent, child) = (StateProbe(false), StateProbe(false))
    let inner = child.node { $0 ? Box.node("grown", Leaf.node("x")) : Leaf.node("small") }
    let fixture = try Fixture(parent.node { Box.node("box", $0 ? [] : [inner]) })
    for probe in childFirst ? [child, parent] : [parent, child] { probe.state.set(true) }
    #expect(try fixture.runTurns() == HostCounts(removed: 1, destroyed: 1))
    #expect(fixture.outline == "box")
  }
}
