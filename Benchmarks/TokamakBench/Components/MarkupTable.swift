import TokamakCore

struct MarkupTable: MarkupComponent {
  typealias Props = Null

  static func body(props: Null, hooks: Hooks) -> some Markup {
    let (table, select, remove): (TableState, Handler<Int>, Handler<Int>) = hooks.table()
    rows(table.items, selected: table.selectedID, select: select, remove: remove)
  }

  static func rows(_ items: [Item], selected: Int?, select: Handler<Int>, remove: Handler<Int>)
    -> some Markup
  {
    Box.with(.init(className: "table")) {
      ForEach.node(items, id: \.id, observed: { $0.id == selected }) { item in
        MarkupRow.node(
          .init(item: item, selected: item.id == selected, select: select, remove: remove))
      }
    }
  }
}

/// The same with its items as props.
struct FixedMarkupTable: MarkupComponent {
  typealias Props = [Item]

  static func body(props items: [Item], hooks: Hooks) -> some Markup {
    let ignore: Handler<Int> = hooks.handler(Null()) { _ in }
    MarkupTable.rows(items, selected: nil, select: ignore, remove: ignore)
  }
}

struct MarkupRow: MarkupComponent {
  typealias Props = Row.Props

  static func body(props: Props, hooks: Hooks) -> some Markup {
    let hover: State<Bool> = hooks.state(false)
    let id: Int = props.item.id
    if id == Setters.hoverID { Setters.hover = hover }
    return Box.with(.init(className: Row.className(selected: props.selected, hover: hover.value))) {
      Text.with(.init(text: String(id)))
      Box.with(.init(className: "c1")) {
        Link.with(.init(text: props.item.label, onPress: Handler { props.select.value(id) }))
      }
      Box.with(.init(className: "c2")) {
        Link.with(.init(text: "x", onPress: Handler { props.remove.value(id) }))
      }
      Box.with(.init(className: "c3"))
    }
  }
}
