/// Finds out whether a component without a key has got the props that a sibling had, and has lost.
///
/// It looks one place to each side and as far as the last find, and searches all siblings only a few
/// times in one render. So it takes linear time, and may miss some rows of a shuffle.
struct ShiftFinder {
  /// Hosts and fragments that may stand between the component and the list of rows.
  private static var mostLevels: Int { 4 }

  /// The indices from a row down to the component.
  private var path: [Int] = []
  private var lastShift: Int = 0
  private var searchesLeft: Int = 8

  /// - Parameter node: The one that the walk is at.
  mutating func hasMoved(
    _ node: NodeView, in walk: borrowing TreeWalk, areSame: (NodeView, NodeView) -> Bool
  ) -> Bool {
    path.removeAll(keepingCapacity: true)
    for level in (0..<walk.position.frames).reversed().prefix(Self.mostLevels + 1) {
      let frame: Frame = walk[frame: level]
      guard frame.mode == .update || frame.mode == .relist, !frame.fiber.kind.renders,
        frame.fiber.kind != .list, frame.nodes[Int(frame.cursor) - 1].keyKind == .none
      else { return false }
      if isFromSibling(node, in: frame, areSame: areSame) { return true }
      path.insert(Int(frame.cursor) - 1, at: 0)
    }
    return false
  }

  private mutating func isFromSibling(
    _ node: NodeView, in frame: Frame, areSame: (NodeView, NodeView) -> Bool
  ) -> Bool {
    let (old, index): (NodeList, Int) = (frame.fiber.childNodeList, Int(frame.cursor) - 1)
    let new: NodeList = NodeList(base: frame.nodes, count: Int(frame.end))
    func holds(_ rows: NodeList, at row: Int) -> Bool {
      guard row >= 0, row < rows.count, rows[row].keyKind == .none else { return false }
      var found: NodeView = rows[row]
      for step in path {
        guard !found.kind.renders, step < found.children.count else { return false }
        found = found.children[step]
      }
      return found.hasSameIdentity(as: node) && areSame(found, node)
    }
    func isSource(_ row: Int) -> Bool {
      row != index && holds(old, at: row) && !holds(new, at: row)
    }

    guard old.count > 1 else { return false }
    if isSource(index + lastShift) || isSource(index - 1) || isSource(index + 1) { return true }
    guard old.count > 2, searchesLeft > 0 else { return false }
    searchesLeft -= 1
    guard let source = (0..<old.count).first(where: isSource) else { return false }
    lastShift = source - index
    return true
  }
}
