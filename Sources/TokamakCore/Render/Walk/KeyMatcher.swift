/// Pairs new child nodes with old children, through a hash table that is reused for every list.
///
/// Equal ends are trimmed, and the rest is matched by position and then by key:
///
///     old   a b c d e f         start = 1, and one child is kept at the end
///     new   a d c x f           c is in place; d is found by key; x is new; b and e are deleted
///
/// Which of the matched children move is left to the commit, which knows how many hosts each has.
struct KeyMatcher: ~Copyable {
  /// A position in a list of nodes, or none.
  struct Position: Equatable, BitwiseCopyable {
    private let indexPlusOne: UInt32

    static var none: Position { Position(-1) }

    init(_ index: Int) { indexPlusOne = UInt32(truncatingIfNeeded: index &+ 1) }

    var index: Int? { indexPlusOne == 0 ? nil : Int(indexPlusOne) &- 1 }
  }

  /// After `match`: the old children of the range, in order, with nil for those that were kept.
  private var unmatched: Buffer<Fiber?> = Buffer()
  /// Open addressing, at most half full.
  private var table: Buffer<Position> = Buffer()
  private var shift: UInt64 = 0
  /// For each of `unmatched`, the next old child with the same key, or itself once it has had its turn.
  private var duplicates: Buffer<Position> = Buffer()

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

    var candidates: Int = 0
    unmatched.fill(with: nil, count: oldEnd - start)
    for index in start..<oldEnd {
      if index < newEnd, old.hasIdentity(at: index, of: new, at: index),
        !mayHaveDuplicates || !new.hasKey(at: index)
      {
        slots[index] = children[index]
      } else {
        unmatched[index &- start] = children[index]
        candidates &+= 1
      }
    }
    let rest: Range<Int> =
      mayHaveDuplicates
      ? start..<newEnd
      : matchFromEnds(nodes: old, from: start, to: slots, nodes: new, in: start..<newEnd)
    guard !rest.isEmpty else { return (newEnd, false) }
    resetTable(for: candidates)
    return (newEnd, matchByTable(nodes: old, from: start, to: slots, nodes: new, in: rest))
  }

  /// Forgets the last match.
  mutating func releaseSpareMemory() {
    unmatched.removeAll()
    unmatched.releaseSpareMemory()
    table.removeAll()
    table.releaseSpareMemory()
    duplicates.removeAll()
    duplicates.releaseSpareMemory()
  }

  /// Visits the children that the last match had no use for, in order.
  func forEachUnmatched(_ body: (Fiber) -> Void) {
    unmatched.each { if let child = $0 { body(child) } }
  }

  /// Fills the range of `slots` with those left that can serve their nodes. The table is empty.
  ///
  /// - Returns: Whether a node with a key found none.
  private mutating func matchByTable<Keys: SiblingKeys>(
    nodes old: Keys, from start: Int, to slots: ChildList, nodes new: Keys, in range: Range<Int>
  ) -> Bool {
    duplicates.fill(with: .none, count: unmatched.count)
    for index in (start..<start + unmatched.count).reversed() where old.hasKey(at: index) {
      guard unmatched[index &- start] != nil else { continue }
      let bucket: Int = bucket(for: index, of: old, among: old)
      duplicates[index &- start] = table[bucket]
      table[bucket] = Position(index)
    }

    var hasNewKeys: Bool = false
    for index in range where slots[index] == nil && new.hasKey(at: index) {
      let bucket: Int = bucket(for: index, of: new, among: old)
      guard let source = table[bucket].index, duplicates[source &- start] != Position(source) else {
        hasNewKeys = true
        continue
      }
      if duplicates[source &- start] != .none { table[bucket] = duplicates[source &- start] }
      duplicates[source &- start] = Position(source)
      if old.hasIdentity(at: source, of: new, at: index) {
        slots[index] = unmatched[source &- start].take()
      } else {
        hasNewKeys = true
      }
    }
    return hasNewKeys
  }

  /// Takes children from either end of those left, for as long as one fits. That settles a swap,
  /// a rotation or a reversal with no table, whose scattered reads cost most in a long list.
  ///
  /// - Returns: The part of `range` that it did not get through.
  private mutating func matchFromEnds<Keys: SiblingKeys>(
    nodes old: Keys, from start: Int, to slots: ChildList, nodes new: Keys,
    in range: Range<Int>
  ) -> Range<Int> {
    var (low, high): (Int, Int) = (0, unmatched.count - 1)
    for index in range where slots[index] == nil && new.hasKey(at: index) {
      while low < high, unmatched[low] == nil { low &+= 1 }
      while low < high, unmatched[high] == nil { high &-= 1 }
      guard low <= high else { return index..<range.upperBound }
      let source: Int = old.hasIdentity(at: start &+ low, of: new, at: index) ? low : high
      guard let child = unmatched[source], old.hasIdentity(at: start &+ source, of: new, at: index)
      else { return index..<range.upperBound }
      slots[index] = child
      unmatched[source] = nil
    }
    return 0..<0
  }

  mutating func firstDuplicate(in nodes: some SiblingKeys) -> Int? {
    // Ids and indices usually ascend, and then no table is needed.
    if (1..<nodes.count).allSatisfy({ nodes.hash(at: $0 &- 1) < nodes.hash(at: $0) }) { return nil }
    resetTable(for: nodes.count)
    for index in 0..<nodes.count where nodes.hasKey(at: index) {
      let bucket: Int = bucket(for: index, of: nodes, among: nodes)
      guard table[bucket] == .none else { return index }
      table[bucket] = Position(index)
    }
    return nil
  }

  private mutating func resetTable(for count: Int) {
    let bits: Int = Int.bitWidth - count.leadingZeroBitCount + 1
    shift = UInt64(64 - bits)
    table.fill(with: .none, count: 1 << bits)
  }

  /// The bucket that holds the key at `index`, or else the empty one where it belongs.
  private func bucket<Keys: SiblingKeys>(for index: Int, of list: Keys, among nodes: Keys) -> Int {
    // Multiplying alone would pile up keys of some strides; folding the halves first prevents it.
    let goldenRatio: UInt64 = 0x9E37_79B9_7F4A_7C15
    let mixed: UInt64 = UInt64(truncatingIfNeeded: list.hash(at: index)) &* goldenRatio
    var bucket: Int = Int(truncatingIfNeeded: ((mixed ^ (mixed &>> 32)) &* goldenRatio) &>> shift)
    while let other = table[bucket].index, !nodes.hasKey(at: other, of: list, at: index) {
      bucket = (bucket &+ 1) & (table.count &- 1)
    }
    return bucket
  }
}
