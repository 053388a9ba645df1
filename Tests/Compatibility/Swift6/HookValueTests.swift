import Testing
import TokamakTestRenderer

/// A program's own view of hooks, which needs their signatures with no file and line.
private protocol SomeHooks {
  func state<T>(_ initial: T) -> State<T>
  func effect(closure: @escaping () -> Void)
}

extension Hooks: SomeHooks {}

private struct Greeting: LeafComponent {
  typealias Props = Null

  static func render(props: Null, hooks: Hooks) -> AnyNode {
    let ref: (String) -> Ref<String> = hooks.ref(_:)
    let (first, lazy) = (ref("a"), hooks.state { "b" })
    let transition = hooks.transition
    _ = transition()
    let last = (hooks as any SomeHooks).state("c")
    return Label.node("\(first.value + lazy.value + last.value)")
  }
}

@Test func hooksCanBeValuesAndMeetProtocols() {
  #expect(TestRenderer(Greeting.node(), scheduler: ManualScheduler()).snapshot == #"Label "abc""#)
}
