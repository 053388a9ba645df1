/// One slot for each child node: its fiber, or nil for `Null`.
///
/// A long list ends with a bit for each child that is known to have no attached host, so that a
/// search for the next host skips 64 such children at a time.
struct ChildList: BitwiseCopyable {
  private static var longestWithoutBits: Int { 32 }

  let address: UnsafeMutableRawPointer
  let count: Int

  private var slots: UnsafeMutablePointer<Fiber?> { address.assumingMemoryBound(to: Fiber?.self) }

  private var emptyBits: UnsafeMutablePointer<UInt>? {
    guard count > Self.longestWithoutBits else { return nil }
    return UnsafeMutableRawPointer(slots + count).assumingMemoryBound(to: UInt.self)
  }

  @inline(__always)
  private static func size(count: Int) -> Int {
    let bitWords: Int = count > longestWithoutBits ? count / UInt.bitWidth &+ 1 : 0
    return (count &+ bitWords) &* MemoryLayout<UInt>.size
  }

  subscript(index: Int) -> Fiber? {
    @inline(__always) get {
      assert(index >= 0 && index < count)
      return slots[index]
    }
    @inline(__always) nonmutating set {
      assert(index >= 0 && index < count)
      slots[index] = newValue
    }
  }

  @inline(__always)
  func free(in arena: Arena) { arena.free(address, size: Self.size(count: count)) }

  func copy(_ range: Range<Int>, to other: ChildList, at start: Int) {
    assert(range.upperBound <= count && start + range.count <= other.count)
    (other.slots + start).update(from: slots + range.lowerBound, count: range.count)
  }

  /// The first child from `start` on.
  @inline(__always)
  func first(from start: Int) -> Fiber? {
    var index: Int = start
    while index < count {
      if let child = slots[index] { return child }
      index &+= 1
    }
    return nil
  }

  /// The first child from `start` on that is not known to be empty.
  func firstPossiblyVisible(from start: Int) -> Fiber? {
    guard let bits = emptyBits else { return first(from: start) }
    var index: Int = start
    while index < count {
      let candidates: UInt = ~bits[index / UInt.bitWidth] &>> UInt(index % UInt.bitWidth)
      guard candidates != 0 else {
        index += UInt.bitWidth - index % UInt.bitWidth
        continue
      }
      index += candidates.trailingZeroBitCount
      guard index < count else { break }
      if let child = slots[index] { return child }
      setKnownEmpty(true, at: index)
    }
    return nil
  }

  func setKnownEmpty(_ isEmpty: Bool, at index: Int) {
    guard let word = emptyBits?.advanced(by: index / UInt.bitWidth) else { return }
    let bit: UInt = 1 &<< UInt(index % UInt.bitWidth)
    word.pointee = isEmpty ? word.pointee | bit : word.pointee & ~bit
  }
}

extension ChildList {
  /// A list of empty slots.
  @inline(__always)
  init(count: Int, in arena: Arena) {
    let size: Int = Self.size(count: count)
    self.init(address: arena.allocate(size: size), count: count)
    address.initializeMemory(as: UInt8.self, repeating: 0, count: size)
  }
}
