import TokamakCore

struct Item: Equatable {
  let id: Int
  var label: String
}

struct TableState {
  var items: [Item]
  var selectedID: Int?
}

struct Table: LeafComponent {
  typealias Props = Null

  static func render(props: Null, hooks: Hooks) -> AnyNode {
    let state: State<TableState> = hooks.state(TableState(items: []))
    Setters.table = state
    let select: Handler<Int> = hooks.handler(Null()) { id in
      state.set { $0.selectedID = id }
    }
    let remove: Handler<Int> = hooks.handler(Null()) { id in
      state.set { $0.items.removeAll { $0.id == id } }
    }
    let table: TableState = state.value
    return Box.node(
      .init(className: "table"),
      table.items.map { item in
        Row.node(
          .init(item: item, selected: item.id == table.selectedID, select: select, remove: remove)
        ).key(item.id)
      })
  }
}

struct Row: LeafComponent {
  struct Props: Equatable {
    let item: Item
    let selected: Bool
    let select: Handler<Int>
    let remove: Handler<Int>
  }

  static func className(selected: Bool, hover: Bool) -> String {
    if hover { return selected ? "danger hover" : "hover" }
    return selected ? "danger" : ""
  }

  static func render(props: Props, hooks: Hooks) -> AnyNode {
    let hover: State<Bool> = hooks.state(false)
    let id: Int = props.item.id
    if id == Setters.hoverID { Setters.hover = hover }
    return Box.node(
      .init(className: className(selected: props.selected, hover: hover.value)),
      [
        Text.node(.init(text: String(id))),
        Box.node(
          .init(className: "c1"),
          [Link.node(.init(text: props.item.label, onPress: Handler { props.select.value(id) }))]),
        Box.node(
          .init(className: "c2"),
          [Link.node(.init(text: "x", onPress: Handler { props.remove.value(id) }))]),
        Box.node(.init(className: "c3")),
      ])
  }
}
