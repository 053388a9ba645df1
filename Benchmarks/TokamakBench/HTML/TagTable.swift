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

/// The floor: the same page from a loop, with no components. It escapes the labels too.
func tableByHand(_ items: [Item]) -> String {
  var bytes: [UInt8] = []
  func append(_ literal: StaticString) { literal.withUTF8Buffer { bytes.append(contentsOf: $0) } }
  func append(escaping text: consuming String) {
    text.withUTF8 { text in
      guard text.contains(where: { $0 == 38 || $0 == 60 }) else {
        return bytes.append(contentsOf: text)
      }
      for byte in text {
        if byte == 38 {
          append("&amp;")
        } else if byte == 60 {
          append("&lt;")
        } else {
          bytes.append(byte)
        }
      }
    }
  }
  append(#"<div class="table">"#)
  for item in items {
    append(#"<div class=""><span>"#)
    append(escaping: String(item.id))
    append(#"</span><div class="c1"><a>"#)
    append(escaping: item.label)
    append(#"</a></div><div class="c2"><a>x</a></div><div class="c3"></div></div>"#)
  }
  append("</div>")
  return String(decoding: bytes, as: UTF8.self)
}
