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
    guard !isInOrder(list, range: range) else { return }
    begin()
    for index in range {
      if let child = list[index] { add(child, as: index, from: child.index) }
    }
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
  mutating func addHost(as name: Int, from position: Int) {
    let tail: Tail = Tail(position: UInt32(position), entry: Int32(entries.count))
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
    entries.append(Entry(name: UInt32(name), previous: length > 0 ? tails[length &- 1].entry : -1))
    if length == tails.count { tails.append(tail) } else { tails[length] = tail }
  }
}
