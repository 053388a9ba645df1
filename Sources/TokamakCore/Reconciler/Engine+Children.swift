// Matching a fiber's new child nodes with its children.
//
// Equal ends are trimmed, and the rest is matched by position and then by key:
//
//     old   a b c d e f         start = 1, and one child is kept at the end
//     new   a d c x f           c is in place; d is found by key; x is new; b and e are deleted
//
// Which of the matched children move is left to the commit, which knows how many hosts each has.

extension Engine {
  /// Pushes the frame in which the children of `fiber` are updated to `new`.
  @inline(__always)
  func diffChildren(
    of fiber: Fiber, node: NodeView, against new: NodeList, in surroundings: Surroundings
  ) {
    let old: NodeList = NodeList(base: fiber.childNodes, count: fiber.childCount)
    let shared: Int = min(old.count, new.count)
    var start: Int = 0
    while start < shared, old[start].hasSameIdentity(as: new[start]) { start &+= 1 }

    frames.append(Frame(.update, fiber: fiber, node: node, nodes: new, surroundings: surroundings))
    frames.top.hasMarkedChildren = marks.hasMarkedChildren(fiber)
    if start < old.count || start < new.count { relist(fiber, from: old, to: new, start: start) }
  }

  @inline(never)
  private func relist(_ fiber: Fiber, from old: NodeList, to new: NodeList, start: Int) {
    var oldEnd: Int = old.count
    var newEnd: Int = new.count
    // A child with no key is tied to its position, which counts from the front.
    while oldEnd > start, newEnd > start, old[oldEnd - 1].hasSameIdentity(as: new[newEnd - 1]),
      oldEnd == newEnd || new[newEnd - 1].keyKind != .none
    {
      oldEnd -= 1
      newEnd -= 1
    }

    let children: ChildList = fiber.children
    let slots: ChildList = ChildList(count: new.count, in: arena)
    children.copy(0..<start, to: slots, at: 0)
    children.copy(oldEnd..<old.count, to: slots, at: newEnd)
    let hasNewKeys: Bool = matcher.match(
      children, nodes: old, in: start..<oldEnd, to: slots, nodes: new, in: start..<newEnd)

    let hostParent: HostID = frames.top.surroundings.hostParent
    for case let child? in matcher.unmatched.elements {
      log.events.append(.delete(child, hostParent: hostParent))
    }
    log.edits.append(.relist(fiber, slots, start: UInt32(start), end: UInt32(newEnd)))
    frames.top.mode = .relist
    frames.top.slots = slots
    frames.top.changed = (UInt32(start), UInt32(newEnd))
    if hasNewKeys { checkForDuplicateKeys(in: new) }
  }

  /// `nodes` are the children of the top frame.
  func checkForDuplicateKeys(in nodes: NodeList) {
    guard nodes.count > 1, let duplicate = matcher.firstDuplicate(in: nodes) else { return }
    let key: String = duplicate.withNode { $0.keyDescription }
    log.warnings.append(
      RenderWarning(
        problem: "Two children have the same key, \(key). Both show, but may swap their state.",
        path: path(to: nil), advice: "Give each child a key that no sibling has."))
  }
}
