/// A bit for each of `count` positions, in zeroed memory that something else owns.
///
/// More than one word is followed by a summary of the same kind, with a bit for each full word. So
/// a search takes time logarithmic in the run that it skips. The bit at `count` itself exists and
/// stays clear, which ends every search.
@safe
struct SkipBits {
  private static var width: Int { UInt.bitWidth }

  private let words: UnsafeMutablePointer<UInt>
  private let count: Int

  init(at address: UnsafeMutableRawPointer, count: Int) {
    unsafe words = address.assumingMemoryBound(to: UInt.self)
    self.count = count
  }

  static func wordCount(for count: Int) -> Int {
    count < width ? 1 : count / width &+ 1 &+ wordCount(for: count / width)
  }

  private var summary: SkipBits {
    assert(count >= Self.width)
    return unsafe SkipBits(at: words + count / Self.width + 1, count: count / Self.width)
  }

  subscript(index: Int) -> Bool {
    get {
      assert(index >= 0 && index < count)
      return unsafe words[index / Self.width] &>> UInt(index % Self.width) & 1 == 1
    }
    nonmutating set {
      guard self[index] != newValue else { return }
      let (word, bit): (Int, UInt) = (index / Self.width, 1 &<< UInt(index % Self.width))
      unsafe words[word] ^= bit
      if unsafe words[word] | bit == .max { summary[word] = newValue }
    }
  }

  /// The first clear bit from `start` on, or `count` if there is none.
  func firstClear(from start: Int) -> Int {
    assert(start >= 0 && start <= count)
    let clear: UInt = unsafe ~words[start / Self.width] &>> UInt(start % Self.width)
    if clear != 0 { return start &+ clear.trailingZeroBitCount }
    let word: Int = summary.firstClear(from: start / Self.width &+ 1)
    return unsafe word &* Self.width &+ (~words[word]).trailingZeroBitCount
  }
}
