import TokamakCore
import TokamakTestSupport

/// Checks each commit of a page of lists against a fresh mount of the same lists.
struct ListChecker {
  /// The numbers of the pages that were sent through `hooks.transition()`.
  var started: Set<Int> = []
  private(set) var status: ListReport.Status?
  private(set) var visible: [ListReport.Item] = []
  private(set) var hasFallback = false
  /// The pages that were sent, by number.
  private(set) var pages: [[ListSpec]] = []
  /// The ids that were ever duplicates, by the title of their list. Which of two such rows keeps a
  /// state is left open, and so the `hooks.id()` of its mount need not be that of a fresh one.
  private var ambiguous: [String: Set<Int>] = [:]
  private var lastFreshMount: (lists: [ListSpec], items: [ListReport.Item]) = ([], [])

  var hasSeenDuplicates: Bool { !ambiguous.isEmpty }

  /// - Returns: The page's number.
  mutating func add(page lists: [ListSpec]) -> Int {
    for (position, list) in lists.enumerated() {
      for row in list.rows where list.rows.count(where: { $0.id == row.id }) > 1 {
        ambiguous[list.title(at: position), default: []].insert(row.id)
      }
    }
    pages.append(lists)
    return pages.count - 1
  }

  func isAmbiguous(_ item: ListReport.Item) -> Bool {
    item.row.map { ambiguous[$0.title]?.contains($0.spec.id) == true } ?? false
  }

  /// `reports` are the visible hosts in document order.
  mutating func check(_ reports: [ListReport]) throws {
    guard case .status(let status)? = reports.first else { throw Fault("no status") }
    try require(status.pages == Set(status.pages).sorted(), "pages out of order", status)
    let isPending = !started.isSubset(of: status.pages)
    try require(status.isPending == isPending, "a wrong isPending", status)

    let before = visible
    (self.status, visible, hasFallback) = (status, [], false)
    var fresh = try freshItems(of: status.pages.last.map { pages[$0] } ?? [])[...]
    var pairs: [(shown: ListReport.Item, fresh: ListReport.Item)] = []
    for report in reports.dropFirst() {
      switch report {
      case .waiting(let count) where count <= fresh.count:
        hasFallback = true
        fresh.removeFirst(count)
      case .item(let item) where !fresh.isEmpty:
        pairs.append((item, fresh.removeFirst()))
      default:
        throw Fault("a stray host", detail: "\(report)")
      }
    }
    try require(fresh.isEmpty, "a missing host", fresh)
    visible = pairs.map(\.shown)

    // From the cause to its effects: a row of another list also has that list's state and id.
    for pair in pairs { try require(pair.shown.row == pair.fresh.row, "a wrong row", pair) }
    for item in visible { try checkOwnership(of: item, after: before) }
    try checkNothingIsShared()
    for pair in pairs where !isAmbiguous(pair.shown) {
      try require(pair.shown.id == pair.fresh.id, "an id that a fresh mount does not give", pair)
    }
  }

  private func checkOwnership(of item: ListReport.Item, after before: [ListReport.Item]) throws {
    if let same = before.first(where: { $0.instance == item.instance }) {
      try require(same.id == item.id, "an id has changed", (same, item))
    }
    guard let row = item.row else { return }
    let name = row.name
    try require(item.origin == name, "the state of another row", item)
    try require(item.loaded?.row == (row.spec.loads ? row : nil), "the load of another row", item)
    if !isAmbiguous(item), let same = before.first(where: { $0.origin == name }) {
      try require(same.instance == item.instance, "a row has lost its state", (same, item))
    }
  }

  private func checkNothingIsShared() throws {
    func requireDistinct<Value: Hashable>(_ what: String, by value: (ListReport.Item) -> Value?)
      throws
    {
      var owners: [Value: ListReport.Item] = [:]
      for item in visible {
        guard let value = value(item), let other = owners.updateValue(item, forKey: value) else {
          continue
        }
        let who = isAmbiguous(item) ? "rows with a duplicate id" : "two components"
        throw Fault("\(who) share \(what)", detail: "\(other) and \(item)")
      }
    }
    try requireDistinct("a ref", by: \.instance)
    try requireDistinct("a load", by: \.loaded?.request)
    try requireDistinct("a hooks.id()", by: \.id)
  }

  private mutating func freshItems(of lists: [ListSpec]) throws -> [ListReport.Item] {
    if lastFreshMount.lists != lists {
      let world = ListWorld(gate: nil)
      let fixture = try Fixture(ListPage.node(world))
      world.page?.send((0, lists))
      try fixture.flush()
      let items = world.reports(on: fixture.renderer).compactMap {
        if case .item(let item) = $0 { item } else { nil }
      }
      try fixture.unmount()
      fixture.scheduler.runAll()
      lastFreshMount = (lists, items)
    }
    return lastFreshMount.items
  }

  private func require(_ holds: Bool, _ kind: String, _ detail: @autoclosure () -> Any) throws {
    if !holds { throw Fault(kind, detail: "\(detail())") }
  }
}
