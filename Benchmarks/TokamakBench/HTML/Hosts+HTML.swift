import TokamakHTML

extension Box: HTMLHost {
  static func writeHTML(props: Props, children: [AnyNode], to html: HTMLWriter) throws {
    try html.open("div")
    try html.attribute("class", props.className)
  }
}

extension Text: HTMLHost {
  static func writeHTML(props: Props, children: Null, to html: HTMLWriter) throws {
    try html.open("span")
    try html.text(props.text)
  }
}

extension Link: HTMLHost {
  static func writeHTML(props: Props, children: Null, to html: HTMLWriter) throws {
    try html.open("a")
    try html.text(props.text)
  }
}

/// A row with the same markup as `Row`, made of `Element` and `TextNode`.
struct ElementRow: LeafComponent {
  typealias Props = Item

  static func table(_ items: [Item]) -> AnyNode {
    Element.node(.init("div", attributes: ["class": "table"]), items.map { node($0).key($0.id) })
  }

  static func render(props item: Item, hooks: Hooks) -> AnyNode {
    let hover: State<Bool> = hooks.state(false)
    return Element.node(
      .init("div", attributes: ["class": Row.className(selected: false, hover: hover.value)]),
      [
        Element.node(.init("span"), TextNode.node(String(item.id))),
        Element.node(
          .init("div", attributes: ["class": "c1"]),
          Element.node(.init("a"), TextNode.node(item.label))),
        Element.node(
          .init("div", attributes: ["class": "c2"]), Element.node(.init("a"), TextNode.node("x"))),
        Element.node(.init("div", attributes: ["class": "c3"])),
      ])
  }
}
