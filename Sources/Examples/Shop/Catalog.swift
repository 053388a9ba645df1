/// Something for sale.
public struct Product: Equatable, Identifiable, Sendable {
  /// Names its page.
  public let id: String
  let name: String
  let summary: String
  let cents: Int
  let colour: String

  /// That of its page, from the top of the site.
  public var path: String { "\(id).html" }
  var price: String { "€\(cents / 100).\(cents % 100 / 10)\(cents % 10)" }
}

struct Review: Equatable, Sendable {
  let stars: Int
  let text: String
}

/// Stands for a database. Each answer takes `latency`.
public struct Catalog: Equatable, Sendable {
  /// There is no product with this id.
  public struct NotFound: Error {
    let id: String
  }

  struct Unavailable: Error {}

  /// All that is for sale.
  public static let products: [Product] = [
    Product(
      id: "sencha", name: "Sencha", summary: "Grassy & sweet. Brew it at <80 °C.", cents: 850,
      colour: "#6a9a4b"),
    Product(
      id: "assam", name: "Assam", summary: "Malty and strong. Takes milk well.", cents: 620,
      colour: "#9a4b25"),
    Product(
      id: "oolong", name: "Oolong", summary: "Floral, and good for five infusions.", cents: 1_205,
      colour: "#c99a2e"),
    Product(
      id: "rooibos", name: "Rooibos", summary: "Round and red, with no caffeine.", cents: 540,
      colour: "#b8402f"),
  ]

  let latency: Duration

  /// Creates a catalog.
  public init(latency: Duration) { self.latency = latency }

  func product(_ id: String) async throws -> Product {
    try await Task.sleep(for: latency)
    guard let product = Self.products.first(where: { $0.id == id }) else { throw NotFound(id: id) }
    return product
  }

  func stock(of id: String) async throws -> Int {
    try await Task.sleep(for: latency)
    return ["sencha": 12, "assam": 3, "oolong": 27][id] ?? 0
  }

  /// Those of one product always fail, to show an error boundary.
  func reviews(of id: String) async throws -> [Review] {
    try await Task.sleep(for: latency)
    guard id != "rooibos" else { throw Unavailable() }
    return [
      Review(stars: 5, text: "My daily cup <3"),
      Review(stars: 4, text: "Good, but \"100 g\" goes fast."),
    ]
  }
}
