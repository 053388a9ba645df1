import Testing
import TokamakTestRenderer

private struct FirstTry: LeafComponent {
  struct Props: Equatable {
    let title: String
    let page: Int
    var other = 0
  }

  static func render(props: Props, hooks: Hooks) -> AnyNode {
    let (runs, presses) = (hooks.state(0), hooks.state(0))
    hooks.effect(props.title, props.page) { runs.set { $0 + 1 } }
    let text = hooks.memo(props.title, props.page, runs.value) {
      "\(props.title)\(props.page):\(runs.value)"
    }
    return Fragment.node {
      Label.node(text)
      Button.node(.init(onPress: { presses.set(1) }, text: "\(presses.value)"))
      Button.node(.init(text: "trailing") { presses.set(2) })
      Button.node(.init(onPress: .init { presses.set(3) }))
      Button.node(.init(onPress: nil))
    }
  }
}

@Test func callsThatPeopleTryFirstWork() throws {
  let renderer = TestRenderer(
    FirstTry.node(.init(title: "a", page: 1)), scheduler: ManualScheduler())
  try renderer.find(text: "0").press()
  for props in [FirstTry.Props(title: "a", page: 2), .init(title: "a", page: 2, other: 1)] {
    renderer.render(FirstTry.node(props))
    try renderer.flush()
  }
  #expect(renderer.snapshot.hasPrefix("Label \"a2:2\"\nButton \"1\""))
}
