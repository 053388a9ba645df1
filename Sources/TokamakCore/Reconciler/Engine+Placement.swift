// The part of a commit that changes the tree's shape, and turns that into inserts and moves.

extension Engine {
  /// Goes backwards, so that a list is settled after those inside it, whose hosts it counts.
  func applyEdits() {
    for index in log.edits.indices.reversed() {
      switch log.edits[index] {
      case .output(let fiber, let output):
        runtime.garbage.outputs.append(fiber.childNodes)
        fiber.childNodes = output
      case .repoint(let fiber, let nodes):
        fiber.childNodes = nodes
      case .relist(let fiber, let list, let start, let end):
        moves.flagMoves(in: list, range: Int(start)..<Int(end))
        let renumbered: Int = list.count == fiber.childCount ? Int(end) : list.count
        for position in Int(start)..<renumbered { list[position]?.index = position }
        fiber.replaceChildren(with: list, in: arena)
      }
    }
  }

  /// Goes right to left, so that every later host is in its final place and can be an anchor. Each
  /// search for one then ends where the search before began, which keeps a commit linear.
  func placeChildren() {
    for placement in log.placements.elements.reversed() {
      let children: ChildList = placement.parent.children
      var end: Int = Int(placement.end)
      while end > Int(placement.start) {
        var start: Int = end
        while start > Int(placement.start), children[start - 1]?.flags.contains(.unplaced) == true {
          start -= 1
        }
        if start < end { place(start..<end, of: placement.parent, in: placement.hostParent) }
        end = start - 1
      }
    }
  }

  /// Places neighbours left to right before one anchor, so that appending rows is appending.
  private func place(_ run: Range<Int>, of parent: Fiber, in hostParent: HostID) {
    let children: ChildList = parent.children
    var anchor: HostID?
    for index in run {
      guard let child = children[index] else { continue }
      child.flags.remove(.unplaced)
      child.forEachTopHost { host in
        let sibling: HostID = anchor ?? nextHost(after: run.upperBound - 1, of: parent)
        anchor = sibling
        log.operations.append(
          host.flags.contains(.attached)
            ? .move(host.host, parent: hostParent, before: sibling)
            : .insert(host.host, parent: hostParent, before: sibling))
        host.flags.insert(.attached)
      }
    }
  }

  /// The first host after the given child in the same parent host, or `.root` if there is none.
  ///
  /// It records the children that it finds empty. An empty child gains a host only through a
  /// search that climbs out of it, so that is where the record is erased.
  private func nextHost(after position: Int, of start: Fiber) -> HostID {
    var parent: Fiber = start
    var index: Int = position
    // How many levels the search has gone down into later siblings.
    var descent: Int = 0
    while true {
      if let next = parent.children.firstPossiblyVisible(from: index + 1) {
        if next.kind == .host { return next.host }
        if next.flags.contains(.hidden) {
          index = next.index
        } else {
          (parent, index, descent) = (next, -1, descent + 1)
        }
      } else {
        guard parent.kind != .host, let grandparent = parent.parent else { return .root }
        grandparent.children.setKnownEmpty(descent > 0, at: parent.index)
        (parent, index, descent) = (grandparent, parent.index, max(0, descent - 1))
      }
    }
  }
}
