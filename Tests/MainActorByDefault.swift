// What the manual says to write under main-actor default isolation. `make check-docs` compiles it so.

import Tokamak

nonisolated let theme: Context<String> = Context(default: "light")

nonisolated func caption(_ text: String) -> AnyNode { Label.node(text) }

nonisolated extension Hooks {
  func draft() -> State<String> { state("") }
}

nonisolated struct Item: Equatable, Identifiable {
  let id: Int
}

nonisolated struct Badge: MarkupComponent {
  static func body(props item: Item, hooks: Hooks) -> some Markup { Label.with("\(item.id)") }
}

nonisolated struct Badges: CellProvider {
  typealias Model = Item
  typealias Sections = [[Item]]
  typealias Identifier = SingleIdentifier
  typealias Props = Null

  static func cell(props: Null, item: Item, path: CellPath) -> AnyNode { Badge.node(item) }
}

nonisolated struct Page: LeafComponent {
  struct Props: Equatable {
    let start: Int
  }

  static func render(props: Props, hooks: Hooks) -> AnyNode {
    let (item, draft) = (hooks.state(Item(id: props.start)), hooks.draft())
    let title = hooks.context(theme)
    return StackView.node {
      caption(title)
      TextField.node(.init(value: draft))
      Button.node(.init(onPress: Handler { item.set(Item(id: 0)) }, text: "Reset"))
      ListView<Badges>.node(.init(singleSection: [item.value]))
    }
  }
}

func page() -> AnyNode { Page.node(.init(start: 1)) }
