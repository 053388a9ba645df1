import TokamakTestSupport

/// One list of a page, as plain data.
struct ListSpec: Hashable, EmptyByDefault {
  /// Where the list is written: in one of three calls of `ForEach.node`, the last with rows that are
  /// one component each, or with `map` and `key`.
  enum Site: String, CaseIterable { case first, second, components, map }
  /// A host that holds a field and then the list.
  enum Wrapper: String, CaseIterable { case nodes, markup }

  /// Unique among the lists of a page. A list with none goes by its position.
  var key: Int?
  var site: Site
  var wrapper: Wrapper?
  /// Whether a `Suspense` stands around the list.
  var hasBoundary = false
  var rows: [RowSpec] = []

  /// Spells out the identity of the list at `position`, so it never changes while that is mounted.
  /// Rows may therefore capture it and not observe it.
  func title(at position: Int) -> String {
    let slot = key.map { "key \($0)" } ?? "position \(position)"
    let parts = [slot, wrapper?.rawValue, hasBoundary ? "boundary" : nil, site.rawValue]
    return parts.compactMap(\.self).joined(separator: "/")
  }

  var hostCount: Int { rows.count + (wrapper == nil ? 0 : 1) }

  var simplifications: [ListSpec] {
    let fewerRows = rows.droppingEach + rows.replacingEach(with: \.simplifications)
    let plainer = [with(\.wrapper, nil), with(\.hasBoundary, false), with(\.site, .first)]
    return fewerRows.map { with(\.rows, $0) } + plainer.filter { $0 != self }
  }
}

/// One item of a list.
struct RowSpec: Hashable, EmptyByDefault {
  /// Another row of the list may have the same.
  var id = 0
  /// It has no part in the row's identity. It is the key of the row's load.
  var revision = 0
  var loads = false
  /// Whether a `Suspense` stands around the row.
  var hasBoundary = false

  /// Spells out the identity of the row's component in its list.
  var name: String { "\(id)\(hasBoundary ? "/boundary" : "")\(loads ? "/loads" : "")" }

  fileprivate var simplifications: [RowSpec] {
    [with(\.loads, false), with(\.hasBoundary, false), with(\.revision, 0)].filter { $0 != self }
  }
}
