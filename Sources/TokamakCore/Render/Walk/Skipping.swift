// After one skipped child, the next are likely to be too. These pass over them in a tight loop, and
// give the position of the first that needs more than a look. Each stops after a while, which
// bounds the work between two chances to pause. They are `mutating` only so that the frame is not
// copied for the call.

extension Frame {
  /// For a frame of nodes, none of which is marked.
  @inline(never)
  mutating func endOfEqualComponents() -> Int {
    let (oldNodes, nodes): (NodeList, NodeList) = (oldChildNodes, childNodes)
    let limit: Int = min(Int(end), Int(cursor) &+ 64)
    var index: Int = Int(cursor)
    while index < limit, let child = slots[index] {
      let (old, new): (NodeView, NodeView) = (
        oldNodes[oldIndex(of: child, at: index)], nodes[index]
      )
      guard new.kind == .component, old.nesting | new.nesting == 0, old.hasSameOwnContent(as: new)
      else { break }
      index &+= 1
    }
    return index
  }

  /// For a frame of rows. Those that stay side by side are compared as one run of bytes.
  @inline(never)
  mutating func endOfUnchangedRows(from start: Int) -> Int {
    oldNodes.withRows { old in
      nodes.withRows { endOfUnchangedRows(from: start, in: $0, since: old) }
    }
  }

  @inline(__always)
  private func endOfUnchangedRows(from start: Int, in new: Rows, since old: Rows) -> Int {
    let limit: Int = min(Int(end), start &+ 4_096)
    var index: Int = start
    // It grows, so that looking for the end of a run costs no more than the run saves.
    var reach: Int = 4
    while index < limit, let child = slots[index], child.mark == .none {
      let source: Int = oldIndex(of: child, at: index) &+ 1
      guard new.isUnchanged(at: index, since: old, at: source &- 1) else { break }
      index &+= 1
      let length: Int = lengthOfRun(at: index, from: source, reach: reach, limit: limit &- index)
      if length > 0 {
        let same: Int = new.unchangedRun(from: index, since: old, from: source, limit: length)
        index &+= same
        guard same == length else { break }
      }
      reach = 4 &* length &+ 4
    }
    return index
  }

  /// How many children from `index` on have no mark, and come from `source` on.
  private func lengthOfRun(at index: Int, from source: Int, reach: Int, limit: Int) -> Int {
    // The child before `index` is the one before `source`.
    let isInEqualEnd: Bool = index > changed.end || index < changed.start
    let most: Int = index < changed.start ? min(limit, Int(changed.start) &- index) : limit
    if isInEqualEnd, !hasMarkedChildren { return most }
    var length: Int = 0
    while length < min(most, reach), let child = slots[index &+ length],
      child.index == source &+ length, child.mark == .none
    {
      length &+= 1
    }
    return length
  }
}
