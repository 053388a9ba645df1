import Testing
import Tokamak
import TokamakTestRenderer

struct Counter: LeafComponent {
  struct Props: Equatable {
    let countFrom: Int
  }

  static func render(props: Props, hooks: Hooks) -> AnyNode {
    let count = hooks.state(props.countFrom)
    return StackView.node(
      .init(Edges.equal(to: .parent), axis: .vertical, distribution: .fillEqually),
      [
        Button.node(.init(onPress: Handler { count.set { $0 + 1 } }, text: "More")),
        Label.node("\(count.value)"),
      ])
  }
}

@MainActor struct CounterTests {
  let renderer = TestRenderer(Counter.node(.init(countFrom: 7)))

  var stack: TestView { renderer.rootTarget.subviews[0] }
  var shown: String? { stack.subviews[1].props(Label.Props.self)?.text }

  /// Goes through the props, as tests did before views had actions.
  func press() {
    stack.subviews[0].props(Button.Props.self)?.handlers[.touchUpInside]?.value(())
  }

  @Test func theTreeExistsWhenTheInitialiserReturns() {
    #expect(renderer.rootTarget.node == View.node())
    #expect(type(of: stack.node.props.value) == StackView.Props.self)
    #expect(stack.subviews[0].node.isSubtypeOf(Button.self))
    #expect(stack.subviews[0].props(Label.Props.self) == nil)
    #expect(shown == "7")
  }

  @Test func viewsKeepTheirIdentityAcrossAnUpdate() async {
    let before = stack.subviews
    press()
    #expect(shown == "7")
    await drain(.main)
    #expect(shown == "8")
    #expect(stack.subviews.elementsEqual(before, by: ===))
  }

  @Test func twoFunctionalSetsBeforeARenderBothApply() async {
    press()
    press()
    await drain(.main)
    #expect(shown == "9")
  }

  @Test func aBlockQueuedAfterASetSeesTheUpdate() async {
    let seen: String? = await withCheckedContinuation { continuation in
      press()
      DispatchQueue.main.async { continuation.resume(returning: shown) }
    }
    #expect(seen == "8")
  }

  @Test func soDoesOneQueuedAfterASetInsideSuchABlock() async {
    let seen: [String?] = await withCheckedContinuation { continuation in
      press()
      DispatchQueue.main.async {
        let first = shown
        press()
        DispatchQueue.main.async { continuation.resume(returning: [first, shown]) }
      }
    }
    #expect(seen == ["8", "9"])
  }
}
