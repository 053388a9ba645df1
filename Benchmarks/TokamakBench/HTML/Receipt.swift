import TokamakTags

/// An e-mail laid out in tables, with its styles inline, as mail programs need it.
struct Receipt: MarkupComponent {
  struct Props: Equatable {
    let customer: String
    let order: Int
    let items: [Item]
  }

  static func body(props: Props, hooks: Hooks) -> some Markup {
    HTMLDocument.node(.init(title: "Your order", language: "en", usesStandardStyles: false)) {
      table(layout(width: "100%"), .attribute("bgcolor", "#f1f3f6")) {
        tr { td(.attribute("align", "center")) { Letter.node(props) } }
      }
    }
  }
}

private func layout(width: String) -> HTMLAttribute {
  .all([
    .role("presentation"), .width(width), .attribute("cellpadding", "0"),
    .attribute("cellspacing", "0"),
  ])
}

private struct Letter: MarkupComponent {
  typealias Props = Receipt.Props

  static func body(props: Props, hooks: Hooks) -> some Markup {
    table(layout(width: "600"), .style(["background": "#ffffff", "border-radius": "8px"])) {
      tr {
        td(.colspan(3), .style(["padding": "24px", "font-family": "Helvetica, Arial, sans-serif"]))
        {
          img(.src("https://shop.example/logo.png"), .alt("The Tea Shelf"), .width(120))
          h1(.style(["font-size": "22px", "color": "#1c1f24"])) { "Thank you, \(props.customer)" }
          p { "Order \(props.order) is on its way." }
        }
      }
      for item in props.items { Line.node(item) }
      tr {
        td(.colspan(3), .attribute("align", "center"), .style(["padding": "24px"])) {
          a(
            .href("https://shop.example/orders/\(props.order)"),
            .style(["background": "#0a66d0", "color": "#ffffff", "padding": "12px 20px"])
          ) { "Track your parcel" }
        }
      }
    }
  }
}

private struct Line: MarkupComponent {
  typealias Props = Item

  static func body(props item: Item, hooks: Hooks) -> some Markup {
    tr {
      td(.style(["padding": "8px 24px", "border-top": "1px solid #d0d4da"])) {
        item.label
        if item.id % 3 == 0 { em { " (gift)" } }
      }
      td(.attribute("align", "right")) { String(item.id % 4 + 1) }
      td(.attribute("align", "right"), .class("price")) { "€\(item.id % 20 + 4).50" }
    }
  }
}
