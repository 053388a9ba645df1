/// Keeps the renderer's hosts where the tree's shape says, with the fewest moves.
///
/// It writes which fibers are unplaced, attached and hidden, and which children are known to be
/// empty.
struct Placer: ~Copyable {
  private var moveFinder: MoveFinder = MoveFinder()

  mutating func releaseSpareMemory() { moveFinder.releaseSpareMemory() }

  /// Takes the outermost hosts of a subtree out of their parent.
  @inline(__always)
  func detach(_ fiber: Fiber, from hostParent: HostID, log: inout ChangeLog) {
    fiber.forEachTopHost { host in
      guard host.placement.contains(.attached) else { return }
      host.placement.remove(.attached)
      log.add(.remove(host.host, parent: hostParent))
    }
  }

  func hide(_ content: Fiber, in hostParent: HostID, log: inout ChangeLog) {
    detach(content, from: hostParent, log: &log)
    content.placement.insert(.hidden)
  }

  /// For the content of an `Activity`. A new one that is hidden has no hosts yet.
  func hideIfNew(_ content: Fiber) { content.placement.insert(.hidden) }

  func reveal(_ content: Fiber) {
    content.placement.remove(.hidden)
    content.placement.insert(.unplaced)
  }

  /// Call it before `list` replaces the one in which the children still have their old positions.
  mutating func chooseMoves(
    in list: ChildList, of parent: Fiber, range: Range<Int>, log: inout ChangeLog
  ) {
    guard let shape = parent.markupShape else {
      return moveFinder.flagMoves(in: list, range: range)
    }
    var hosts: [Int] = []
    for index in range {
      guard let child = list[index], child.index != index else { continue }
      let host: Int = shape.value.holes[index].parent
      if !hosts.contains(host) { hosts.append(host) }
    }
    for host in hosts {
      chooseMoves(
        inHost: host, shape: shape.value, ids: parent.hostList!, holes: list, log: &log)
    }
  }

  /// For a host in markup, whose keyed holes have changed places. Its typed children count too.
  /// Those that must move do so now, to before the next host that stays, and are then anchors like
  /// it.
  private mutating func chooseMoves(
    inHost host: Int, shape: MarkupShape, ids: HostList, holes: ChildList, log: inout ChangeLog
  ) {
    var parts: [MarkupShape.Part] = []
    shape.forEachChild(of: host) { parts.append($0) }
    moveFinder.begin()
    for (position, part) in parts.enumerated() {
      if case .hole(let index) = part {
        guard let child = holes[index] else { continue }
        moveFinder.add(child, as: position, from: parts.firstIndex(of: .hole(child.index))!)
      } else {
        moveFinder.addHost(as: position, from: position)
      }
    }
    var staying: Set<Int> = []
    moveFinder.forEachThatStays { staying.insert($0) }

    var anchor: HostID = .root
    for (position, part) in parts.enumerated().reversed() {
      switch part {
      case .host(let number):
        if !staying.contains(position) {
          log.add(.move(ids[number], parent: ids[host], before: anchor))
        }
        anchor = ids[number]
      case .hole(let index) where staying.contains(position):
        var first: HostID?
        holes[index]?.placement.remove(.unplaced)
        holes[index]?.forEachTopHost {
          if $0.placement.contains(.attached) { first = first ?? $0.host }
        }
        anchor = first ?? anchor
      case .hole:
        break
      }
    }
  }

  /// Goes right to left, so that every later host is in its final place and can be an anchor. Each
  /// search for one then ends where the search before began, which keeps a commit linear.
  func place(_ log: inout ChangeLog) {
    for index in log.placements.indices.reversed() {
      let placement: ChangeLog.Placement = log.placements[index]
      let children: ChildList = placement.parent.children
      func isUnplaced(_ index: Int) -> Bool {
        children[index]?.placement.contains(.unplaced) == true
      }
      let first: Int = Int(placement.start)
      let isDetached: Bool = _slowPath(placement.isDormant) && placement.parent.givesNoHosts
      var start: Int = Int(placement.end)
      while start > first {
        start &-= 1
        guard isUnplaced(start) else { continue }
        let end: Int = start &+ 1
        while start > first, isUnplaced(start &- 1) { start &-= 1 }
        if isDetached {
          leaveDetached(start..<end, of: placement.parent)
        } else {
          place(start..<end, of: placement.parent, in: placement.hostParent, log: &log)
        }
      }
    }
  }

  /// Places neighbours left to right before one anchor, so that appending rows is appending.
  private func place(
    _ run: Range<Int>, of parent: Fiber, in hostParent: HostID, log: inout ChangeLog
  ) {
    let children: ChildList = parent.children
    var anchor: HostID?
    for index in run {
      guard let child = children[index] else { continue }
      child.placement.remove(.unplaced)
      child.forEachTopHost { host in
        let sibling: HostID = anchor ?? nextHost(after: run.upperBound - 1, of: parent)
        anchor = sibling
        log.add(
          host.placement.contains(.attached)
            ? .move(host.host, parent: hostParent, before: sibling)
            : .insert(host.host, parent: hostParent, before: sibling))
        host.placement.insert(.attached)
      }
    }
  }

  /// The reveal of the hidden content will insert their hosts.
  @inline(never)
  private func leaveDetached(_ run: Range<Int>, of parent: Fiber) {
    for index in run { parent.children[index]?.placement.remove(.unplaced) }
    // The fibers above may be known as empty, and the search erases that.
    _ = nextHost(after: run.upperBound - 1, of: parent)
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
      let next: Fiber? = parent.children.firstUnskipped(from: index + 1)
      if let shape = parent.markupShape, next?.index ?? .max >= shape.value.holes[index].runEnd {
        return shape.value.host(afterHole: index).map { parent.hostList![$0] } ?? .root
      }
      if let next {
        if next.hasHost { return next.host }
        if next.placement.contains(.hidden) {
          index = next.index
        } else if next.placement.contains(.empty) {
          // A list that has replaced another starts with no skipped slots.
          parent.children.setSkipped(true, at: next.index)
          index = next.index
        } else {
          (parent, index, descent) = (next, -1, descent + 1)
        }
      } else {
        guard !parent.hasHost, let grandparent = parent.parent else { return .root }
        if descent > 0 || parent.placement.contains(.empty) {
          setEmpty(descent > 0, parent, in: grandparent)
        }
        (parent, index, descent) = (grandparent, parent.index, max(0, descent - 1))
      }
    }
  }

  private func setEmpty(_ isEmpty: Bool, _ child: Fiber, in parent: Fiber) {
    if isEmpty { child.placement.insert(.empty) } else { child.placement.remove(.empty) }
    parent.children.setSkipped(isEmpty, at: child.index)
  }
}

extension Fiber {
  /// Whether hidden content lies between its children and their parent host.
  fileprivate var givesNoHosts: Bool {
    sequence(first: self, next: \.parent).first { $0.hasHost || $0.placement.contains(.hidden) }?
      .hasHost == false
  }

  /// The shape of the markup whose holes are the fiber's slots. Nil unless that has several hosts.
  fileprivate var markupShape: Handle<MarkupShape>? {
    hostList != nil ? nodes.markup.shape : nil
  }
}
