/// Logs what a render does to one host, and to the packed hosts below it.
///
/// Most components end in a few hosts whose shape never changes. Those need an id each and nothing
/// else, so the topmost keeps the ids in one block, and the rest get no fiber and no frame:
///
///     Box [ Text, Box [ Link ], Null ]        one fiber, and the ids of Text, Box and Link
///
/// The first render that changes the shape unpacks them, and the ordinary diff takes over.
struct HostDiff {
  let tree: FiberStore

  /// Also mounts what is below the host, if that can be packed.
  ///
  /// - Returns: Whether nothing is left to mount below it.
  @discardableResult @inline(__always)
  func mount(
    _ fiber: Fiber, node: NodeView, in surroundings: Surroundings, log: inout ChangeLog
  ) -> Bool {
    if node.hasMarkup { return mountMarkup(fiber, node: node, in: surroundings, log: &log) }
    let host: HostID = tree.takeHostID()
    tree.assign(host, to: fiber, isAttached: surroundings.hostParentIsNew)
    log.add(
      surroundings.hostParentIsNew
        ? .createInside(host, parent: surroundings.hostParent, node) : .create(host, node))
    if _slowPath(node.hasRefOrData), node.ref != nil { log.add(.ref(fiber)) }
    guard node.isPackable else { return node.nesting == 0 }
    let packed: PackedHosts = tree.pack(node.plainHosts, below: fiber)
    mountPacked(below: node, parent: host, in: packed, from: 0, log: &log)
    return true
  }

  @inline(never)
  private func mountMarkup(
    _ fiber: Fiber, node: NodeView, in surroundings: Surroundings, log: inout ChangeLog
  ) -> Bool {
    MarkupDiff(tree: tree).mount(fiber, node: node, in: surroundings, log: &log)
    if _slowPath(node.hasRefOrData) { log.add(.ref(fiber)) }
    return !node.hasHoles
  }

  /// Compares the host itself and its typed hosts, and no node below it.
  @inline(__always)
  func update(_ fiber: Fiber, from old: NodeView, to node: NodeView, log: inout ChangeLog) {
    if node.hasTypedHosts { MarkupDiff(tree: tree).update(fiber, from: old, to: node, log: &log) }
    guard !old.hasSameOwnContent(as: node) else { return }
    log.add(
      node.hasMarkup
        ? .updateInMarkup(old: old, new: node, fiber.host, number: 0)
        : .update(old: old, new: node, fiber.host))
    if _slowPath(old.hasRefOrData || node.hasRefOrData), old.ref?.box !== node.ref?.box {
      log.add(.ref(fiber))
    }
  }

  /// Whether the packed hosts, which show what is below `old`, can show what is below `node`.
  func fits(_ packed: PackedHosts, from old: NodeView, to node: NodeView) -> Bool {
    node.plainHosts == packed.count && old.hasSameShape(as: node)
  }

  /// For packed hosts that fit.
  func update(
    _ packed: PackedHosts, from old: NodeView, to node: NodeView, startingAt start: Int = 0,
    log: inout ChangeLog
  ) {
    let before: NodeList = old.children
    guard before.base != node.children.base else { return }
    node.forEachPlainChild(from: start) { child, index, position in
      if !child.type._propsAreEqual(before[index], child) {
        log.add(.update(old: before[index], new: child, packed[position]))
      }
      if child.plainHosts > 0 {
        update(packed, from: before[index], to: child, startingAt: position &+ 1, log: &log)
      }
    }
  }

  private func mountPacked(
    below node: NodeView, parent: HostID, in packed: PackedHosts, from start: Int,
    log: inout ChangeLog
  ) {
    node.forEachPlainChild(from: start) { child, _, position in
      let host: HostID = tree.takeHostID()
      packed[position] = host
      log.add(.createInside(host, parent: parent, child))
      if child.plainHosts > 0 {
        mountPacked(below: child, parent: host, in: packed, from: position &+ 1, log: &log)
      }
    }
  }
}
