import Testing
import TokamakCore
import TokamakTestSupport

/// A resumed render takes the work of a component only for that very component.
struct ResumedIdentityTests {
  let fixture = Fixture()
  let content = StateProbe([String]())
  let ticks = StateProbe(0)

  /// Starts a transition to `first`, and interrupts it after three slices with one to `second`.
  func interrupt(_ first: [String], with second: [String], in view: @escaping (String) -> AnyNode)
    throws
  {
    try fixture.render(
      component { [content, ticks] hooks in
        _ = ticks.read(hooks)
        return Box.node("", content.read(hooks).map(view))
      })
    withLane(.transition) { content.state.set(first) }
    for _ in 0..<3 { try fixture.runTurn() }
    ticks.state.set(1)
    withLane(.transition) { content.state.set(second) }
    try fixture.runTurns()
  }

  enum Difference: CaseIterable { case listKey, hostKey, site }

  @Test(arguments: Difference.allCases)
  func rowsOfAnotherListAreNotTaken(difference: Difference) throws {
    try interrupt(["Jan"], with: ["Feb"]) { [scheduler = fixture.scheduler] month in
      let line: UInt = difference == .site && month == "Feb" ? 2 : 1
      let list = ForEach.node(1...4, id: { $0 }, observed: Null(), line: line) { day in
        let _ = scheduler.advance(by: .milliseconds(1))
        Leaf.node("\(month)\(day)")
      }
      return switch difference {
      case .listKey: list.key(month)
      case .hostKey: Box.node("", [list]).key(month)
      case .site: list
      }
    }
    #expect(fixture.outline.ranges(of: "Feb").count == 4 && !fixture.outline.contains("Jan"))
  }

  private struct Field: LeafComponent {
    typealias Props = Unique<ManualScheduler>

    static func render(props: Props, hooks: Hooks) -> AnyNode {
      props.value.advance(by: .milliseconds(1))
      return Leaf.node(hooks.id())
    }
  }

  @Test(arguments: [["x", "a", "b", "c", "d"], ["a", "a", "b", "b", "c"]])
  func idsAreThoseOfAFreshRender(keys: [String]) throws {
    let field = Field.node(Unique(fixture.scheduler))
    let view: (String) -> AnyNode = { Box.node("", [field]).key($0) }
    try interrupt(["a", "b", "c", "d"], with: keys, in: view)
    let fresh = try Fixture(component { _ in Box.node("", keys.map(view)) })
    let ids = fixture.outline.matches(of: /tk\w+/).map(\.output)
    #expect(fixture.outline == fresh.outline && Set(ids).count == keys.count)
  }
}
