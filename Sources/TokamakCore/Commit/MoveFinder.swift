/// Chooses which reordered children stay, so that the fewest hosts move.
///
/// It lists each child's old position once for each of its hosts, and keeps a longest subsequence
/// that never decreases. With `a` giving three hosts, `[a, b, c]` to `[b, c, a]` is `1 2 0 0 0`:
/// `a` stays and two hosts move, where counting children would move three.
struct MoveFinder: ~Copyable {
  struct Entry: BitwiseCopyable {
    let name: UInt32
    /// The entry before this one in the best subsequence that ends here.
    let previous: Int32
  }

  struct Tail: BitwiseCopyable {
    let position: UInt32
    let entry: Int32
  }

  private var entries: Buffer<Entry> = Buffer()
  /// For each length, the subsequence of that length that ends in the lowest old position.
  private var tails: Buffer<Tail> = Buffer()

  /// Flags the children that must move as unplaced. Their `index` is still their old position.
  mutating func flagMoves(in list: ChildList, range: Range<Int>) {
    guard let run = longestRun(in: list, range: range) else { return }
    // A run with more hosts than all the rest stays whole, so no more of it need be counted. That
    // spares the rows that a swap or a move passes over.
    let enough: Int =
      2 * run.count > range.count ? hostCount(in: list, range: range, besides: run) &+ 1 : .max
    begin()
    add(range.lowerBound..<run.lowerBound, of: list)
    add(run, of: list, untilHosts: enough)
    add(run.upperBound..<range.upperBound, of: list)
    forEachThatStays { list[$0]?.placement.remove(.unplaced) }
  }

  mutating func begin() {
    entries.removeAll()
    tails.removeAll()
  }

  /// Adds the hosts of a child that is not new, and flags it as unplaced if it has any.
  @inline(__always)
  mutating func add(_ child: Fiber, as name: Int, from position: Int) {
    var hasHosts: Bool = false
    child.forEachTopHost { host in
      guard host.placement.contains(.attached) else { return }
      hasHosts = true
      addHost(as: name, from: position)
    }
    if hasHosts { child.placement.insert(.unplaced) }
  }

  /// Visits the names of the hosts that stay, last first.
  func forEachThatStays(_ body: (Int) -> Void) {
    var entry: Int32 = tails.isEmpty ? -1 : tails.top.entry
    while entry >= 0 {
      body(Int(entries[Int(entry)].name))
      entry = entries[Int(entry)].previous
    }
  }

  mutating func releaseSpareMemory() {
    entries.removeAll()
    entries.releaseSpareMemory()
    tails.removeAll()
    tails.releaseSpareMemory()
  }

  private mutating func add(_ range: Range<Int>, of list: ChildList, untilHosts limit: Int = .max) {
    let before: Int = entries.count
    for index in range {
      guard entries.count &- before < limit else { return }
      if let child = list[index] { add(child, as: index, from: child.index) }
    }
  }

  private func hostCount(in list: ChildList, range: Range<Int>, besides run: Range<Int>) -> Int {
    var count: Int = 0
    for index in range.lowerBound..<run.lowerBound {
      list[index]?.forEachTopHost { _ in count &+= 1 }
    }
    for index in run.upperBound..<range.upperBound {
      list[index]?.forEachTopHost { _ in count &+= 1 }
    }
    return count
  }

  /// The longest stretch of children that were neighbours before. Nil if all are in their old
  /// order.
  private func longestRun(in list: ChildList, range: Range<Int>) -> Range<Int>? {
    var (last, isInOrder): (Int, Bool) = (-1, true)
    var best: Range<Int> = range.lowerBound..<range.lowerBound
    var index: Int = range.lowerBound
    while index < range.upperBound {
      let start: Int = index
      index &+= 1
      guard let first = list[start], !first.placement.contains(.unplaced) else { continue }
      let shift: Int = first.index &- start
      while index < range.upperBound, let child = list[index], child.index == index &+ shift,
        !child.placement.contains(.unplaced)
      {
        index &+= 1
      }
      (isInOrder, last) = (isInOrder && first.index > last, index &- 1 &+ shift)
      if index &- start > best.count { best = start..<index }
    }
    return isInOrder ? nil : best
  }

  @inline(__always)
  mutating func addHost(as name: Int, from position: Int) {
    let tail: Tail = Tail(
      position: UInt32(truncatingIfNeeded: position),
      entry: Int32(truncatingIfNeeded: entries.count))
    var length: Int = tails.count
    if length > 0, tails.top.position > tail.position {
      // A binary search for the first greater tail, written so that it needs no branch.
      var span: Int = length
      length = 0
      while span > 1 {
        let half: Int = span &>> 1
        length &+= tails[length &+ half &- 1].position <= tail.position ? half : 0
        span &-= half
      }
    }
    entries.append(
      Entry(
        name: UInt32(truncatingIfNeeded: name), previous: length > 0 ? tails[length &- 1].entry : -1
      ))
    if length == tails.count { tails.append(tail) } else { tails[length] = tail }
  }
}
