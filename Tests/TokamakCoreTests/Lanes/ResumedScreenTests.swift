import Observation
import Testing
import TokamakCore
import TokamakTestSupport

private final class Bench: Equatable {
  let fixture = Fixture()
  let log = EventLog()
  var renders: [Int] = []
  var refs: [Int: Ref<HostSnapshot?>] = [:]
  static func == (lhs: Bench, rhs: Bench) -> Bool { lhs === rhs }
}

private struct SlowRow: LeafComponent {
  struct Props: Equatable {
    let bench: Bench
    let id: Int
    let query: String
  }

  static func render(props: Props, hooks: Hooks) -> AnyNode {
    props.bench.renders.append(props.id)
    props.bench.fixture.scheduler.advance(by: .milliseconds(1))
    let ref = hooks.ref(type: HostSnapshot.self)
    // tokamak-ignore: stale-capture
    hooks.layoutEffect(props.query) {
      props.bench.log.add("\(props.id)\(props.query)\(ref.value == nil ? "!" : "")")
    }
    return Leaf.node("\(props.id)\(props.query)", ref: ref)
  }
}

/// Whole screens whose transitions are interrupted in several ways at once.
@Suite(.unmounting) struct ResumedScreenTests {
  @Observable final class Address { var city = "a" }
  @Observable final class Person { var address = Address() }

  @Test(arguments: [false, true], 1...4) func searchBesideAClock(defers: Bool, pace: Int) throws {
    let bench = Bench()
    let (clock, typed, query) = (StateProbe(0), StateProbe(""), StateProbe(""))
    var transition: Transition?
    try bench.fixture.render(
      component { hooks in
        let (time, text, slow) = (clock.read(hooks), typed.read(hooks), query.read(hooks))
        transition = hooks.transition()
        let late = hooks.deferred(text)
        let shown = defers ? late : slow
        let ids = (0..<12).filter { $0 % (shown.count + 1) != 1 }
        let rows = (time % 2 == 0 ? ids : ids.reversed()).map {
          SlowRow.node(.init(bench: bench, id: $0, query: shown)).key($0)
        }
        return Box.node(
          "\(text)\(transition!.isPending)",
          [caught(Suspense.node(Fragment.node(rows), fallback: Null.node()))])
      })
    _ = bench.log.take()
    for (step, text) in ["x", "xy", "xyz"].enumerated() {
      typed.state.set(text)
      if !defers { transition?.start { query.state.set(text) } }
      for _ in 0..<pace { try bench.fixture.runTurn() }
      clock.state.set(step * 3 + 2)
      for _ in 0..<pace { try bench.fixture.runTurn() }
    }
    try bench.fixture.runTurns()
    let want = (0..<12).filter { $0 % 4 != 1 }.map { "\($0)xyz" }
    #expect(bench.fixture.outline.contains(want.joined(separator: ",")))
    #expect(bench.fixture.outline.contains("xyzfalse"))
    let log = bench.log.take()
    #expect(log.hasSuffix(want.joined(separator: " ")) && !log.contains("!"))
  }

  @Test func nestedModelsAndSwappedStoresInAPausedRender() throws {
    let bench = Bench()
    let (person, first, second) = (Person(), Store(1), Store(10))
    let swapped = StateProbe(false)
    try bench.fixture.render(
      swapped.node { isSwapped in
        Fragment.node(
          [
            component { hooks in
              let city = hooks.observe { isSwapped ? person.address.city : "-" }
              return Leaf.node("\(city)\(hooks.select(isSwapped ? second : first) { $0 })")
            }
          ] + (0..<3).map { SlowRow.node(.init(bench: bench, id: $0, query: "\(isSwapped)")) })
      })
    withLane(.transition) { swapped.state.set(true) }
    try bench.fixture.runTurn()
    let old = person.address
    person.address = Address()
    person.address.city = "b"
    for _ in 0..<2 { try bench.fixture.runTurn() }
    second.update { $0 = 11 }
    try bench.fixture.runTurns()
    #expect(bench.fixture.outline.hasPrefix("b11,"))
    old.city = "z"
    first.update { $0 = 2 }
    #expect(!bench.fixture.scheduler.runNext())
    person.address.city = "c"
    try bench.fixture.runTurns()
    #expect(bench.fixture.outline.hasPrefix("c11,"))
  }

  @Test(arguments: [false, true], [false, true])
  func endingARootWithAShelfFreesAll(drops: Bool, waits: Bool) throws {
    let (scheduler, counter, own) = (ManualScheduler(), LifetimeCounter(), TestStore())
    let (store, person, never) = (Store(0), Person(), Resource<String>())
    let (shows, clock) = (StateProbe(false), StateProbe(0))
    var root: Root? = Root(renderer: NullRenderer(), scheduler: scheduler)
    root?.render(
      Fragment.node([
        clock.node { Leaf.node("\($0)") },
        shows.node { shows in
          Fragment.node(
            (0..<(shows ? 5 : 0)).map { index in
              component { hooks in
                scheduler.advance(by: .milliseconds(1))
                let token = hooks.memo(0) { counter.token() }
                _ = hooks.select(store) { $0 + token.number }
                _ = (hooks.observe { person.address.city }, own.read(hooks))
                if index == 3 { _ = try hooks.use(never) }
                return Leaf.node("")
              }
            })
        },
      ]))
    scheduler.runAll()
    withLane(.transition) { shows.state.set(true) }
    for _ in 0..<(waits ? 20 : 2) { scheduler.runNext() }
    clock.state.set(1)
    try root?.flushUrgent()
    #expect(counter.liveCount > 0)
    if drops { root = nil } else { root?.unmount() }
    #expect(counter.liveCount == 0 && own.subscriberCount == 0)
    scheduler.runAll()
    store.update { $0 += 1 }
    person.address.city = "q"
    never.resolve("")
    #expect(!scheduler.runNext())
    extendLifetime(root)
  }

  @Test func flushUrgentFromAnEffectLeavesTheTransition() throws {
    let bench = Bench()
    let (query, count) = (StateProbe("a"), StateProbe(0))
    try bench.fixture.render(
      Fragment.node([
        component { [unowned bench] hooks in
          let now = count.read(hooks)
          hooks.effect(now) {
            if now == 1 { count.state.set(2) }
            try? bench.fixture.root.flushUrgent()
          }
          return Leaf.node("\(now)")
        },
        query.node { text in
          Fragment.node((0..<3).map { SlowRow.node(.init(bench: bench, id: $0, query: text)) })
        },
      ]))
    withLane(.transition) { query.state.set("b") }
    try bench.fixture.runTurn()
    count.state.set(1)
    try bench.fixture.runTurn()
    #expect(bench.fixture.outline == "2,0a,1a,2a")
    try bench.fixture.runTurns()
    #expect(bench.fixture.outline == "2,0b,1b,2b" && bench.renders.count == 6)
  }

  @Test func aReorderAndATickKeepFinishedRows() throws {
    let bench = Bench()
    let (order, query, clock) = (StateProbe(Array(0..<20)), StateProbe("a"), StateProbe(0))
    try bench.fixture.render(
      Fragment.node([
        clock.node { Leaf.node("\($0)") },
        component { hooks in
          let (ids, text) = (order.read(hooks), query.read(hooks))
          return Fragment.node(
            ids.map { SlowRow.node(.init(bench: bench, id: $0, query: text)).key($0) })
        },
      ]))
    bench.renders = []
    withLane(.transition) { query.state.set("b") }
    while bench.renders.count < 10 { try bench.fixture.runTurn() }
    order.state.set([9, 19] + Array(0..<9) + Array(10..<19))
    while bench.renders.count < 11 { try bench.fixture.runTurn() }
    clock.state.set(1)
    try bench.fixture.runTurns()
    #expect(bench.renders.count == 20)
  }
}
