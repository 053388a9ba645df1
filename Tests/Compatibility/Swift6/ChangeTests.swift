import Testing
import Tokamak
import TokamakTestRenderer

private struct Inline: LeafComponent {
  typealias Props = Unique<(Hooks) throws -> AnyNode>

  static func render(props: Props, hooks: Hooks) throws -> AnyNode { try props.value(hooks) }
}

private func mount(_ render: @escaping (Hooks) throws -> AnyNode) -> TestRenderer {
  TestRenderer(Inline.node(Unique(render)), scheduler: ManualScheduler())
}

private struct Refusal: Error {}

private struct RefusingRouter: NavigationRouter {
  typealias Props = Null

  static func route(
    props: Null, route: Int, push: @escaping (Int) -> Void, pop: @escaping () -> Void, hooks: Hooks
  ) throws -> AnyNode {
    throw Refusal()
  }
}

/// What docs/migrating.md says is different from the 2019 API.
struct ChangeTests {
  @Test func literalsMayBeInterpolated() {
    #expect(Label.node("\(1 + 1)") == Label.node(.init(text: "2")))
    #expect(Button.node("\(1 + 1)") == Button.node(.init(text: "2")))
  }

  @Test func aNullNodeEqualsItself() {
    #expect(Null.node() == Null.node())
  }

  @Test func plainValuesAreSendable() {
    let values: [any Sendable] = [
      Color.red, Point.zero, Size.zero, Rectangle.zero, Insets.zero, Second(1), Style(),
      Accessibility(), Image(name: "a"), ScrollOptions(), CellPath(section: 0, item: 0),
      Event.touchDown, Layout.frame(.zero), Top.equal(to: .parent), TextAlignment.left,
    ]
    #expect(values.first as? Color == .red)
  }

  @Test func renderAndRouteMayThrow() {
    let nodes = [
      Inline.node(Unique { _ in throw Refusal() }),
      NavigationPresenter<RefusingRouter>.node(.init(initial: 0)),
    ]
    for node in nodes {
      let renderer = TestRenderer(Null.node(), scheduler: ManualScheduler())
      renderer.render(node)
      #expect(throws: Refusal.self) { try renderer.flush() }
    }
  }

  @Test func aChangingNumberOfHooksIsAnError() throws {
    let renderer = mount { hooks in
      let isOpen = hooks.state(false)
      if isOpen.value { _ = hooks.ref(0) }
      return Switch.node(.init(value: isOpen.value, valueHandler: Handler(isOpen.set)))
    }
    try renderer.find(Switch.self).setValue(true)
    #expect(throws: (any Error).self) { try renderer.flush() }
  }

  @Test func aTrailingClosureGivesTheInitialState() {
    let renderer = mount { hooks in
      let number = hooks.state { 1 }
      return Label.node("\(type(of: number.value)) \(number.value)")
    }
    #expect(renderer.snapshot == #"Label "Int 1""#)
  }

  @Test func aClosureInParenthesesIsItselfTheState() {
    let renderer = mount { hooks in
      let callback = hooks.state({ 1 })
      return Label.node("\(callback.value())")
    }
    #expect(renderer.snapshot == #"Label "1""#)
  }

  @Test func statesAreEqualWhenTheirCellAndValueAre() throws {
    var renders: [(first: State<Int>, second: State<Int>)] = []
    let renderer = mount { hooks in
      renders.append((hooks.state(0), hooks.state(0)))
      return Null.node()
    }
    renders[0].second.set(1)
    try renderer.flush()
    try #require(renders.count == 2)
    #expect(renders[0].first == renders[1].first)
    #expect(renders[0].second != renders[1].second)
    #expect(renders[0].first != renders[0].second)
  }

  @Test func effectsWithNothingObservedRunAfterEveryRender() throws {
    var log: [String] = []
    let renderer = mount { hooks in
      let count = hooks.state(0)
      hooks.effect { log.append("effect \(count.value)") }
      hooks.finalizedEffect { { log.append("cleanup \(count.value)") } }
      return Button.node(.init(onPress: Handler { count.set { $0 += 1 } }))
    }
    try renderer.find(Button.self).press()
    try renderer.flush()
    renderer.unmount()
    #expect(log == ["effect 0", "cleanup 0", "effect 1", "cleanup 1"])
  }

  @Test(arguments: ["", "fff", "ff00000", "gg0000", "+1+2+3", "-0-0-0", "ff 000"])
  func aHexColorTakesSixHexDigitsOnly(hex: String) {
    #expect(Color(hex: hex) == nil)
  }
}
