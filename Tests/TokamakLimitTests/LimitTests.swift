import Testing
import TokamakCore
import TokamakTestSupport

private struct Outer: PureComponent {
  typealias Props = Null
  typealias Children = AnyNode

  static func render(props: Null, children: AnyNode) -> AnyNode { children }
}

struct LimitTests {
  let fixture = Fixture()

  /// The message that rendering `node` fails with, once the root has shown that it still works.
  private func refusal(of node: AnyNode) throws -> String {
    let error = #expect(throws: (any Error).self) { try fixture.render(Outer.node(Null(), node)) }
    #expect(fixture.renderer.liveCount == 0)
    try fixture.render(Leaf.node("again"))
    #expect(fixture.outline == "again")
    return "\(error as Any)"
  }

  private func accept(_ node: AnyNode) throws {
    try fixture.render(Outer.node(Null(), node))
  }

  private func states(_ values: Any...) -> AnyNode {
    hooksOnly { hooks in
      func read<Value>(_ value: Value) { #expect("\(hooks.state(value).value)" == "\(value)") }
      for value in values { _openExistential(value, do: read) }
    }
  }

  @Test func anExtraHookIsNamed() throws {
    try accept(states(1))
    let message = try refusal(of: states(1, "a"))
    #expect(message.contains("index 1 is state (String), where there was none"))
    #expect(message.contains("In: Outer > Inline\n"))
    #expect(message.contains("Call the same hooks in the same order"))
  }

  @Test func aMissingHookIsNamed() throws {
    try accept(states(1, "a"))
    #expect(
      try refusal(of: states(1)).contains("index 1 was state (String), and now there is none"))
  }

  @Test func aHookOfAnotherTypeIsNamedAndReadsNoForeignMemory() throws {
    try accept(states(1, 2))
    let message = try refusal(of: states(1, ["a long string, on the heap"]))
    #expect(message.contains("index 1 was state (Int), and now is state (Array<String>)"))
  }

  @Test func aHookOfAnotherKindIsNamed() throws {
    try accept(hooksOnly { $0.effect(1) {} })
    let message = try refusal(of: hooksOnly { $0.layoutEffect(1) {} })
    #expect(message.contains("index 0 was effect") && message.contains("now is layoutEffect"))
  }

  @Test func aBoundaryCatchesAMisuse() throws {
    try accept(caught(states(1)))
    try accept(caught(states()))
    #expect(fixture.outline.contains("fewer hooks"))
  }

  enum Loop: CaseIterable {
    case render, layoutEffect, effect

    var limit: Int { self == .render ? 25 : self == .layoutEffect ? 50 : 999 }

    var words: String {
      self == .render ? "25 re-runs" : self == .layoutEffect ? "50 nested" : "1,000 commits"
    }

    /// Sets its own state `sets` times.
    func node(sets: Int) -> AnyNode {
      component { hooks in
        let count = hooks.state(0)
        let step = { if count.value < sets { count.set { $0 + 1 } } }
        if self == .render { step() }
        hooks.layoutEffect { if self == .layoutEffect { step() } }
        hooks.effect { if self == .effect { step() } }
        return Leaf.node("\(count.value)")
      }.key(sets)
    }
  }

  @Test(arguments: Loop.allCases)
  func aLoopIsRefusedJustPastItsLimit(loop: Loop) throws {
    try accept(loop.node(sets: loop.limit))
    #expect(fixture.outline == "\(loop.limit)")
    for sets in [loop.limit + 1, .max] {
      let message = try refusal(of: loop.node(sets: sets))
      #expect(message.contains(loop.words) && message.contains("Outer > Inline"))
    }
  }

  @Test func onASchedulerALoopOfEffectsYieldsEachTurnAndWarnsOnce() throws {
    fixture.root.render(Loop.effect.node(sets: .max))
    for _ in 0..<1_000 { try fixture.runTurn() }
    #expect(fixture.outline == "999" && fixture.warnings.drain().isEmpty)
    for _ in 0..<1_500 { try fixture.runTurn() }
    #expect(fixture.outline == "2499" && fixture.warnings.drain().count == 1)
  }

  @Test func aBoundaryThatResetsItselfCannotKeepALoopGoing() throws {
    let node = ErrorBoundary.node(Loop.layoutEffect.node(sets: .max)) { _, reset in
      hooksOnly { $0.layoutEffect { reset.value(()) } }
    }
    #expect(try refusal(of: node).contains("50 nested"))
  }

  private struct Chain: PureLeafComponent {
    typealias Props = Int

    static func render(props length: Int) -> AnyNode {
      length > 1 ? node(length - 1) : Leaf.node("end")
    }
  }

  @Test func componentsNestUpToTheLimitAndThePathIsShortened() throws {
    try accept(Chain.node(249_999))
    #expect(fixture.outline == "end")
    let message = try refusal(of: Chain.node(250_000))
    #expect(message.contains("250,000") && message.contains("Chain > … 249989 more … > Chain"))
    #expect(message.count < 400)
  }

  @Test func aFallbackThatNestsWithoutEndIsRefused() throws {
    func endless() -> AnyNode { ErrorBoundary.node(failing()) { _, _ in endless() } }
    // It starts near the limit, because Swift Testing records a backtrace for each throw.
    func deep(_ levels: Int) -> AnyNode {
      component { _ in levels == 0 ? endless() : deep(levels - 1) }
    }
    #expect(try refusal(of: deep(249_900)).contains("250,000"))
  }

  @Test func usingHooksAfterTheRenderStopsTheProgram() async {
    let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
      _ = try Fixture(hooksOnly { hooks in hooks.effect { _ = hooks.state(0) } })
    }
    let message = String(decoding: result?.standardErrorContent ?? [], as: UTF8.self)
    #expect(message.contains("A Hooks value was used after its render returned"))
  }
}
