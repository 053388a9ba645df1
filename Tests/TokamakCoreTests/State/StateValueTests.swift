import Testing
import TokamakCore
import TokamakTestSupport

struct StateValueTests {
  private struct Form {
    var count = 0
    var items: [Int] = []
    var isOn = false
  }

  @Test func everySpellingOfSetResolves() throws {
    let (number, form) = (StateProbe(1), StateProbe(Form()))
    let fixture = try Fixture(
      hooksOnly { hooks in
        number.read(hooks)
        form.read(hooks)
      })
    let handler: Handler<Int> = Handler(number.state.set)
    let steps: [(() -> Void, Int)] = [
      ({ number.state.set(2) }, 2), ({ number.state.set { $0 * 3 } }, 6),
      ({ number.state.set { $0 += 1 } }, 7), ({ number.state.set { $0 = 9 } }, 9),
      ({ number.state.set { $0.negate() } }, -9), ({ handler.value(4) }, 4),
    ]
    for (step, expected) in steps {
      step()
      try fixture.flush()
      #expect(number.state.value == expected)
    }
    form.state.set { $0.count = 3 }
    form.state.set { $0.items.append(5) }
    form.state.set { $0.isOn.toggle() }
    try fixture.flush()
    #expect(form.state.value.count == 3 && form.state.value.items == [5] && form.state.value.isOn)
  }

  @Test func statesAreEqualWhenCellAndValueAre() throws {
    let (first, second, elsewhere) = (StateProbe(0), StateProbe(0), StateProbe(0))
    func node() -> AnyNode {
      hooksOnly { hooks in
        first.read(hooks)
        second.read(hooks)
      }
    }
    let fixture = try Fixture(node())
    let otherRoot = try Fixture(hooksOnly { elsewhere.read($0) })
    let original = first.state
    #expect(original != second.state)
    #expect(original != elsewhere.state)
    try otherRoot.unmount()
    try fixture.render(node())
    #expect(first.state == original)
    original.set(1)
    try fixture.flush()
    #expect(first.state != original)
    original.set(0)
    try fixture.flush()
    #expect(first.state == original)
    try fixture.render(Null.node())
    try fixture.render(node())
    #expect(first.state != original && second.state != original)
  }

  @Test func theInitialValueCountsAtMountOnly() throws {
    var calls = 0
    func node(_ initial: Int) -> AnyNode {
      component { hooks in
        let eager = hooks.state(initial)
        let lazy = hooks.state(lazy: {
          calls += 1
          return initial
        })
        let trailing: Int = hooks.state { initial }.value
        return Leaf.node("\(eager.value)\(lazy.value)\(trailing)")
      }
    }
    let fixture = try Fixture(node(1))
    try fixture.render(node(2))
    #expect(fixture.outline == "111")
    #expect(calls == 1)
  }

  @Test func aValueOutlivesTheCleanupsAndNoMore() throws {
    let (lifetimes, log) = (LifetimeCounter(), EventLog())
    let fixture = try Fixture(
      hooksOnly { hooks in
        _ = hooks.state(lazy: { lifetimes.token() })
        hooks.finalizedLayoutEffect { { log.add("L-\(lifetimes.liveCount)") } }
        hooks.finalizedEffect { { log.add("P-\(lifetimes.liveCount)") } }
      })
    try fixture.render(Null.node())
    #expect(log.take() == "L-1 P-1")
    #expect(lifetimes.liveCount == 0)
  }

  enum Ending: CaseIterable { case removal, unmount, droppedRoot }

  @Test(arguments: Ending.allCases)
  func aKeptStateHoldsOnlyItsSnapshotAndALateSetDoesNothing(ending: Ending) throws {
    let lifetimes = LifetimeCounter()
    var kept: State<LifetimeCounter.Token>?
    var fixture: Fixture? = try Fixture(
      hooksOnly { hooks in
        let state = hooks.state(lazy: { lifetimes.token(1) })
        _ = hooks.state(lazy: { lifetimes.token(2) })
        kept = kept ?? state
      })
    let scheduler = try #require(fixture?.scheduler)
    kept?.set(lifetimes.token(3))
    try fixture?.flush()
    kept?.set(lifetimes.token(4))
    switch ending {
    case .removal: try fixture?.render(Null.node())
    case .unmount: try fixture?.unmount()
    case .droppedRoot: fixture = nil
    }
    scheduler.runAll()
    #expect(lifetimes.liveCount == 1)
    kept?.set(lifetimes.token(5))
    kept?.set { (_: inout LifetimeCounter.Token) in Issue.record("A late updater ran.") }
    scheduler.runAll()
    #expect(kept?.value.number == 1)
    kept = nil
    #expect(lifetimes.liveCount == 0)
    withExtendedLifetime(fixture) {}
  }

  @Test func aLateSetMissesTheComponentThatTookItsPlace() throws {
    let fixture = Fixture()
    var stale: [State<Int>] = []
    for key in 0..<6 {
      let probe = StateProbe(key)
      try fixture.render(probe.node { Leaf.node("\($0)") }.key(key))
      for state in stale { state.set(-1) }
      #expect(try fixture.flush() == HostCounts())
      #expect(fixture.outline == "\(key)")
      stale.append(probe.state)
    }
  }

  @Test func aValueMaySetStateWhenItIsReleased() throws {
    final class Farewell {
      let state: State<Int>
      init(_ state: State<Int>) { self.state = state }
      deinit { state.set { $0 + 1 } }
    }
    let (count, isShown) = (StateProbe(0), StateProbe(true))
    let child = hooksOnly { hooks in _ = hooks.state(lazy: { Farewell(count.state) }) }
    let fixture = try Fixture(
      component { Box.node("\(count.read($0))", isShown.read($0) ? [child] : []) })
    isShown.state.set(false)
    try fixture.runTurns()
    #expect(fixture.outline == "1")
  }
}
