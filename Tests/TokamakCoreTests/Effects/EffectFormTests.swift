import Testing
import TokamakCore
import TokamakTestSupport

struct EffectFormTests {
  enum Phase: CaseIterable { case layout, passive }

  let log = EventLog()

  /// The events of each render with one of `values`, and then of the unmount, separated by `|`.
  private func history<Value>(_ values: [Value], _ use: @escaping (Hooks, Value) -> Void) throws
    -> String
  {
    let fixture = Fixture()
    let nodes = values.map { value in hooksOnly { use($0, value) } } + [Null.node()]
    return try nodes.map { node in
      try fixture.render(node)
      return log.take()
    }.joined(separator: "|")
  }

  @Test(arguments: Phase.allCases)
  func aPlainEffectRunsAfterEveryRender(phase: Phase) throws {
    let events = try history([1, 1, 2]) { hooks, value in
      let body = { log.add("\(value)") }
      phase == .layout ? hooks.layoutEffect(closure: body) : hooks.effect(closure: body)
    }
    #expect(events == "1|1|2|")
  }

  @Test(arguments: Phase.allCases)
  func anObservingEffectRunsWhenItsValueChanges(phase: Phase) throws {
    let events = try history([1, 1, 2, 1]) { hooks, value in
      let body = { log.add("\(value)") }
      phase == .layout
        ? hooks.layoutEffect(value, closure: body) : hooks.effect(value, closure: body)
    }
    #expect(events == "1||2|1|")
  }

  @Test(arguments: Phase.allCases)
  func aFinalizedEffectCleansUpBeforeEachRunAndAtUnmount(phase: Phase) throws {
    let events = try history([1, 1, 2]) { hooks, value in
      let body = { log.begin("", "\(value)") }
      phase == .layout
        ? hooks.finalizedLayoutEffect(closure: body) : hooks.finalizedEffect(closure: body)
    }
    #expect(events == "+1|-1 +1|-1 +2|-2")
  }

  @Test func aFinalizedObservingEffectKeepsItsCleanupWhileItIsSkipped() throws {
    let events = try history([(1, "a"), (1, "b"), (2, "c"), (2, "d")]) { hooks, step in
      hooks.traceEffects(step.1, observing: step.0, to: log)
    }
    #expect(events == "L+a P+a||L-a L+c P-a P+c||L-c P-c")
  }

  @Test func observingNullRunsOnce() throws {
    let events = try history([1, 2]) { hooks, value in
      hooks.effect(Null()) { log.add("\(value)") }
    }
    #expect(events == "1||")
  }

  @Test func anArrayObservesSeveralValues() throws {
    let events = try history([(1, "a"), (1, "a"), (2, "a"), (2, "b")]) { hooks, pair in
      hooks.effect([AnyEquatable(pair.0), AnyEquatable(pair.1)]) { log.add("\(pair.0)\(pair.1)") }
    }
    #expect(events == "1a||2a|2b|")
  }

  @Test func aSkippedComponentRunsNoEffect() throws {
    let steady = hooksOnly { $0.traceEffects("steady", to: log) }
    let fixture = try Fixture(Box.node("1", steady))
    try fixture.render(Box.node("2", steady))
    #expect(log.take() == "L+steady P+steady")
  }

  @Test func flushRunsAChainOfPassiveEffectsToItsEnd() throws {
    let fixture = try Fixture(
      component { hooks in
        let state = hooks.state(0)
        hooks.effect { if state.value < 100 { state.set(state.value + 1) } }
        return Leaf.node("\(state.value)")
      })
    #expect(fixture.outline == "100")
  }
}
