import TokamakTestSupport

/// Changes a page of lists a little at a time, in random lanes, with a few turns after each change.
///
/// Keys and ids come from small pools, so that different lists often have rows that look alike.
struct ListStepGenerator {
  private var random: SeededGenerator
  private let hasLoads: Bool
  /// Whether two rows of a list may have one id.
  private let hasDuplicates: Bool
  private var lists: [ListSpec] = []

  static func script(seed: UInt64, hasLoads: Bool, hasDuplicates: Bool) -> [ListStep] {
    var generator = ListStepGenerator(seed: seed, hasLoads: hasLoads, hasDuplicates: hasDuplicates)
    return (0..<60).flatMap { _ in generator.actionAndTurns() } + [.settle]
  }

  private init(seed: UInt64, hasLoads: Bool, hasDuplicates: Bool) {
    random = SeededGenerator(seed: seed)
    (self.hasLoads, self.hasDuplicates) = (hasLoads, hasDuplicates)
  }

  private mutating func actionAndTurns() -> [ListStep] {
    let (action, turns) = (action(), random.number(below: 4))
    return turns == 0 ? [action] : [action, .turns(turns)]
  }

  private mutating func action() -> ListStep {
    switch random.number(below: 20) {
    case 0..<4: .show(.transition, nextPage())
    case 4..<8: .show(lane(), nextPage())
    case 8..<10: .startTransition(nextPage())
    case 10..<12: .press(lane(), position: random.number(below: 16))
    case 12..<17 where hasLoads: .answer(position: random.number(below: 8))
    case 17 where random.oneIn(2): random.oneIn(2) ? .flush : .settle
    default: .tick(lane())
    }
  }

  private mutating func lane() -> LaneName { random.pick(LaneName.weighted) }

  private mutating func nextPage() -> [ListSpec] {
    for _ in 0...random.number(below: 3) { editPage() }
    return lists
  }

  private mutating func editPage() {
    guard !lists.isEmpty else {
      lists = [newList()]
      return
    }
    let (index, other) = (random.number(below: lists.count), random.number(below: lists.count))
    switch random.number(below: 14) {
    case 0..<2 where lists.count < 4: lists.insert(newList(), at: index)
    case 2 where lists.count < 4: lists.insert(lists[other].with(\.key, unusedKey()), at: index)
    case 3..<5: lists.remove(at: index)
    case 5..<7: lists.swapAt(index, other)
    case 7..<9: lists[index].key = unusedKey()
    case 9..<11: lists[index].site = random.pick(ListSpec.Site.allCases)
    default: lists[index].rows = edited(lists[index].rows)
    }
  }

  private mutating func edited(_ old: [RowSpec]) -> [RowSpec] {
    guard !old.isEmpty else { return addingRow(to: old) }
    var rows = old
    let index = random.number(below: rows.count)
    switch random.number(below: 5) {
    case 0: rows.remove(at: index)
    case 1: rows.shuffle(using: &random)
    case 2: rows[index].revision += 1
    default: rows = addingRow(to: rows)
    }
    return rows
  }

  private mutating func newList() -> ListSpec {
    var list = ListSpec(
      key: unusedKey(), site: random.pick(ListSpec.Site.allCases),
      wrapper: random.oneIn(2) ? random.pick(ListSpec.Wrapper.allCases) : nil,
      hasBoundary: random.oneIn(3))
    for _ in 0..<2 + random.number(below: 4) { list.rows = addingRow(to: list.rows) }
    return list
  }

  private mutating func addingRow(to rows: [RowSpec]) -> [RowSpec] {
    let row = RowSpec(
      id: random.number(below: 6), loads: hasLoads && random.oneIn(3), hasBoundary: random.oneIn(3))
    guard rows.count < 6, hasDuplicates || !rows.contains(where: { $0.id == row.id }) else {
      return rows
    }
    let index = random.number(below: rows.count + 1)
    return rows[..<index] + [row] + rows[index...]
  }

  private mutating func unusedKey() -> Int? {
    let key = 1 + random.number(below: 6)
    return random.oneIn(4) || lists.contains { $0.key == key } ? nil : key
  }
}
