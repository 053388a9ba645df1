import Observation
import Testing
import TokamakCore
import TokamakTestSupport

private struct Row: LeafComponent {
  struct Props: Equatable {
    var title = ""
    var count = 0
    var onSelect: Handler<()>?
  }

  static func render(props: Props, hooks: Hooks) -> AnyNode { Leaf.node(props.title) }
}

private struct Number: PureLeafComponent {
  typealias Props = Int

  static func render(props: Int) -> AnyNode { Leaf.node("\(props)") }
}

private struct First: LeafComponent {
  typealias Props = Unique<Store<[Int]>>

  static func render(props: Props, hooks: Hooks) -> AnyNode {
    Leaf.node("\(hooks.select(props.value) { $0[0] })")
  }
}

private enum Screen<Value> {
  struct Row: PureLeafComponent {
    typealias Props = Null

    static func render(props: Null) -> AnyNode { Null.node() }
  }
}

@Observable private final class Model {
  var name = ""
}

struct ProfilerTests {
  let fixture = Fixture()
  let profiler = Profiler()

  init() { fixture.root.profiler = profiler }

  /// The renders since the last call, indented by their depth.
  private func renders() throws -> [String] {
    try fixture.flush()
    defer { profiler.reset() }
    return profiler.profile.commits.flatMap(\.renders).map { render in
      let (indent, key) = (String(repeating: " ", count: render.depth), render.key.map { " \($0)" })
      let reasons = render.reasons.map(\.summary).joined(separator: "; ")
      let fate = render.fate == .committed ? "" : " [\(render.fate)]"
      return
        "\(indent)\(render.component)\(key ?? ""): \(reasons)\(fate)\(render.changedNothing ? " [same]" : "")"
    }
  }

  private func renders(of node: AnyNode) throws -> [String] {
    fixture.root.render(node)
    return try renders()
  }

  @Test func aMountHasKeysAndDepths() throws {
    let tree = PassThrough.node(
      Null(),
      [
        Number.node(1).key("a"),
        Box.node("", [Box.node("", [PassThrough.node(Null(), [Number.node(2).key(7)])])]),
      ])
    #expect(
      try renders(of: tree) == [
        "PassThrough: mounted", #" Number "a": mounted"#, " PassThrough: mounted",
        "  Number 7: mounted",
      ])
  }

  @Test func propsAreNamed() throws {
    _ = try renders(of: Row.node(.init(onSelect: Handler {})))
    #expect(
      try renders(of: Row.node(.init(onSelect: Handler {}))) == [
        "Row: prop onSelect changed [same]"
      ])
    #expect(
      try renders(of: Row.node(.init(title: "a", count: 1))) == [
        "Row: props title, count, onSelect changed"
      ])
    _ = try renders(of: PassThrough.node(Null(), [Number.node(1)]))
    #expect(
      try renders(of: PassThrough.node(Null(), [Number.node(2)])) == [
        "PassThrough: children changed", " Number: props changed",
      ])
  }

  @Test func selectorsAreCountedWhileTheRootIsProfiledThoughNothingRenders() throws {
    let store = Store([0, 0])
    let fixture = try Fixture(Fragment.node((0..<3).map { _ in First.node(Unique(store)) }))
    func write() throws {
      store.update { $0[1] += 1 }
      try fixture.flush()
    }
    try write()
    fixture.root.profiler = profiler
    try write()
    fixture.root.profiler = nil
    try write()
    let selectors = profiler.profile.selectors.map { "\($0.component) \($0.store) \($0.runs)" }
    #expect(selectors == ["First Array<Int> 3"] && profiler.profile.totals.isEmpty)
    #expect(fixture.root.selectorCount == 12)
    profiler.reset()
    #expect(profiler.profile.selectors.isEmpty)
  }

  @Test func aTransitionIsNamedWithItsLine() throws {
    var transition: Transition?
    let line = #line
    _ = try renders(of: hooksOnly { transition = $0.transition() })
    transition?.start {}
    try fixture.flush()
    #expect(
      profiler.profile.totals.flatMap(\.reasons).map(\.description) == [
        "transition began or ended (\(#fileID):\(line + 1))"
      ])
  }

  @Test func eachHookIsNamedWithItsLine() throws {
    let (theme, store, old, model) = (Context(default: 0.5), Store([0, 0]), TestStore(), Model())
    var set: [() -> Void] = []
    let line = #line
    let reader = hooksOnly { hooks in
      let (first, second) = (hooks.state(0), hooks.state(""))
      let list = hooks.reducer([Int]()) { $0.append($1) }
      _ = hooks.context(theme)
      _ = (hooks.select(store) { $0[0] }, hooks.select(store) { $0[1] })
      _ = (old.read(hooks), hooks.observe { model.name })
      set = [{ first.set(0) }, { second.set("a") }, { list.send(1) }]
    }
    func reasons(after change: () -> Void) throws -> [String] {
      change()
      try fixture.flush()
      defer { profiler.reset() }
      return profiler.profile.commits.flatMap(\.renders).flatMap(\.reasons).map(\.description)
    }
    _ = try renders(of: theme.provider(1, reader))
    #expect(try reasons(after: set[0]) == ["state Int was set (\(#fileID):\(line + 2))"])
    #expect(
      try reasons {
        set[1]()
        set[2]()
      } == [
        "state String was set (\(#fileID):\(line + 2))",
        "reducer of Array<Int> got an action (\(#fileID):\(line + 3))",
      ])
    #expect(
      try reasons { fixture.root.render(theme.provider(2, reader)) } == [
        "context Double changed (\(#fileID):\(line + 4))"
      ])
    #expect(
      try reasons { store.update { $0[1] = 1 } } == [
        "store Array<Int> changed (\(#fileID):\(line + 5))"
      ])
    #expect(try reasons { model.name = "b" } == ["store String changed (\(#fileID):\(line + 6))"])
    old.value = 1
    old.notify()
    #expect(try renders() == ["Inline: store Int changed [same]"])
  }

  @Test func aRowSaysWhetherItsItemOrItsObservedValueChanged() throws {
    func list(_ items: [String], _ observed: Int) -> AnyNode {
      ForEach.node(items, id: \.first!, observed: observed) { Number.node($0.count) }
    }
    #expect(
      try renders(of: list(["a"], 0)) == [#"ForEach<String> "a": mounted"#, " Number: mounted"])
    _ = try renders(of: list(["a", "b"], 0))
    #expect(
      try renders(of: list(["bb", "a"], 0)) == [
        #"ForEach<String> "b": item changed"#, " Number: props changed",
      ])
    #expect(
      try renders(of: list(["a"], 1)) == [#"ForEach<String> "a": observed value changed [same]"#])
  }

  @Test(arguments: [false, true]) func rowsThatShiftWithoutKeysAreToldFromRowsThatChange(
    inHosts: Bool
  ) throws {
    func list(_ numbers: [Int]) -> AnyNode {
      Box.node(
        "",
        numbers.map { inHosts ? Box.node("", [Leaf.node(""), Number.node($0)]) : Number.node($0) })
    }
    _ = try renders(of: list([1, 2, 3, 4, 5]))
    #expect(
      try renders(of: list([4, 5]))
        == Array(repeating: "Number: moved without a key; props changed", count: 2))
    #expect(try renders(of: list([5, 5])) == ["Number: props changed"])
  }

  @Test func aNestedTypeIsNamedWithThoseAroundIt() throws {
    #expect(try renders(of: Screen<Int>.Row.node()) == ["Screen.Row: mounted"])
  }

  @Test func aCaughtErrorDropsTheContent() throws {
    #expect(
      try renders(of: caught(Fragment.node([Number.node(1), failing()]))) == [
        "ErrorBoundary: mounted [dropped]", " Number: mounted [dropped]",
        " Inline: mounted [dropped]",
        "ErrorBoundary: tried again",
      ])
  }

  @Test func aRevealIsARetryInItsOwnLane() throws {
    let resource = Resource<String>()
    try fixture.render(
      Suspense.node(component { Leaf.node(try $0.use(resource)) }, fallback: Null.node()))
    resource.resolve("a")
    try fixture.flush()
    let commits = profiler.profile.commits
    #expect(commits.map { $0.lane?.description } == ["normal", "retry"])
    #expect(commits[1].renders.map(\.reasons) == [[.retry], [.mounted]])
  }

  @Test(arguments: [false, true]) func interruptedWorkIsResumedOrDropped(isDisturbed: Bool) throws {
    let (slow, other) = (StateProbe(0), StateProbe(0))
    let rows = slow.node { [scheduler = fixture.scheduler] _ in
      Fragment.node((0..<3).map { _ in hooksOnly { _ in scheduler.advance(by: .milliseconds(1)) } })
    }
    try fixture.render(Fragment.node([rows, other.node { Number.node($0) }]))
    try fixture.runTurns()
    withLane(.transition) { slow.state.set(1) }
    try fixture.runTurn()
    (isDisturbed ? slow : other).state.set { $0 + 1 }
    try fixture.runTurns()
    let transition = try #require(profiler.profile.commits.last { $0.lane == .transition })
    #expect(
      transition.renders.map(\.fate)
        == (isDisturbed
          ? [.dropped, .dropped, .committed, .committed, .committed, .committed]
          : [.resumed, .resumed, .committed, .committed]))
  }

  @Test func oneLeftOnKeepsTheLatestAndCountsAll() throws {
    let small = Profiler(limit: 10)
    fixture.root.profiler = small
    for number in 0..<100 { try fixture.render(Number.node(number)) }
    #expect(small.profile.commits.count == 5 && small.profile.omittedCommits == 95)
    #expect(small.profile.totals.map(\.renders) == [1, 99])
    try fixture.render(Fragment.node((0..<50).map { Number.node($0) }))
    #expect(small.profile.commits.map { [$0.renders.count, $0.omittedRenders] } == [[9, 41]])
    #expect(small.profile.totals.map(\.renders) == [51, 99])
  }

  @Test func aLaneThatNeverCommitsHandsOverWhatItDropped() throws {
    let (never, probe) = (Resource<String>(), StateProbe(0))
    try fixture.render(
      probe.node { value in
        Fragment.node(
          (0..<1_000).map { Number.node($0 * value + value).key($0) } + [
            hooksOnly { if value > 0 { _ = try $0.use(never) } }
          ])
      })
    for value in 1...15 {
      withLane(.transition) { probe.state.set(value) }
      try fixture.flush()
    }
    let given = profiler.profile.commits.filter { !$0.isComplete }.flatMap(\.renders)
    #expect(given.count > 5_000 && given.allSatisfy { $0.fate == .dropped })
  }

  @Test func itCanBeTakenAway() throws {
    try fixture.render(Number.node(1))
    fixture.root.profiler = nil
    try fixture.render(Number.node(2))
    #expect(profiler.profile.commits.count == 1)
  }
}
