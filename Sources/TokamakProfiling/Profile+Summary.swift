import TextTables
@_exported import TokamakCore

extension Profile {
  /// A table of the components, the slowest first, each with its commonest reasons, and one of
  /// the selectors if any ran.
  public var summary: String {
    var table: Table = Table(
      ["component", "renders", "µs", "changed nothing", "dropped", "resumed", "reasons"],
      numbers: 1...5)
    for component in components {
      let reasons: [String] = component.reasons
      table.rows.append(([component.name] + component.numbers.map(\.readable) + [reasons[0]], nil))
      table.rows += reasons.dropFirst().map { (Array(repeating: "", count: 6) + [$0], nil) }
    }
    var selectorTable: Table = Table(["component", "selector runs", "store"], numbers: 1...1)
    selectorTable.rows = selectors.map {
      ([$0.component, Double($0.runs).readable, $0.store], nil)
    }
    var page: Page = Page([table, selectorTable])
    page.lines = [(headline, nil)]
    return page.text(inColor: false)
  }

  var headline: String {
    let (renders, all): (Int, Int) = (
      totals.reduce(0) { $0 + $1.renders }, commits.count + omittedCommits
    )
    return "\(Double(renders).readable) \(renders == 1 ? "render" : "renders") in "
      + "\(Double(all).readable) \(all == 1 ? "commit" : "commits"). A time is a component's own, without its children."
  }

  /// The slowest first.
  var components: [ComponentTotal] {
    Dictionary(grouping: totals, by: \.component).map { ComponentTotal(name: $0, totals: $1) }
      .sorted { ($1.time, $0.name) < ($0.time, $1.name) }
  }
}

/// All renders of one component.
struct ComponentTotal {
  private static var mostReasons: Int { 5 }

  let name: String
  let time: Duration
  /// The commonest first.
  private let totals: [Profile.Total]

  init(name: String, totals: [Profile.Total]) {
    self.name = name
    self.totals = totals.sorted { $0.renders > $1.renders }
    time = totals.reduce(.zero) { $0 + $1.time }
  }

  /// Its renders, their microseconds, and how many changed nothing, were dropped and were resumed.
  var numbers: [Double] {
    func sum(_ count: (Profile.Total) -> Int) -> Double {
      Double(totals.reduce(0) { $0 + count($1) })
    }
    return [
      sum(\.renders), time.microseconds, sum(\.changedNothing), sum(\.dropped), sum(\.resumed),
    ]
  }

  var reasons: [String] {
    let rest: Int = totals.dropFirst(Self.mostReasons).reduce(0) { $0 + $1.renders }
    return totals.prefix(Self.mostReasons).map {
      "\(Double($0.renders).readable) × \($0.reasons.text)"
    }
      + (rest > 0 ? ["\(Double(rest).readable) × other reasons"] : [])
  }
}

extension [Profile.Reason] {
  var text: String { map(\.description).joined(separator: "; ") }
}

extension Duration {
  var microseconds: Double { (self / .nanoseconds(1)).rounded() / 1_000 }
}

extension Profile.Commit {
  var title: String { (lane?.description ?? "page") + (isComplete ? "" : ", never shown") }
}
