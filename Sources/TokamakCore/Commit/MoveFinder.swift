/// Chooses which reordered children stay, so that the fewest hosts move.
///
/// It lists each child's old position once for each of its hosts, and keeps a longest subsequence
/// that never decreases. With `a` giving three hosts, `[a, b, c]` to `[b, c, a]` is `1 2 0 0 0`:
/// `a` stays and two hosts move, where counting children would move three.
struct MoveFinder: ~Copyable {
  struct Entry: BitwiseCopyable {
    let child: Fiber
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
    guard !isInOrder(list, range: range) else { return }
    entries.removeAll()
    tails.removeAll()
    for index in range {
      guard let child = list[index], !child.placement.contains(.unplaced) else { continue }
      var hasHosts: Bool = false
      child.forEachTopHost { host in
        guard host.placement.contains(.attached) else { return }
        hasHosts = true
        extend(with: child)
      }
      if hasHosts { child.placement.insert(.unplaced) }
    }

    var entry: Int32 = tails.isEmpty ? -1 : tails.top.entry
    while entry >= 0 {
      entries[Int(entry)].child.placement.remove(.unplaced)
      entry = entries[Int(entry)].previous
    }
  }

  mutating func releaseSpareMemory() {
    entries.removeAll()
    entries.releaseSpareMemory()
    tails.removeAll()
    tails.releaseSpareMemory()
  }

  private func isInOrder(_ list: ChildList, range: Range<Int>) -> Bool {
    var last: Int = -1
    for index in range {
      guard let child = list[index], !child.placement.contains(.unplaced) else { continue }
      guard child.index > last else { return false }
      last = child.index
    }
    return true
  }

  @inline(__always)
  private mutating func extend(with child: Fiber) {
    let tail: Tail = Tail(position: UInt32(child.index), entry: Int32(entries.count))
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
    entries.append(Entry(child: child, previous: length > 0 ? tails[length &- 1].entry : -1))
    if length == tails.count { tails.append(tail) } else { tails[length] = tail }
  }
}
