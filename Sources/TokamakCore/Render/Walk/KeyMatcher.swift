/// Pairs new child nodes with old children, through a hash table that is reused for every list.
///
/// Equal ends are trimmed, and the rest is matched by position and then by key:
///
///     old   a b c d e f         start = 1, and one child is kept at the end
///     new   a d c x f           c is in place; d is found by key; x is new; b and e are deleted
///
/// Which of the matched children move is left to the commit, which knows how many hosts each has.
struct KeyMatcher: ~Copyable {
  /// An old child that cannot stay in its place.
  struct Candidate: BitwiseCopyable {
    /// Nil once it has been taken.
    var child: Fiber?
    let index: UInt32
    /// The next with the same key, or -1.
    var duplicate: Int32 = -1
  }

  struct Entry: BitwiseCopyable {
    /// The index of a sibling with the key, or -1 in an empty bucket.
    let index: Int32
    /// The first candidate with the key that has not been tried, or -1.
    var candidate: Int32

    init(index: Int = -1, candidate: Int32 = -1) {
      (self.index, self.candidate) = (Int32(truncatingIfNeeded: index), candidate)
    }
  }

  private var candidates: Buffer<Candidate> = Buffer()
  /// The positions of the new nodes with a key that have no child yet.
  private var openSlots: Buffer<UInt32> = Buffer()
  /// Open addressing, at most half full.
  private var table: Buffer<Entry> = Buffer()
  private var shift: UInt64 = 0

  /// Fills the empty `slots` with the `children` that can serve the nodes of `new`. The
  /// first `start` are known to.
  ///
  /// - Parameter mayHaveDuplicates: Then the nth node with some key gets the nth child with it, as
  ///   ``Identity`` counts them. That rules out the shortcuts, which take any child with the key.
  /// - Returns: Where the equal end begins in `new`, and whether a node with a key found no child.
  mutating func match<Keys: SiblingKeys>(
    _ children: ChildList, showing old: Keys, to new: Keys, filling slots: ChildList,
    from start: Int, mayHaveDuplicates: Bool
  ) -> (end: Int, hasNewKeys: Bool) {
    var (oldEnd, newEnd): (Int, Int) = (old.count, new.count)
    // A child with no key is tied to its position, which counts from the front.
    while !mayHaveDuplicates, oldEnd > start, newEnd > start,
      old.hasIdentity(at: oldEnd - 1, of: new, at: newEnd - 1),
      oldEnd == newEnd || new.hasKey(at: newEnd - 1)
    {
      oldEnd -= 1
      newEnd -= 1
    }
    children.copy(0..<start, to: slots, at: 0)
    children.copy(oldEnd..<old.count, to: slots, at: newEnd)

    candidates.removeAll()
    openSlots.removeAll()
    let shared: Int = min(oldEnd, newEnd)
    var index: Int = start
    while index < shared {
      let first: Int = index
      while index < shared, old.hasIdentity(at: index, of: new, at: index),
        !mayHaveDuplicates || !new.hasKey(at: index)
      {
        index &+= 1
      }
      if first < index { children.copy(first..<index, to: slots, at: first) }
      guard index < shared else { break }
      addCandidate(children[index], at: index)
      if new.hasKey(at: index) { openSlots.append(UInt32(truncatingIfNeeded: index)) }
      index &+= 1
    }
    for index in shared..<oldEnd { addCandidate(children[index], at: index) }
    guard !candidates.isEmpty else {
      return (newEnd, !openSlots.isEmpty || (shared..<newEnd).contains { new.hasKey(at: $0) })
    }
    for index in shared..<newEnd where new.hasKey(at: index) {
      openSlots.append(UInt32(truncatingIfNeeded: index))
    }
    let done: Int = mayHaveDuplicates ? 0 : matchFromEnds(old, to: new, filling: slots)
    return (
      newEnd, done < openSlots.count && matchByTable(old, to: new, filling: slots, from: done)
    )
  }

  /// Forgets the last match.
  mutating func releaseSpareMemory() {
    candidates.removeAll()
    candidates.releaseSpareMemory()
    openSlots.removeAll()
    openSlots.releaseSpareMemory()
    table.removeAll()
    table.releaseSpareMemory()
  }

  /// Visits the children that the last match had no use for, in order.
  func forEachUnmatched(_ body: (Fiber) -> Void) {
    candidates.each { if let child = $0.child { body(child) } }
  }

  @inline(__always)
  private mutating func addCandidate(_ child: Fiber?, at index: Int) {
    candidates.append(Candidate(child: child, index: UInt32(truncatingIfNeeded: index)))
  }

  /// Takes children from either end of those left, for as long as one fits. That settles a swap,
  /// a rotation or a reversal with no table, whose scattered reads cost most in a long list.
  ///
  /// - Returns: How many of the open slots it has got through.
  private mutating func matchFromEnds<Keys: SiblingKeys>(
    _ old: Keys, to new: Keys, filling slots: ChildList
  ) -> Int {
    var (low, high): (Int, Int) = (0, candidates.count &- 1)
    for done in openSlots.indices {
      let index: Int = Int(openSlots[done])
      while low < high, !old.hasKey(at: Int(candidates[low].index)) { low &+= 1 }
      while low < high, !old.hasKey(at: Int(candidates[high].index)) { high &-= 1 }
      guard low <= high else { return done }
      if old.hasIdentity(at: Int(candidates[low].index), of: new, at: index) {
        slots[index] = candidates[low].child.take()
        low &+= 1
      } else if old.hasIdentity(at: Int(candidates[high].index), of: new, at: index) {
        slots[index] = candidates[high].child.take()
        high &-= 1
      } else {
        return done
      }
    }
    return openSlots.count
  }

  /// Fills the open slots from `first` on with the children left that can serve their nodes.
  ///
  /// - Returns: Whether a node with a key found none.
  private mutating func matchByTable<Keys: SiblingKeys>(
    _ old: Keys, to new: Keys, filling slots: ChildList, from first: Int
  ) -> Bool {
    resetTable(for: candidates.count)
    for number in candidates.indices.reversed() {
      let index: Int = Int(candidates[number].index)
      guard old.hasKey(at: index) else { continue }
      let bucket: Int = bucket(for: index, of: old, among: old)
      candidates[number].duplicate = table[bucket].candidate
      table[bucket] = Entry(index: index, candidate: Int32(truncatingIfNeeded: number))
    }

    var hasNewKeys: Bool = false
    for open in first..<openSlots.count {
      let index: Int = Int(openSlots[open])
      let bucket: Int = bucket(for: index, of: new, among: old)
      let number: Int = Int(table[bucket].candidate)
      if number >= 0 { table[bucket].candidate = candidates[number].duplicate }
      if number >= 0, old.hasIdentity(at: Int(candidates[number].index), of: new, at: index) {
        slots[index] = candidates[number].child.take()
      }
      if slots[index] == nil { hasNewKeys = true }
    }
    return hasNewKeys
  }

  mutating func firstDuplicate(in nodes: some SiblingKeys) -> Int? {
    // Ids and indices usually ascend, and then no table is needed.
    if (1..<nodes.count).allSatisfy({ nodes.hash(at: $0 &- 1) < nodes.hash(at: $0) }) { return nil }
    resetTable(for: nodes.count)
    for index in 0..<nodes.count where nodes.hasKey(at: index) {
      let bucket: Int = bucket(for: index, of: nodes, among: nodes)
      guard table[bucket].index < 0 else { return index }
      table[bucket] = Entry(index: index)
    }
    return nil
  }

  private mutating func resetTable(for count: Int) {
    let bits: Int = Int.bitWidth - count.leadingZeroBitCount + 1
    shift = UInt64(64 - bits)
    table.fill(with: Entry(), count: 1 << bits)
  }

  /// The bucket that holds the key at `index`, or else the empty one where it belongs.
  @inline(__always)
  private func bucket<Keys: SiblingKeys>(for index: Int, of list: Keys, among nodes: Keys) -> Int {
    // Multiplying alone would pile up keys of some strides; folding the halves first prevents it.
    let goldenRatio: UInt64 = 0x9E37_79B9_7F4A_7C15
    let mixed: UInt64 = UInt64(truncatingIfNeeded: list.hash(at: index)) &* goldenRatio
    var bucket: Int = Int(truncatingIfNeeded: ((mixed ^ (mixed &>> 32)) &* goldenRatio) &>> shift)
    while table[bucket].index >= 0, !nodes.hasKey(at: Int(table[bucket].index), of: list, at: index)
    {
      bucket = (bucket &+ 1) & (table.count &- 1)
    }
    return bucket
  }
}
