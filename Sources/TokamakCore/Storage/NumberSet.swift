/// A set of small numbers, at a bit for each up to the highest that it has held.
struct NumberSet {
  private var words: [UInt64] = []
  /// No word before this one has a bit set.
  private var firstWord: Int = 0
  private var count: Int = 0

  /// `number` must not be in the set.
  mutating func insert(_ number: UInt32) {
    let word: Int = Int(number / 64)
    if word >= words.count { words += repeatElement(0, count: word + 1 - words.count) }
    assert(words[word] & 1 << (number % 64) == 0)
    words[word] |= 1 << (number % 64)
    firstWord = min(firstWord, word)
    count += 1
  }

  mutating func popLowest() -> UInt32? { _slowPath(count > 0) ? removeLowest() : nil }

  @inline(never)
  private mutating func removeLowest() -> UInt32 {
    while words[firstWord] == 0 { firstWord += 1 }
    let bit: Int = words[firstWord].trailingZeroBitCount
    words[firstWord] &= words[firstWord] - 1
    count -= 1
    return UInt32(firstWord * 64 + bit)
  }

  #if CHECK_INVARIANTS
    func each(_ body: (UInt32) -> Void) {
      var rest: NumberSet = self
      while let number = rest.popLowest() { body(number) }
    }
  #endif
}
