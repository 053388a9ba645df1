import TokamakTags

private let catalogContext: Context<Catalog> = Context(default: Catalog(latency: .zero))

/// The page that lists all products.
public func homePage(_ catalog: Catalog) -> AnyNode {
  layout(
    catalog,
    AnyNode(
      ul(.class("cards")) {
        ForEach.node(Catalog.products, observed: Null()) { ProductCard.node($0) }
      }))
}

/// The page of one product. Its shell throws `Catalog.NotFound` if there is none.
public func productPage(_ id: String, _ catalog: Catalog) -> AnyNode {
  layout(catalog, ProductDetails.node(id))
}

private func layout(_ catalog: Catalog, _ content: AnyNode) -> AnyNode {
  let props: HTMLDocument.Props = .init(title: shopName, language: "en", stylesheet: "shop.css")
  let document: AnyNode = HTMLDocument.node(props.attributes(body: ["class": "shop"])) {
    Head.node([
      .meta(name: "description", content: "Loose tea, by the 100 g."),
      .link(rel: "alternate", href: "feed.xml", attributes: ["type": "application/rss+xml"]),
      .link(rel: "icon", href: "logo.svg"),
    ])
    header {
      a(.href("index.html")) {
        cup(colour: "#6a9a4b")
        shopName
      }
    }
    main { content }
    footer { a(.href("feed.xml")) { "Feed" } }
  }
  return catalogContext.provider(catalog, document)
}

private struct ProductCard: MarkupComponent {
  typealias Props = Product

  static func body(props product: Product, hooks: Hooks) -> some Markup {
    li {
      a(.href(product.path)) {
        cup(colour: product.colour)
        h2 { product.name }
      }
      p { product.summary }
      p {
        strong { product.price }
        " "
        stock(of: product)
      }
    }
  }
}

private func stock(of product: Product) -> AnyNode {
  Suspense.node(Stock.node(product.id), fallback: small { "Checking stock…" })
}

private struct Stock: MarkupComponent {
  typealias Props = String

  static func body(props id: String, hooks: Hooks) throws -> some Markup {
    let catalog: Catalog = hooks.context(catalogContext)
    let count: Int = try hooks.load(catalog, id) { try await catalog.stock(of: id) }
    small(.class(count == 0 ? "out" : nil)) { count == 0 ? "Sold out" : "\(count) in stock" }
  }
}

private struct ProductDetails: MarkupComponent {
  typealias Props = String

  static func body(props id: String, hooks: Hooks) throws -> some Markup {
    let catalog: Catalog = hooks.context(catalogContext)
    let product: Product = try hooks.load(catalog, id) { try await catalog.product(id) }
    article {
      Head.with([
        .title("\(product.name) · \(shopName)"),
        .meta(name: "description", content: product.summary),
      ])
      h1 {
        cup(colour: product.colour)
        product.name
      }
      p { product.summary }
      p {
        strong { product.price }
        " "
        stock(of: product)
      }
      OrderForm.node(product)
      h2 { "Reviews" }
      table {
        ErrorBoundary.node(Suspense.node(Reviews.node(id), fallback: note("Loading reviews…"))) {
          _, _ in
          note("Reviews are not available.")
        }
      }
    }
  }

  private static func note(_ text: String) -> AnyNode { AnyNode(tr { td(.colspan(2)) { text } }) }
}

private struct Reviews: MarkupComponent {
  typealias Props = String

  static func body(props id: String, hooks: Hooks) throws -> some Markup {
    let catalog: Catalog = hooks.context(catalogContext)
    for review in try hooks.load(catalog, id, operation: { try await catalog.reviews(of: id) }) {
      tr {
        td(.aria("label", "\(review.stars) stars")) { String(repeating: "★", count: review.stars) }
        td { review.text }
      }
    }
  }
}

private struct OrderForm: MarkupComponent {
  typealias Props = Product

  static func body(props product: Product, hooks: Hooks) -> some Markup {
    let note: String = hooks.id()
    // A static site has no server, so the order only shows in the address.
    form(.action("index.html"), .method("get")) {
      StackView.with(.init(alignment: .leading, axis: .vertical, spacing: 12)) {
        SegmentedControl.with(.init(value: 0).named("packing"), ["Bag", "Tin"])
        label {
          "Amount "
          Stepper.with(.init(maximumValue: 9, minimumValue: 1, value: 1).named("amount"))
        }
        label {
          "Gift wrap "
          Switch.with(.init(value: false).named("gift"))
        }
        label(.for(note)) { "Note for the packer" }
        TextField.with(.init(value: "").named("note").identified(by: note))
        Button.with(.init(text: "Order").submitting(name: "product", value: product.id))
      }
    }
  }
}
