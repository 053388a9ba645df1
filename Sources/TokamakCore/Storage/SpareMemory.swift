/// Whether a collection is large, and so empty that copying what it holds costs little.
func isWorthShrinking(count: Int, capacity: Int) -> Bool {
  capacity > 1_024 && count < capacity / 16
}

extension Array {
  mutating func releaseSpareMemory() {
    if isWorthShrinking(count: count, capacity: capacity) { self = map { $0 } }
  }
}

extension Dictionary {
  mutating func releaseSpareMemory() {
    guard isWorthShrinking(count: count, capacity: capacity) else { return }
    self = Dictionary(uniqueKeysWithValues: map { ($0.key, $0.value) })
  }
}
