/// Logs what a render does to the hosts of one fiber.
///
/// Most components end in a few hosts whose shape never changes. Those need an id each and nothing
/// else, so the topmost keeps the ids in one list, and the rest get no fiber and no frame:
///
///     Box [ Text, Box [ Link ], Null ]        one fiber, and the ids of Box, Text, Box and Link
///
/// In markup the type gives the shape. Its holes are the fiber's slots, and the walk goes through
/// them. Between two, this logs what the walk would have for the hosts that lie there, so calls and
/// effects come in the same order as with nodes.
///
/// Plain nodes are *packed* in the same way for as long as their shape stays. The first render that
/// changes it unpacks them, and the ordinary diff takes over.
struct HostDiff {
  let tree: FiberStore

  /// Creates the node's own host, and those below it that need no fiber and come after no hole.
  ///
  /// - Returns: Whether it has children that the walk must go through.
  @inline(__always)
  func mount(_ fiber: Fiber, node: NodeView, in outer: Surroundings, log: inout ChangeLog) -> Bool {
    if _slowPath(node.hasRefOrData), node.ref != nil { log.add(.ref(fiber)) }
    let (parent, isInside): (HostID, Bool) = (outer.hostParent, outer.hostParentIsNew)
    let count: Int =
      node.nesting == 0
      ? 1 : node.hasMarkup ? node.markup.hostCount : node.isPackable ? node.plainHosts &+ 1 : 1
    guard count > 1 else {
      let host: HostID = tree.assignHost(node, to: fiber, isAttached: isInside)
      log.add(.create(node, host, parent: parent, isInside: isInside))
      return node.nesting > 0
    }
    let ids: HostList = tree.assignHosts(node, count: count, to: fiber, isAttached: isInside)
    log.add(.create(node, ids[0], parent: parent, isInside: isInside))
    if !node.hasMarkup {
      createPacked(below: node, ids: ids, at: 0, log: &log)
    } else if node.markup.holes.count == 0 {
      create(1..<count, in: node, ids: ids, log: &log)
    } else {
      return true
    }
    return false
  }

  /// Compares the fiber's own host. The nodes have the same identity.
  @inline(__always)
  func updateOwn(_ fiber: Fiber, from old: NodeView, to node: NodeView, log: inout ChangeLog) {
    if !old.hasSameOwnContent(as: node) {
      log.add(.update(old: old, new: node, fiber.host, number: 0))
      if _slowPath(old.hasRefOrData || node.hasRefOrData), old.ref?.box !== node.ref?.box {
        log.add(.ref(fiber))
      }
    }
  }

  /// Compares the hosts below its own that have no fibers, for nodes of which one has children.
  ///
  /// - Returns: Whether there are children, old or new, that the walk must go through.
  @inline(__always)
  func updateOthers(
    _ fiber: Fiber, from old: NodeView, to node: NodeView, marks: inout Marks, log: inout ChangeLog
  ) -> Bool {
    guard let ids = fiber.hostList else { return true }
    if node.hasMarkup {
      node.markup.forEachChangedHost(since: old.markup) {
        log.add(.update(old: old, new: node, ids[$0], number: UInt16(truncatingIfNeeded: $0)))
      }
      return fiber.childCount > 0
    }
    guard node.plainHosts &+ 1 == ids.count, old.hasSameShape(as: node) else {
      tree.unpack(ids, below: fiber, node: old)
      marks.noteUnpacked(fiber)
      return true
    }
    updatePacked(below: old, to: node, ids: ids, at: 0, log: &log)
    return false
  }

  // MARK: Between the holes of markup

  /// For new markup: logs the creation of the hosts between hole `index - 1` and hole `index`. With
  /// the number of holes as the index, that is the hosts after the last hole.
  func createHosts(beforeHole index: Int, of frame: Frame, log: inout ChangeLog) {
    let numbers: Range<Int> = frame.host.markup.shape.value.hosts(beforeHole: index)
    if !numbers.isEmpty { create(numbers, in: frame.host, ids: frame.fiber.hostList!, log: &log) }
  }

  /// For markup whose holes were matched anew: logs the deletion of the unmatched children of the
  /// hosts between hole `index - 1` and hole `index`.
  func deleteUnmatched(beforeHole index: Int, of frame: Frame, log: inout ChangeLog) {
    if index == 0 { deleteUnmatched(in: 0, of: frame, log: &log) }
    for parent in frame.host.markup.shape.value.hosts(beforeHole: index) {
      deleteUnmatched(in: parent, of: frame, log: &log)
    }
  }

  private func deleteUnmatched(in parent: Int, of frame: Frame, log: inout ChangeLog) {
    let changed: Range<Int> = Int(frame.changed.start)..<Int(frame.changed.end)
    for index in changed where frame.parent(ofHole: index) == parent {
      guard let child = frame.fiber.children[index], frame.slots[index] != child,
        !changed.contains(where: { frame.slots[$0] == child })
      else { continue }
      log.add(.delete(child, hostParent: frame.fiber.hostList![parent]))
    }
  }

  @inline(__always)
  private func create(_ numbers: Range<Int>, in node: NodeView, ids: HostList, log: inout ChangeLog)
  {
    log.add(
      .createInMarkup(ids, node, start: UInt16(numbers.lowerBound), end: UInt16(numbers.upperBound))
    )
  }

  // MARK: Packed hosts

  /// - Parameter own: The position of the node's host among the ids.
  private func createPacked(below node: NodeView, ids: HostList, at own: Int, log: inout ChangeLog)
  {
    node.forEachPlainChild(from: own &+ 1) { child, _, position in
      log.add(.create(child, ids[position], parent: ids[own], isInside: true))
      if child.plainHosts > 0 { createPacked(below: child, ids: ids, at: position, log: &log) }
    }
  }

  private func updatePacked(
    below old: NodeView, to node: NodeView, ids: HostList, at own: Int, log: inout ChangeLog
  ) {
    let before: NodeList = old.childArray
    guard before.base != node.childArray.base else { return }
    node.forEachPlainChild(from: own &+ 1) { child, index, position in
      if !child.type._propsAreEqual(before[index], child) {
        log.add(.update(old: before[index], new: child, ids[position], number: 0))
      }
      if child.plainHosts > 0 {
        updatePacked(below: before[index], to: child, ids: ids, at: position, log: &log)
      }
    }
  }
}
