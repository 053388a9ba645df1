import TokamakCore

/// The table with its items as props, for workloads that have several roots or no setter.
struct FixedTable: LeafComponent {
  typealias Props = [Item]

  static func render(props items: [Item], hooks: Hooks) -> AnyNode {
    let ignore: Handler<Int> = hooks.handler(Null()) { _ in }
    return Box.node(
      .init(className: "table"),
      items.map { item in
        Row.node(.init(item: item, selected: false, select: ignore, remove: ignore)).key(item.id)
      })
  }
}
