/// Finds the draft on a shelf that stands for a component.
///
/// A committed component goes by its fiber. For a new one any draft with its type and props would
/// do, as it has no state yet, and the one with its key is likeliest to have those.
struct DraftFinder {
  /// The drafts after the furthest that has been found.
  private(set) var remaining: Int
  /// For a draft whose children did not come in their old order: those left, last first.
  private var childrenByName: [Int: [Int: [Int]]] = [:]

  init(remaining: Int) { self.remaining = remaining }

  /// Children that come in a new order may be found anywhere.
  var isExhausted: Bool { remaining == 0 && childrenByName.isEmpty }

  mutating func matchChild(of parent: Int, for visit: Visit, in drafts: inout Buffer<Draft>) -> Int?
  {
    let end: Int = Self.end(of: parent, in: drafts)
    let next: Int = parent + Int(drafts[parent].nextChild)
    var found: Int? = next < end && Self.fits(drafts[next], visit) ? next : nil
    if found == nil {
      if next < end, childrenByName[parent] == nil { list(next..<end, of: parent, in: drafts) }
      guard !childrenByName.isEmpty else { return nil }
      let name: Int = visit.name
      while found == nil, let index = childrenByName[parent]?[name]?.popLast() {
        if index < drafts.count, Self.fits(drafts[index], visit) { found = index }
      }
    }
    guard let found else { return nil }
    drafts[parent].nextChild = UInt32(Self.end(of: found, in: drafts) - parent)
    return match(found, in: &drafts)
  }

  mutating func match(_ index: Int, in drafts: inout Buffer<Draft>) -> Int {
    drafts[index].isMatched = true
    remaining = min(remaining, drafts.count - index - 1)
    return index
  }

  /// - Returns: The drafts of the subtree, which count as found.
  mutating func take(subtreeOf index: Int, in drafts: borrowing Buffer<Draft>) -> Range<Int> {
    let end: Int = Self.end(of: index, in: drafts)
    remaining = min(remaining, drafts.count - end)
    return index..<end
  }

  private mutating func list(
    _ range: Range<Int>, of parent: Int, in drafts: borrowing Buffer<Draft>
  ) {
    var children: [(name: Int, index: Int)] = []
    var index: Int = range.lowerBound
    while index < range.upperBound {
      children.append((drafts[index].visit.name, index))
      index = Self.end(of: index, in: drafts)
    }
    childrenByName[parent] = children.reversed().reduce(into: [:]) {
      $0[$1.name, default: []].append($1.index)
    }
  }

  private static func end(of index: Int, in drafts: borrowing Buffer<Draft>) -> Int {
    drafts[index].isOpen ? drafts.count : index + Int(drafts[index].size)
  }

  private static func fits(_ draft: Draft, _ visit: Visit) -> Bool {
    !draft.isMatched && draft.visit.isOfSameComponent(as: visit)
  }
}
