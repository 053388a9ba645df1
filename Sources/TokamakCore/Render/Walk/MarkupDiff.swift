/// Logs what a render does to a host with markup.
///
/// The typed hosts have an id each and nothing else. The holes are the fiber's
/// slots, and the ordinary walk goes through them. Between two, this logs what the walk would have
/// for the hosts that lie there, so calls and effects come in the same order as with nodes.
/// Markup that is all holes is an ordinary list of children.
struct MarkupDiff {
  let tree: FiberStore

  /// Creates the node's own host and, if there are no holes, all the others.
  @inline(__always)
  func mount(_ fiber: Fiber, node: NodeView, in surroundings: Surroundings, log: inout ChangeLog) {
    let (count, isInside): (Int, Bool) = (node.markup.hostCount, surroundings.hostParentIsNew)
    guard count > 0 else {
      tree.assign(tree.takeHostID(), to: fiber, isAttached: isInside)
      return log.add(
        .createWithMarkup(node, fiber.host, parent: surroundings.hostParent, isInside: isInside))
    }
    let ids: PackedHosts = tree.assignHosts(to: fiber, withMarkupOf: count, isAttached: isInside)
    log.add(.createWithMarkup(node, ids[0], parent: surroundings.hostParent, isInside: isInside))
    if !node.hasHoles { create(1..<count &+ 1, in: node, ids: ids, log: &log) }
  }

  /// Compares the typed hosts below the node's own.
  @inline(__always)
  func update(_ fiber: Fiber, from old: NodeView, to node: NodeView, log: inout ChangeLog) {
    let (before, now): (MarkupContent, MarkupContent) = (old.markup, node.markup)
    guard before != now, let ids = fiber.markupHosts else { return }
    now.forEachChangedHost(since: before) {
      log.add(.updateInMarkup(old: old, new: node, ids[$0], number: UInt16($0)))
    }
  }

  func parent(ofHole index: Int, of fiber: Fiber, node: NodeView) -> HostID {
    fiber.markupHosts![node.markup.shape.value.holes[index].parent]
  }

  /// For new markup: those after the hole before. The index may be that of the end.
  func createHosts(beforeHole index: Int, of fiber: Fiber, node: NodeView, log: inout ChangeLog) {
    create(
      node.markup.shape.value.hosts(beforeHole: index), in: node, ids: fiber.markupHosts!, log: &log
    )
  }

  /// For a new list: deletes the old children of those same hosts.
  func deleteUnmatched(beforeHole index: Int, of frame: Frame, log: inout ChangeLog) {
    if index == 0 { deleteUnmatched(in: 0, of: frame, log: &log) }
    for parent in frame.node.markup.shape.value.hosts(beforeHole: index) {
      deleteUnmatched(in: parent, of: frame, log: &log)
    }
  }

  /// Fills the empty `slots` with the children that can serve the holes of `node`: each in its own
  /// place, or by its key in another with the same parent. There are only as many as the source
  /// has.
  ///
  /// - Returns: Where the equal end begins.
  func match(childrenOf fiber: Fiber, to node: NodeView, filling slots: ChildList) -> Int {
    let (old, new): (NodeList, NodeList) = (fiber.childNodeList, node.children)
    let holes: LastingList<MarkupShape.Hole> = node.markup.shape.value.holes
    var end: Int = 0
    for index in holes.indices {
      var source: Int? = index
      if new[index].keyKind != .none {
        // Among duplicates, the nth node gets the nth child.
        let earlier: Int = namesakes(of: index, in: node, among: new).count { $0 < index }
        source = namesakes(of: index, in: node, among: old).dropFirst(earlier).first { _ in true }
      }
      let isMatch: Bool = source.map { old[$0].hasSameIdentity(as: new[index]) } ?? false
      if isMatch { slots[index] = fiber.children[source!] }
      if !isMatch || source != index { end = index + 1 }
    }
    return end
  }

  func firstDuplicate(inHolesOf node: NodeView) -> Int? {
    let nodes: NodeList = node.children
    return (0..<nodes.count).first { index in
      nodes.hasKey(at: index)
        && namesakes(of: index, in: node, among: nodes).contains { $0 < index }
    }
  }

  /// The holes of `nodes` that have the key and the parent of the hole of `node` at `index`.
  private func namesakes(of index: Int, in node: NodeView, among nodes: NodeList)
    -> some Sequence<Int>
  {
    let holes: LastingList<MarkupShape.Hole> = node.markup.shape.value.holes
    return holes.indices.lazy.filter {
      holes[$0].parent == holes[index].parent && nodes[$0].hasSameKey(as: node.children[index])
    }
  }

  private func create(
    _ hosts: Range<Int>, in node: NodeView, ids: PackedHosts, log: inout ChangeLog
  ) {
    guard !hosts.isEmpty else { return }
    log.add(
      .createInMarkup(ids, node, start: UInt16(hosts.lowerBound), end: UInt16(hosts.upperBound)))
  }

  private func deleteUnmatched(in parent: Int, of frame: Frame, log: inout ChangeLog) {
    let holes: LastingList<MarkupShape.Hole> = frame.node.markup.shape.value.holes
    for index in Int(frame.changed.start)..<Int(frame.changed.end)
    where holes[index].parent == parent {
      guard let child = frame.fiber.children[index], frame.slots[index] != child,
        !frame.slots.contains(child)
      else { continue }
      log.add(.delete(child, hostParent: frame.fiber.markupHosts![parent]))
    }
  }
}

extension ChildList {
  fileprivate func contains(_ fiber: Fiber?) -> Bool { (0..<count).contains { self[$0] == fiber } }
}
