/// A component, or a row of a list, that a render has come to.
struct Visit: BitwiseCopyable {
  var fiber: Fiber
  var node: NodeView
  var surroundings: Surroundings
  let isNew: Bool
  /// Whether its props or children differ from the committed ones. True if it is new.
  var isChanged: Bool

  init(mounting fiber: Fiber, _ node: NodeView, in outer: Surroundings) {
    (self.fiber, self.node, surroundings, isNew, isChanged) = (fiber, node, outer, true, true)
  }

  init(revisiting fiber: Fiber, _ node: NodeView, in outer: Surroundings, isChanged: Bool) {
    (self.fiber, self.node, surroundings) = (fiber, node, outer)
    (isNew, self.isChanged) = (false, isChanged)
  }

  /// For two visits of one component, which both found it changed.
  func hasSameInput(as other: Visit, comparer: NodeComparer) -> Bool {
    guard node.hasSameIdentity(as: other.node) else { return false }
    let (row, otherRow): (Int, Int) = (Int(surroundings.row), Int(other.surroundings.row))
    if node.isRow { return node.rows.hasRow(at: row, of: other.node.rows, at: otherRow) }
    var budget: Int = Limits.skipTestNodes
    return node == other.node
      || comparer.skipTest { node.hasSameContent(as: other.node, budget: &budget) }
  }
}
