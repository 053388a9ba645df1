import TokamakCore

/// Renders nothing until its state is set.
struct Shy: LeafComponent {
  typealias Props = Probe<[State<Bool>]>

  static func render(props: Props, hooks: Hooks) -> AnyNode {
    let isShown: State<Bool> = hooks.state(false)
    if isShown.value { return Text.node(.init(text: "here")) }
    props.value.append(isShown)
    return Null.node()
  }
}
