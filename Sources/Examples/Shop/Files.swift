import TokamakTags

let shopName: String = "The Tea Shelf"
private let origin: String = "https://shop.example/"

func cup(colour: String, namespace: String? = nil) -> some Markup {
  svg(.xmlns(namespace), .viewBox("0 0 24 24"), .width(32), .height(32), .aria("hidden", "true")) {
    path(.d("M3 7h14v6a7 7 0 0 1-14 0z"), .fill(colour))
    circle(.cx(18), .cy(11), .r(2.5), .fill("none"), .stroke(colour), .strokeWidth(1.5))
  }
}

/// The site's XML documents, by path.
public func xmlFiles() -> [(path: String, node: AnyNode)] {
  let feed: some Markup = tag("rss", .attribute("version", "2.0")) {
    tag("channel") {
      title { shopName }
      tag("link") { origin }
      tag("description") { "New teas" }
      for product in Catalog.products {
        tag("item") {
          title { product.name }
          tag("link") { origin + product.path }
          tag("guid") { origin + product.path }
          tag("description") { product.summary }
        }
      }
    }
  }
  let sitemap: some Markup = tag("urlset", .xmlns("http://www.sitemaps.org/schemas/sitemap/0.9")) {
    for path in ["index.html"] + Catalog.products.map(\.path) {
      tag("url") { tag("loc") { origin + path } }
    }
  }
  let logo: some Markup = cup(colour: "#6a9a4b", namespace: "http://www.w3.org/2000/svg")
  return [
    ("feed.xml", AnyNode(feed)), ("sitemap.xml", AnyNode(sitemap)), ("logo.svg", AnyNode(logo)),
  ]
}

/// The content of `shop.css`.
public let stylesheet: String = """
  .shop { max-width: 720px; margin: auto; padding: 0 16px; font: 15px/1.4 system-ui, sans-serif; color: #1c1f24 }
  header, footer { padding: 16px 0 }
  header a, h1, .cards a { display: flex; gap: 8px; align-items: center; color: inherit; text-decoration: none }
  header a { font-size: 20px; font-weight: 600 }
  .cards { display: grid; grid-template-columns: 1fr 1fr; gap: 16px; padding: 0; list-style: none }
  .cards li, form { padding: 16px; border: 1px solid #d0d4da; border-radius: 8px }
  .cards h2 { margin: 0 }
  .out { color: #b8402f }
  .tk-switch { vertical-align: middle }
  td { padding: 4px 16px 4px 0 }

  """
