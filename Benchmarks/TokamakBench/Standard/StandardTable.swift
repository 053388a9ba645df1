import Tokamak

/// `FixedTable` with stacks for its boxes, labels for its texts and buttons for its links.
struct StandardTable: LeafComponent {
  typealias Props = [Item]

  static func render(props items: [Item], hooks: Hooks) -> AnyNode {
    let ignore: Handler<Int> = hooks.handler(Null()) { _ in }
    return StackView.node(
      .init(axis: .vertical),
      items.map { item in
        StandardRow.node(.init(item: item, selected: false, select: ignore, remove: ignore))
          .key(item.id)
      })
  }
}

private struct StandardRow: LeafComponent {
  typealias Props = Row.Props

  static func render(props: Props, hooks: Hooks) -> AnyNode {
    let hover: State<Bool> = hooks.state(false)
    let id: Int = props.item.id
    return StackView.node(
      .init(alignment: props.selected ? .center : .fill, spacing: hover.value ? 8 : 4),
      [
        Label.node(.init(text: String(id))),
        StackView.node(
          .init(spacing: 1),
          [Button.node(.init(onPress: Handler { props.select.value(id) }, text: props.item.label))]),
        StackView.node(
          .init(spacing: 2),
          [Button.node(.init(onPress: Handler { props.remove.value(id) }, text: "x"))]),
        StackView.node(.init(spacing: 3)),
      ])
  }
}
