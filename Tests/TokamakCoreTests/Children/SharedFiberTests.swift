import Testing
import TokamakCore
import TokamakTestSupport

/// What the components of one test share.
private final class Stage: Equatable {
  let fixture = Fixture()
  let log = EventLog()
  var states: [Int: State<Int>] = [:]
  var ref: Ref<HostSnapshot?>?

  static func == (lhs: Stage, rhs: Stage) -> Bool { lhs === rhs }

  /// Runs turns until `count` more renders have been logged.
  func runTurns(forRenders count: Int) throws {
    var seen = 0
    for _ in 0..<100 where seen < count {
      try fixture.runTurn()
      seen += log.drain().count
    }
  }
}

/// It takes a time slice to render.
private struct Row: MarkupComponent {
  struct Props: Equatable {
    let stage: Stage
    let id: Int
    var title = ""
    var action: Handler<()>?
  }

  static func body(props: Props, hooks: Hooks) -> some Markup {
    let count = hooks.state(0)
    let _ = props.stage.states.updateValue(count, forKey: props.id)
    props.stage.log.add("\(props.title)\(props.id)")
    props.stage.fixture.scheduler.advance(by: .milliseconds(1))
    Leaf.with("\(props.title)\(props.id):\(count.value)")
  }
}

/// A component has its top host in its own fiber, until its output changes type.
@Suite(.unmounting) struct ChangingHostTests {
  private let stage = Stage()
  private let shape = StateProbe(0)
  private var fixture: Fixture { stage.fixture }

  private func mount() throws {
    let rows = (0..<3).map { Row.node(.init(stage: stage, id: $0)) }
    try fixture.render(
      component { [stage, shape] hooks in
        let ref = hooks.ref(type: HostSnapshot.self)
        stage.ref = ref
        return switch shape.read(hooks) {
        case 0: Box.node("box", rows, ref: ref)
        case 1: Leaf.node("leaf", ref: ref)
        case 2: Fragment.node(rows)
        case 3: Frame.node("frame", Fragment.node(rows))
        default: Frame.node("frame", Fragment.node(rows + [failing()]))
        }
      })
    _ = stage.log.take()
  }

  @Test func itsRefFollows() throws {
    try mount()
    for (next, name) in [(1, "leaf"), (0, "box"), (2, nil), (1, "leaf"), (3, nil), (0, "box")] {
      shape.state.set(next)
      try fixture.flush()
      #expect(stage.ref?.value?.name == name)
    }
    try fixture.unmount()
    #expect(stage.ref?.value == nil)
  }

  @Test(arguments: [Lane.normal, .transition, .idle])
  func childrenWithUpdatesGoWithTheHost(lane: Lane) throws {
    try mount()
    withLane(lane) { stage.states[1]?.set(5) }
    shape.state.set(3)
    try fixture.runTurns()
    #expect(fixture.outline == "frame(0:0,1:0,2:0)")
  }

  @Test(arguments: [true, false]) func anInterruptedChangeLeavesTheHostWorking(ends: Bool) throws {
    try mount()
    let (old, hosts) = (stage.states, fixture.renderer.visibleHosts.map(\.serial))
    withLane(.idle) { old[2]?.set(7) }
    withLane(.transition) { shape.state.set(3) }
    try stage.runTurns(forRenders: 1)
    old[1]?.set(5)
    try fixture.runTurn()
    #expect(fixture.outline == "box(0:0,1:5,2:0)" && stage.ref?.value?.name == "box")
    if !ends { withLane(.transition) { shape.state.set(0) } }
    try fixture.runTurns()
    #expect(fixture.outline == (ends ? "frame(0:0,1:0,2:0)" : "box(0:0,1:5,2:7)"))
    #expect(ends || fixture.renderer.visibleHosts.map(\.serial) == hosts)
    try fixture.unmount()
    #expect(stage.ref?.value == nil)
  }

  @Test func aChangeThatFailsEmptiesTheRootAndTheRef() throws {
    try mount()
    stage.states[1]?.set(5)
    shape.state.set(4)
    #expect(throws: (any Error).self) { try fixture.flush() }
    #expect(fixture.renderer.liveCount == 0 && stage.ref?.value == nil)
  }

  @Test func aTransitionBelowSurvivesAChangeThatWaits() throws {
    let (resource, inner) = (Resource<String>(), StateProbe(0))
    let child = inner.node { number in
      component { Leaf.node(number == 0 ? "none" : try $0.use(resource)) }
    }
    let never = Resource<Int>()
    let waiting = hooksOnly { _ = try $0.use(never) }
    let owner = shape.node { $0 == 0 ? Box.node("box", [child]) : Frame.node("frame", waiting) }
    try fixture.render(Suspense.node(owner, fallback: Leaf.node("wait")))
    withLane(.transition) { inner.state.set(1) }
    try fixture.runTurns()
    shape.state.set(1)
    try fixture.runTurns()
    #expect(fixture.outline == "wait")
    resource.resolve("loaded")
    try fixture.runTurns()
    shape.state.set(0)
    try fixture.runTurns()
    #expect(fixture.outline == "box(loaded)")
  }
}

/// A row whose closure gives one component has no fiber but that component's.
@Suite(.unmounting) struct ComponentRowTests {
  private let stage = Stage()
  private var fixture: Fixture { stage.fixture }

  private func list(_ ids: [Int], title: String = "", failsAt bad: Int? = nil) -> AnyNode {
    func props(_ id: Int) throws -> Row.Props {
      guard id != bad else { throw Broken() }
      return Row.Props(stage: stage, id: id, title: title, action: Handler {})
    }
    return ForEach.node(ids, id: \.self, observed: title) { try Row.node(props($0)) }
  }

  @Test func stateMovesWithItsRow() throws {
    try fixture.render(list([1, 2, 3]))
    stage.states[1]?.set(5)
    try fixture.render(list([3, 4, 1]))
    #expect(fixture.outline == "3:0,4:0,1:5" && stage.log.take() == "1 2 3 4 1")
  }

  @Test func aRowWithEqualPropsIsSkipped() throws {
    for observed in 0..<2 {
      try fixture.render(
        ForEach.node([1, 2], id: \.self, observed: observed) { [stage] in
          Row.node(.init(stage: stage, id: $0))
        })
    }
    #expect(stage.log.take() == "1 2")
  }

  @Test(arguments: [0, 3, 6]) func finishedRowsAreNotRenderedAgain(rowsBefore: Int) throws {
    let (clock, title) = (StateProbe(0), StateProbe("a"))
    try fixture.render(
      component { hooks in
        let (time, text) = (clock.read(hooks), title.read(hooks))
        let rows = list(Array(0..<(text == "a" ? rowsBefore : 6)), title: text)
        return Box.node("\(time)", [rows])
      })
    _ = stage.log.take()
    withLane(.transition) { title.state.set("b") }
    for time in 1...3 {
      try fixture.runTurn()
      clock.state.set(time)
      try fixture.runTurn()
    }
    try fixture.runTurns()
    #expect(stage.log.take() == "b0 b1 b2 b3 b4 b5")
    #expect(fixture.outline == "3(b0:0,b1:0,b2:0,b3:0,b4:0,b5:0)")
  }

  @Test(arguments: [[], [1], [1, 2, 3]]) func aClosureThatThrowsReachesABoundary(before: [Int])
    throws
  {
    try fixture.render(caught(list(before)))
    try fixture.render(caught(list([1, 2, 3], title: "a", failsAt: 2)))
    #expect(fixture.outline == "broken")
  }

  @Test func withNoBoundaryTheRootCanRenderAgain() throws {
    try fixture.render(list([1, 2]))
    #expect(throws: (any Error).self) { try fixture.render(list([1, 2], title: "a", failsAt: 2)) }
    try fixture.render(list([2, 1]))
    stage.states[1]?.set(5)
    try fixture.flush()
    #expect(fixture.outline == "2:0,1:5")
  }

  @Test func strictModeRendersEachTwice() throws {
    fixture.root.isStrict = true
    try fixture.render(list([1, 2]))
    stage.states[1]?.set(5)
    try fixture.render(list([1, 2], title: "a"))
    #expect(stage.log.take() == "1 1 2 2 a1 a1 a2 a2" && fixture.outline == "a1:5,a2:0")
    #expect(fixture.warnings.drain() == [] && fixture.root.renderCount == 4)
  }

  /// The same list with rows that are components, and with rows that are nodes.
  private func bothForms(_ props: @escaping (Int) throws -> Row.Props) -> [AnyNode] {
    [
      ForEach.node([1, 2], id: \.self, observed: Null()) { try Row.node(props($0)) },
      ForEach.node([1, 2], id: \.self, observed: Null()) { try AnyNode(Row.node(props($0))) },
    ]
  }

  @Test func strictModeReportsAnImpureClosure() throws {
    var next = 0
    let lists = bothForms { [stage] in
      next += 1
      return Row.Props(stage: stage, id: $0, title: "\(next)")
    }
    for list in lists {
      let fixture = Fixture()
      fixture.root.isStrict = true
      try fixture.render(list)
      #expect(fixture.warnings.drain().count == 1)
    }
  }

  @Test func inspectionShowsThemLikeOtherRows() throws {
    let reports = try bothForms { [stage] in Row.Props(stage: stage, id: $0) }.map { list in
      let root = try Fixture(list).root
      return "\(root.treeDescription) \(root.nodeCount)"
    }
    #expect(reports[0] == reports[1])
    let failures = bothForms { _ in throw Broken() }.map { list in message { try Fixture(list) } }
    #expect(failures[0] == failures[1])
  }

  @Test func theProfileShowsThemLikeOtherRows() throws {
    func report(_ list: (_ ids: [Int], _ title: String) -> AnyNode) throws -> [String] {
      let (fixture, profiler) = (Fixture(), Profiler())
      fixture.root.profiler = profiler
      try fixture.render(list([1, 2], ""))
      stage.states[1]?.set(5)
      try fixture.flush()
      try fixture.render(list([2, 1, 3], "a"))
      return profiler.profile.commits.flatMap(\.renders).map {
        "\($0.depth) \($0.component) \($0.key ?? "") \($0.reasons.map(\.summary)) \($0.changedNothing)"
      }
    }
    let plain = try report { ids, title in
      ForEach.node(ids, id: \.self, observed: title) { [stage] in
        AnyNode(Row.node(.init(stage: stage, id: $0, title: title, action: Handler {})))
      }
    }
    #expect(try report { list($0, title: $1) } == plain && plain.count >= 6)
  }
}
