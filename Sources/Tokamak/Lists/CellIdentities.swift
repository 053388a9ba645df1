/// Numbers the mounted cells of a list, so that a cell has the same number from one render to the
/// next.
///
/// A cell is known by the key of its node, or else by the id of its item, or else by an equal item.
/// One with none of those takes over from the cell that was in its place, if that has no successor
/// and neither item is elsewhere in the other list: it has been edited.
///
/// Items that are only `Equatable` must be searched for, and a budget keeps that linear. Once it is
/// spent, an edit cannot be told from a move, so a cell that has not been found starts afresh.
struct CellIdentities<Item: Equatable> {
  private struct Cell {
    let item: Item
    /// Its key or its id.
    let name: AnyHashable?
    var number: Int = 0
  }

  /// For each cell, on average, when items can only be compared.
  private static var comparisons: Int { 256 }

  private var cells: [Cell]
  private let start: Int
  private var lastNumber: Int

  /// - Parameters:
  ///   - start: The position of the first cell.
  ///   - shift: How far the old cells have moved together.
  ///   - hasMoved: Whether one of two items has gone to, or come from, the part that is not
  ///     mounted.
  init(
    of items: [(item: Item, key: AnyHashable?)], from start: Int, after old: CellIdentities?,
    shift: Int, isSameModel: Bool, hasMoved: (_ old: Item, _ new: Item) -> Bool
  ) {
    let isIdentifiable: Bool = Item.self is any Identifiable.Type
    cells = items.map {
      Cell(item: $0, name: $1 ?? (isIdentifiable ? ($0 as? any Identifiable)?.anyID : nil))
    }
    (self.start, lastNumber) = (start, old?.lastNumber ?? 0)
    var matching: Matching = Matching(old: old?.cells ?? [], new: cells)
    matching.pair { $0.name }
    if !isSameModel { matching.pairEqualItems() }
    matching.pairInPlace(offset: start - shift - (old?.start ?? 0), hasMoved: hasMoved)
    for index in cells.indices {
      if matching.sources[index] == nil { lastNumber += 1 }
      cells[index].number = matching.sources[index].map { matching.old[$0].number } ?? lastNumber
    }
  }

  subscript(index: Int) -> Int { cells[index].number }

  private struct Matching {
    let old: [Cell]
    let new: [Cell]
    /// For each new cell, the old one that it is.
    private(set) var sources: [Int?]
    private var isTaken: [Bool]
    /// How many more comparisons the searches may make.
    private var budget: Int
    /// Whether a search has been cut short. A cell with no partner may then still have one.
    private var hasGivenUp: Bool = false

    init(old: [Cell], new: [Cell]) {
      (self.old, self.new) = (old, new)
      sources = Array(repeating: nil, count: new.count)
      isTaken = Array(repeating: false, count: old.count)
      budget = comparisons * max(old.count, new.count)
    }

    /// Cells with the same name pair up in order.
    mutating func pair(by name: (Cell) -> AnyHashable?) {
      var waiting: [AnyHashable: [Int]] = [:]
      for index in old.indices.reversed() where !isTaken[index] {
        if let name = name(old[index]) { waiting[name, default: []].append(index) }
      }
      for index in new.indices where sources[index] == nil && !waiting.isEmpty {
        if let source = name(new[index]).flatMap({ waiting[$0]?.popLast() }) {
          take(source, for: index)
        }
      }
    }

    mutating func pairEqualItems() {
      func isSame(_ source: Int, _ index: Int) -> Bool {
        old[source].name == nil && new[index].name == nil && old[source].item == new[index].item
      }
      // The equal ends come first, so that an edit does not pass state between items that are
      // alike.
      let shared: Int = min(old.count, new.count)
      let head: Int = (0..<shared).prefix { isSame($0, $0) }.count
      let tail: Int = (0..<shared - head).prefix { isSame(old.count - 1 - $0, new.count - 1 - $0) }
        .count
      for index in 0..<head { take(index, for: index) }
      for back in 0..<tail { take(old.count - 1 - back, for: new.count - 1 - back) }

      guard !(Item.self is any Hashable.Type) else {
        return pair { $0.name == nil ? ($0.item as? any Hashable).map { AnyHashable($0) } : nil }
      }
      let middle: Range<Int> = head..<old.count - tail
      // Items tend to move in runs, so each search starts after the last match.
      var next: Int = 0
      for index in head..<new.count - tail where new[index].name == nil {
        for step in 0..<middle.count {
          guard spend(1) else { return }
          let source: Int = head + (next + step) % middle.count
          guard !isTaken[source], isSame(source, index) else { continue }
          take(source, for: index)
          next = source - head + 1
          break
        }
      }
    }

    /// - Parameter offset: From the index of the first new cell to that of the old one in its
    ///   place.
    mutating func pairInPlace(offset first: Int, hasMoved: (Item, Item) -> Bool) {
      guard new.contains(where: { $0.name == nil }) else { return }
      // An item whose cell has gained or lost a key is in both lists, but not its own partner.
      let keyedOld: [Int] = old.indices.filter { old[$0].name != nil && !isTaken[$0] }
      let keyedNew: [Int] = new.indices.filter { new[$0].name != nil }
      func isEdit(from gone: Item, to come: Item) -> Bool {
        !hasGivenUp && spend(keyedOld.count + keyedNew.count)
          && !keyedOld.contains { old[$0].item == come }
          && !keyedNew.contains { new[$0].item == gone } && !hasMoved(gone, come)
      }
      var offset: Int = first
      for index in new.indices {
        if let source = sources[index] {
          offset = source - index
        } else if case let source = index + offset, old.indices.contains(source), !isTaken[source],
          old[source].name == nil, new[index].name == nil,
          old[source].item == new[index].item || isEdit(from: old[source].item, to: new[index].item)
        {
          take(source, for: index)
        }
      }
    }

    /// - Returns: False, from then on, if the budget does not have that many comparisons.
    private mutating func spend(_ count: Int) -> Bool {
      if count > budget { hasGivenUp = true } else { budget -= count }
      return !hasGivenUp
    }

    private mutating func take(_ source: Int, for index: Int) {
      (sources[index], isTaken[source]) = (source, true)
    }
  }
}

extension Identifiable {
  fileprivate var anyID: AnyHashable { id }
}
