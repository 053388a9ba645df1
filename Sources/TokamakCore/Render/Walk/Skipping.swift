// After one skipped child, the next are likely to be too. These pass over them in a tight loop, and
// give the position of the first that needs more than a look. Each stops after a while, which
// bounds the work between two chances to pause.

extension Frame {
  /// For a frame of nodes, none of which is marked.
  @inline(never)
  func endOfEqualComponents() -> Int {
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
  func endOfUnchangedRows(from start: Int) -> Int {
    let (old, new): (Rows, Rows) = (oldNodes.rows, nodes.rows)
    let limit: Int = min(Int(end), start &+ 4_096)
    var index: Int = start
    // It grows, so that looking for the end of a run costs no more than the run saves.
    var reach: Int = 1
    while index < limit, let child = slots[index] {
      let source: Int = oldIndex(of: child, at: index)
      let length: Int = lengthOfRun(at: index, from: source, reach: reach, limit: limit &- index)
      let same: Int = new.unchangedRun(from: index, since: old, from: source, limit: length)
      index &+= same
      guard same == length, length > 0 else { break }
      reach = 4 &* length
    }
    return index
  }

  /// How many children from `index` on have no mark, and come from `source` on.
  private func lengthOfRun(at index: Int, from source: Int, reach: Int, limit: Int) -> Int {
    let isInEqualEnd: Bool = index >= changed.end || index < changed.start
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
