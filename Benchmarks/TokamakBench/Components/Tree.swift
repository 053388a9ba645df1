import TokamakCore

/// Renders nothing until its state holds a value.
struct Tree: LeafComponent {
  struct Props: Equatable {
    let depth: Int
    let form: Form
  }

  static func render(props: Props, hooks: Hooks) -> AnyNode {
    let state: State<Int?> = hooks.state(nil)
    Setters.tree = state
    guard let value: Int = state.value else { return Null.node() }
    let top: Branch.Props = Branch.Props(depth: props.depth, value: value)
    return props.form.isMarkup ? MarkupBranch.node(top) : Branch.node(top)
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

struct MarkupBranch: MarkupComponent {
  typealias Props = Branch.Props

  static func body(props: Props, hooks: Hooks) -> some Markup {
    if props.depth == 0 {
      Text.with(.init(text: String(props.value)))
    } else {
      Box.with(.init(className: "b")) {
        MarkupBranch.node(.init(depth: props.depth - 1, value: props.value))
        MarkupBranch.node(.init(depth: props.depth - 1, value: props.value))
        MarkupBranch.node(.init(depth: props.depth - 1, value: props.value))
        MarkupBranch.node(.init(depth: props.depth - 1, value: props.value))
      }
    }
  }
}
