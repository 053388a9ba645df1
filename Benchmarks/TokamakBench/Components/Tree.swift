import TokamakCore

/// Renders nothing until its state holds a value.
struct Tree: LeafComponent {
  struct Props: Equatable {
    let depth: Int
  }

  static func render(props: Props, hooks: Hooks) -> AnyNode {
    let state: State<Int?> = hooks.state(nil)
    Setters.tree = state
    guard let value: Int = state.value else { return Null.node() }
    return Branch.node(.init(depth: props.depth, value: value))
  }
}

struct Branch: PureLeafComponent {
  struct Props: Equatable {
    let depth: Int
    let value: Int
  }

  static func render(props: Props) -> AnyNode {
    if props.depth == 0 { return Text.node(.init(text: String(props.value))) }
    return Box.node(
      .init(className: "b"),
      [
        Branch.node(.init(depth: props.depth - 1, value: props.value)),
        Branch.node(.init(depth: props.depth - 1, value: props.value)),
        Branch.node(.init(depth: props.depth - 1, value: props.value)),
        Branch.node(.init(depth: props.depth - 1, value: props.value)),
      ])
  }
}
