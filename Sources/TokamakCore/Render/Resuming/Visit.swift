/// A component, or a row of a list, that a render has come to.
struct Visit {
  let fiber: Fiber
  let node: NodeView
  let surroundings: Surroundings
  let isNew: Bool
  /// Whether its props or children differ from the committed ones. True if it is new.
  let isChanged: Bool

  private var row: Int { Int(surroundings.row) }

  /// A hash that agrees with `isOfSameComponent`.
  var name: Int {
    guard isNew else { return fiber.hashValue }
    return node.typeID.hashValue ^ (node.isRow ? node.rows.hash(at: row) : node.keyBits)
  }

  /// A committed component goes by its fiber, and a new one by its type and key.
  func isOfSameComponent(as other: Visit) -> Bool {
    guard isNew, other.isNew else { return isNew == other.isNew && fiber == other.fiber }
    return node.hasSameIdentity(as: other.node)
      && (!node.isRow || node.rows.hasID(at: row, of: other.node.rows, at: other.row))
  }

  /// For two visits of one component, which both found it changed.
  func hasSameInput(as other: Visit, comparer: NodeComparer) -> Bool {
    if node.isRow { return node.rows.hasRow(at: row, of: other.node.rows, at: other.row) }
    var budget: Int = Limits.skipTestNodes
    return node == other.node
      || comparer.skipTest { node.hasSameContent(as: other.node, budget: &budget) }
  }
}
