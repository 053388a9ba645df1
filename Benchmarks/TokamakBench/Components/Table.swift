import TokamakCore

struct Item: Equatable {
  let id: Int
  var label: String

  /// String keys for the first ids, too long to be stored inline.
  static let names: [String] = (0...1_000).map { "customer-order-number-\($0)" }
}

struct TableState {
  var items: [Item]
  var selectedID: Int?
}

extension Hooks {
  /// What every form of the table holds.
  func table() -> (state: TableState, select: Handler<Int>, remove: Handler<Int>) {
    let state: State<TableState> = state(TableState(items: []))
    Setters.table = state
    let select: Handler<Int> = handler(Null()) { id in state.set { $0.selectedID = id } }
    let remove: Handler<Int> = handler(Null()) { id in
      state.set { $0.items.removeAll { $0.id == id } }
    }
    return (state.value, select, remove)
  }
}

struct Table: LeafComponent {
  /// What the rows are keyed by.
  enum Props {
    case integers, strings
  }

  static func render(props: Props, hooks: Hooks) -> AnyNode {
    let (table, select, remove): (TableState, Handler<Int>, Handler<Int>) = hooks.table()
    func rows(key: (Item) -> some Hashable) -> [AnyNode] {
      table.items.map { item in
        Row.node(
          .init(item: item, selected: item.id == table.selectedID, select: select, remove: remove)
        ).key(key(item))
      }
    }
    return Box.node(
      .init(className: "table"), props == .integers ? rows { $0.id } : rows { Item.names[$0.id] })
  }
}

struct ForEachTable: LeafComponent {
  typealias Props = Null

  static func render(props: Null, hooks: Hooks) -> AnyNode {
    let (table, select, remove): (TableState, Handler<Int>, Handler<Int>) = hooks.table()
    let selected: Int? = table.selectedID
    return Box.node(
      .init(className: "table"),
      ForEach.node(table.items, id: \.id, observed: { $0.id == selected }) { item in
        Row.node(.init(item: item, selected: item.id == selected, select: select, remove: remove))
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
    if props.item.id == Setters.hoverID { Setters.hover = hover }
    return content(props, hover: hover.value)
  }

  static func content(_ props: Props, hover: Bool) -> AnyNode {
    let id: Int = props.item.id
    return Box.node(
      .init(className: className(selected: props.selected, hover: hover)),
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
