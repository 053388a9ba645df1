/// Finds the draft on a shelf that has a name, among the children of another. They usually come in
/// their old order, and then no table is made.
struct DraftFinder {
  /// The drafts after the furthest that has been found.
  private(set) var remaining: Int
  /// For a draft whose children did not come in their old order: those left.
  private var childrenByName: [Int: [Draft.Name: Int]] = [:]

  init(remaining: Int) { self.remaining = remaining }

  /// Children that come in a new order may be found anywhere.
  var isExhausted: Bool { remaining == 0 && childrenByName.isEmpty }

  mutating func matchChild(of parent: Int, named name: Draft.Name, in drafts: inout Buffer<Draft>)
    -> Int?
  {
    let end: Int = Self.end(of: parent, in: drafts)
    let next: Int = parent + Int(drafts[parent].nextChild)
    var found: Int? = next
    if next >= end || drafts[next].name != name {
      if next < end, childrenByName[parent] == nil { list(next..<end, of: parent, in: drafts) }
      found = childrenByName.isEmpty ? nil : childrenByName[parent]?.removeValue(forKey: name)
    }
    guard let found, found < drafts.count, !drafts[found].isMatched else { return nil }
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
    var index: Int = range.lowerBound
    while index < range.upperBound {
      childrenByName[parent, default: [:]][drafts[index].name] = index
      index = Self.end(of: index, in: drafts)
    }
  }

  private static func end(of index: Int, in drafts: borrowing Buffer<Draft>) -> Int {
    drafts[index].isOpen ? drafts.count : index + Int(drafts[index].size)
  }
}
