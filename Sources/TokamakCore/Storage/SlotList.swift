/// A fixed number of slots in an arena, each a link or nil. A link is one word, and nil is zero.
///
/// A long list ends with ``SkipBits``, which mark the slots that a search is to pass over. Bounds
/// are checked in debug builds only.
@safe
struct SlotList<Link: BitwiseCopyable>: BitwiseCopyable {
  private static var longestWithoutBits: Int { 32 }

  let address: UnsafeMutableRawPointer
  let count: Int

  init(address: UnsafeMutableRawPointer, count: Int) {
    assert(MemoryLayout<Link?>.size == MemoryLayout<UInt>.size)
    unsafe self.address = address
    self.count = count
  }

  /// A list of empty slots.
  @inline(__always)
  init(count: Int, in arena: Arena) {
    let size: Int = Self.size(count: count)
    unsafe self.init(address: arena.allocate(size: size), count: count)
    unsafe address.initializeMemory(as: UInt8.self, repeating: 0, count: size)
  }

  func free(in arena: Arena) { unsafe arena.free(address, size: Self.size(count: count)) }

  private var slots: UnsafeMutablePointer<Link?> {
    unsafe address.assumingMemoryBound(to: Link?.self)
  }

  private var skipBits: SkipBits? {
    guard count > Self.longestWithoutBits else { return nil }
    return unsafe SkipBits(at: slots + count, count: count)
  }

  private static func size(count: Int) -> Int {
    let bitWords: Int = count > longestWithoutBits ? SkipBits.wordCount(for: count) : 0
    return (count &+ bitWords) &* MemoryLayout<UInt>.size
  }

  subscript(index: Int) -> Link? {
    get {
      assert(index >= 0 && index < count)
      return unsafe slots[index]
    }
    nonmutating set {
      assert(index >= 0 && index < count)
      unsafe slots[index] = newValue
    }
  }

  func copy(_ range: Range<Int>, to other: SlotList, at start: Int) {
    assert(range.upperBound <= count && start + range.count <= other.count)
    unsafe (other.slots + start).update(from: slots + range.lowerBound, count: range.count)
  }

  /// The first link from `start` on.
  func first(from start: Int) -> Link? {
    var index: Int = start
    while index < count {
      if let link = self[index] { return link }
      index &+= 1
    }
    return nil
  }

  /// The first link from `start` on that is not to be passed over.
  func firstUnskipped(from start: Int) -> Link? {
    guard let bits = skipBits else { return first(from: start) }
    var index: Int = bits.firstClear(from: start)
    while index < count {
      if let link = self[index] { return link }
      bits[index] = true
      index = bits.firstClear(from: index &+ 1)
    }
    return nil
  }

  func isSkipped(at index: Int) -> Bool { skipBits?[index] ?? false }

  /// Does nothing in a short list.
  func setSkipped(_ isSkipped: Bool, at index: Int) { skipBits?[index] = isSkipped }
}
