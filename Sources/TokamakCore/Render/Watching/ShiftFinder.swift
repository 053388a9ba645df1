/// Guesses whether a component without a key has got the props that a sibling had, and has lost.
///
/// It looks one place to each side and as far as the last find. The longer it finds nothing, the
/// more seldom it searches further, and then looks at all. So it takes little time, and may miss
/// some rows.
struct ShiftFinder {
  /// Hosts and fragments that may stand between the component and the list of rows.
  private static var mostLevels: Int { 4 }
  /// The siblings to each side that a search looks at.
  private static var reach: Int { 128 }

  /// The indices from a row down to the component.
  private var path: [Int] = []
  private var lastShift: Int = 0
  private var missesInARow: Int = 0

  /// Call it in a skip test.
  ///
  /// - Parameter node: The one that the walk is at.
  mutating func hasMoved(
    _ node: NodeView, replacing old: NodeView, fields: PropFields, in walk: borrowing TreeWalk
  ) -> Bool {
    guard node.keyKind == .none else { return false }
    missesInARow += 1
    guard missesInARow < 256 || missesInARow % 16 == 0, !fields.areAlike(old, node),
      search(for: node, replacing: old, fields: fields, in: walk)
    else { return false }
    missesInARow = 0
    return true
  }

  private mutating func search(
    for node: NodeView, replacing old: NodeView, fields: PropFields, in walk: borrowing TreeWalk
  ) -> Bool {
    path.removeAll(keepingCapacity: true)
    for level in (0..<walk.position.frames).reversed().prefix(Self.mostLevels + 1) {
      let frame: Frame = walk[frame: level]
      guard frame.mode == .update || frame.mode == .relist,
        frame.fiber.hasHost || !frame.fiber.kind.renders,
        frame.fiber.kind != .list, frame.childNodes[Int(frame.cursor) - 1].keyKind == .none
      else { return false }
      let (rows, index): (NodeList, Int) = (frame.fiber.childNodes, Int(frame.cursor) - 1)
      if let source = source(of: node, in: frame, fields: fields) {
        // Props that neighbours share, such as whether a tab is selected, identify no row.
        return [(source, node), (index, old)].allSatisfy { row, props in
          ![-2, -1, 1, 2].contains { holds(rows, at: row + $0, props, fields: fields) }
        }
      }
      if frame.fiber.kind.renders { break }
      path.insert(index, at: 0)
    }
    return false
  }

  private mutating func source(of node: NodeView, in frame: Frame, fields: PropFields) -> Int? {
    let (old, index): (NodeList, Int) = (frame.fiber.childNodes, Int(frame.cursor) - 1)
    let new: NodeList = NodeList(base: frame.nodes, count: Int(frame.end), holes: frame.holes)
    func isSource(_ row: Int) -> Bool {
      row != index && holds(old, at: row, node, fields: fields)
        && !holds(new, at: row, node, fields: fields)
    }
    guard old.count > 1 else { return nil }
    if isSource(index + lastShift) { return index + lastShift }
    if isSource(index - 1) { return index - 1 }
    if isSource(index + 1) { return index + 1 }
    guard missesInARow.nonzeroBitCount == 1,
      let source = (index - Self.reach..<index + Self.reach).clamped(to: 0..<old.count).first(
        where: isSource)
    else { return nil }
    lastShift = source - index
    return source
  }

  private func holds(_ rows: NodeList, at row: Int, _ node: NodeView, fields: PropFields) -> Bool {
    guard row >= 0, row < rows.count, rows[row].keyKind == .none else { return false }
    var found: NodeView = rows[row]
    for step in path {
      guard !found.kind.renders, step < found.children.count else { return false }
      found = found.children[step]
    }
    return found.hasSameIdentity(as: node) && fields.areAlike(found, node)
  }
}
