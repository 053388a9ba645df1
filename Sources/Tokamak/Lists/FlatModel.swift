/// The items of all sections, in one row.
struct FlatModel<Sections: SectionedModel> where Sections.Element.Element: Equatable {
  typealias Item = Sections.Element.Element

  let sections: Sections
  /// The position after the last item of each section.
  private let ends: [Int]

  init(_ sections: Sections) {
    self.sections = sections
    ends = sections.reduce(into: []) { $0.append(($0.last ?? 0) + $1.count) }
  }

  var count: Int { ends.last ?? 0 }

  subscript(path: CellPath) -> Item { sections[path.section][path.item] }

  func path(at position: Int) -> CellPath {
    var (low, high): (Int, Int) = (0, ends.count - 1)
    while low < high {
      let middle: Int = (low + high) / 2
      if position < ends[middle] { high = middle } else { low = middle + 1 }
    }
    let section: Int = sections.startIndex + low
    return CellPath(section: section, item: sections[section].endIndex - (ends[low] - position))
  }

  func contains(_ item: Item, outside positions: Range<Int>) -> Bool {
    guard positions.count < count else { return false }
    return sections.joined().enumerated().contains { $1 == item && !positions.contains($0) }
  }

  /// How far the items at `positions` in `old` have moved together, or 0. The top never moves.
  func shift(of positions: Range<Int>, from old: FlatModel) -> Int {
    guard positions.lowerBound > 0, positions.count > 1 else { return 0 }
    // Two neighbours, so that one item that has moved by itself is not followed.
    let middle: Int = positions.lowerBound + (positions.count - 1) / 2
    let (first, second): (Item, Item) = (old[old.path(at: middle)], old[old.path(at: middle + 1)])
    func holdsBoth(at position: Int) -> Bool {
      position >= 0 && position + 1 < count && self[path(at: position)] == first
        && self[path(at: position + 1)] == second
    }
    if holdsBoth(at: middle) { return 0 }
    if holdsBoth(at: middle + count - old.count) { return count - old.count }
    // Changes on both sides. Reading every item would slow each key of a filter, so it looks
    // nearby.
    return (1...256).lazy.flatMap { [$0, -$0] }.first { holdsBoth(at: middle + $0) } ?? 0
  }
}
