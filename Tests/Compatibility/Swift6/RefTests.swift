import Testing
import Tokamak
import TokamakTestRenderer

// Both language modes link into one bundle, where a type can conform only once.
#if swift(>=6)
  extension Button: RefComponent { public typealias RefTarget = TestView }
  private typealias Referenced = Button
#else
  extension Label: RefComponent { public typealias RefTarget = TestView }
  private typealias Referenced = Label
#endif

private struct EveryRefForm: LeafComponent {
  typealias Props = Null

  static func render(props: Null, hooks: Hooks) -> AnyNode {
    View.node([
      Referenced.node("array", [View.node(), View.node()], ref: hooks.ref(type: TestView.self)),
      Referenced.node("one child", View.node(), ref: hooks.ref(type: TestView.self)),
      Referenced.node("no child", ref: hooks.ref(type: TestView.self)),
      Referenced.node([View.node()], ref: hooks.ref(type: TestView.self)),
    ])
  }
}

@Test func refsOfARetroactiveConformanceAreFilledAtMount() {
  let renderer = TestRenderer(EveryRefForm.node())
  let views = renderer.findAll(Referenced.self)
  #expect(views.map(\.text) == ["array", "one child", "no child", ""])
  #expect(views.map(\.subviews.count) == [2, 1, 0, 1])
  for view in views {
    #expect((view.node.ref as? Ref<TestView?>)?.value === view)
  }
}
