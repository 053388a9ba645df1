/// Seeded inputs, from the same words and generator as the React yardstick's.
struct ItemSource {
  private static let words: [[String]] = [
    ["pretty", "large", "small", "handsome", "quaint", "elegant", "expensive"],
    ["yellow", "green", "brown", "purple", "white", "orange"],
    ["table", "chair", "house", "cookie", "sandwich", "keyboard"],
  ]

  private var seed: UInt32 = 1
  private var lastID: Int = 0

  /// A table of 1,000 rows, and the same with every label changed.
  static func tablesForRelabelling() -> [[Item]] {
    var source: ItemSource = ItemSource()
    let items: [Item] = source.make(1_000)
    return [items, items.map { Item(id: $0.id, label: $0.label + " !!!") }]
  }

  /// Items whose ids have not been used before.
  mutating func make(_ count: Int) -> [Item] {
    (0..<count).map { _ in
      lastID += 1
      let label: [String] = Self.words.map { $0[random(below: $0.count)] }
      return Item(id: lastID, label: label.joined(separator: " "))
    }
  }

  /// The numbers below `count`, in a random order.
  mutating func permutation(of count: Int) -> [Int] {
    var order: [Int] = Array(0..<count)
    for index: Int in order.indices.dropFirst().reversed() {
      order.swapAt(index, random(below: index + 1))
    }
    return order
  }

  mutating func random(below limit: Int) -> Int {
    seed = seed &* 1_664_525 &+ 1_013_904_223
    return Int(seed >> 8) % limit  // The low bits of this generator repeat quickly.
  }
}
