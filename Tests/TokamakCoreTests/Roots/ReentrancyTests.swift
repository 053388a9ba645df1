import Testing
import TokamakCore
import TokamakTestSupport

struct ReentrancyTests {
  enum Moment: CaseIterable {
    case render, layoutEffect, effect
  }

  let log = EventLog()

  /// A component that does `action` once, at `moment` of its mount.
  private func acting(at moment: Moment, _ action: @escaping () -> Void) -> AnyNode {
    component { hooks in
      func act(_ now: Moment) {
        guard now == moment else { return }
        action()
        log.add("returned")
      }
      hooks.memo(Null()) { act(.render) }
      hooks.layoutEffect(Null()) { act(.layoutEffect) }
      hooks.effect(Null()) { act(.effect) }
      hooks.finalizedEffect(Null()) { log.begin("P", "a") }
      return Leaf.node("a")
    }
  }

  @Test(arguments: Moment.allCases)
  func aFlushFromInsideWaitsForTheEndOfTheTurn(moment: Moment) throws {
    let fixture = Fixture()
    fixture.root.render(
      acting(at: moment) { [unowned fixture] in
        withLane(.idle) { fixture.root.render(Leaf.node("b")) }
        try? fixture.root.flush()
      })
    try fixture.runTurn()
    #expect(log.take() == "returned P+a P-a")
    #expect(fixture.outline == "b")
  }

  @Test(arguments: Moment.allCases)
  func anUnmountFromInsideWaitsForTheEndOfTheTurn(moment: Moment) throws {
    let fixture = Fixture()
    fixture.root.render(acting(at: moment) { [unowned fixture] in fixture.root.unmount() })
    try fixture.runTurn()
    #expect(log.take() == "returned P+a P-a")
    #expect(fixture.renderer.liveCount == 0)
  }

  @Test(arguments: Moment.allCases)
  func aRootMayBeDroppedByItsOwnComponent(moment: Moment) {
    let (renderer, scheduler) = (ModelRenderer(), ManualScheduler())
    var root: Root? = Root(renderer: renderer, scheduler: scheduler)
    root?.render(acting(at: moment) { root = nil })
    scheduler.runAll()
    #expect(log.take() == "returned P+a P-a")
    #expect(renderer.liveCount == 0 && renderer.violations.isEmpty)
  }

  @Test(arguments: Moment.allCases)
  func anotherRootCanBeFlushedFromInside(moment: Moment) throws {
    let inner = Fixture()
    let outer = try Fixture(
      acting(at: moment) {
        _ = try? inner.render(StateProbe("inner").node { Leaf.node($0) })
        log.add(inner.outline)
      })
    #expect(log.take() == "inner returned P+a")
    #expect(outer.outline == "a")
  }

  @Test func droppingARootDuringAPausedRenderFreesEverything() {
    let (scheduler, lifetimes) = (ManualScheduler(), LifetimeCounter())
    var root: Root? = Root(renderer: NullRenderer(), scheduler: scheduler)
    let row = hooksOnly { hooks in
      _ = hooks.state(lifetimes.token())
      scheduler.advance(by: .milliseconds(1))
    }
    withLane(.transition) { root?.render(Fragment.node([row, row, row])) }
    scheduler.runNext()
    #expect(lifetimes.liveCount == 1)
    root = nil
    #expect(lifetimes.liveCount == 0)
  }
}
