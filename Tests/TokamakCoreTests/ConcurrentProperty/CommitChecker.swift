import TokamakTestSupport

/// Checks that the hosts of each commit could have come from one moment of the state.
struct CommitChecker {
  /// The batches that each instance was sent, in order.
  var issued: [Int: [Int]] = [:]
  private(set) var visible: [Report.Shown] = []
  private(set) var waitingCount = 0
  private var lastCommitted: [Int: [Int]] = [:]
  private var lastExpected: [Int: Int] = [:]
  private var firstIDs: [Int: String] = [:]

  /// `reports` are the visible hosts in document order.
  mutating func check(_ reports: [Report]) throws {
    (visible, waitingCount) = ([], 0)
    var rest = reports[...]
    if !rest.isEmpty { try checkBranch(key: 0, under: nil, in: &rest) }
    try require(rest.isEmpty, "stray hosts", "\(rest)")
    for (source, readers) in Dictionary(grouping: visible, by: \.source) {
      try require(Set(readers.map(\.storeValue)).count == 1, "a store is torn", "\(source as Any)")
    }
    try require(Set(visible.compactMap(\.time)).count <= 1, "a context is torn")
    try require(Set(visible.map(\.id)).count == visible.count, "two branches have one id")

    let committed = Set(visible.flatMap(\.batches))
    for branch in visible {
      let due = issued[branch.instance, default: []].filter(committed.contains)
      try require(branch.batches == due, "wrong batches", "\(branch) should have \(due)")
      let before = lastCommitted.updateValue(branch.batches, forKey: branch.instance) ?? []
      try require(
        Set(before).isSubset(of: branch.batches), "lost batches", "\(branch) had \(before)")
      let firstID = firstIDs.updateValue(branch.id, forKey: branch.instance) ?? branch.id
      try require(branch.id == firstID, "an id has changed", "\(branch) had \(firstID)")
      guard let echoes = branch.echoes else { continue }
      try echoes.check(against: branch.batches)
      let expected = lastExpected.updateValue(echoes.expected, forKey: branch.instance) ?? 0
      try require(expected <= echoes.expected, "an old value has flashed", "\(branch)")
    }
  }

  private mutating func checkBranch(
    key: Int, under parent: Report.Shown?, in rest: inout ArraySlice<Report>
  ) throws {
    switch rest.popFirst() {
    case .waiting(key):
      waitingCount += 1
    case .failed(key):
      break
    case .shown(let branch) where branch.key == key:
      visible.append(branch)
      try require(branch.colourRead == parent?.colourGiven ?? 0, "stale context", "\(branch)")
      try require(
        branch.parentBatches == nil || branch.parentBatches == parent?.batches,
        "stale props", "\(branch)")
      for child in branch.childKeys { try checkBranch(key: child, under: branch, in: &rest) }
    case let other:
      throw Fault("wrong child", detail: "expected \(key), found \(other as Any)")
    }
  }

  private func require(
    _ holds: Bool, _ kind: String, _ detail: @autoclosure () -> String = ""
  ) throws {
    if !holds { throw Fault(kind, detail: detail()) }
  }
}
