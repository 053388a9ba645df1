import TokamakTags

/// The table in typed tags.
struct TagTable: MarkupComponent {
  typealias Props = [Item]

  static func body(props items: [Item], hooks: Hooks) -> some Markup {
    div(.class("table")) { ForEach.node(items, id: \.id, observed: Null()) { TagRow.node($0) } }
  }
}

private struct TagRow: MarkupComponent {
  typealias Props = Item

  static func body(props item: Item, hooks: Hooks) -> some Markup {
    let hover: State<Bool> = hooks.state(false)
    div(.class(Row.className(selected: false, hover: hover.value))) {
      span { String(item.id) }
      div(.class("c1")) { a { item.label } }
      div(.class("c2")) { a { "x" } }
      div(.class("c3")) {}
    }
  }
}
