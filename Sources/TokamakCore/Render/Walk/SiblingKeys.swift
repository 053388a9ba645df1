/// Siblings as the ``KeyMatcher`` sees them: nodes, the holes of markup, or the rows of a list.
protocol SiblingKeys {
  var count: Int { get }

  func hasKey(at index: Int) -> Bool
  func hash(at index: Int) -> Int
  func hasKey(at index: Int, of other: Self, at otherIndex: Int) -> Bool
  /// Whether one fiber can serve both.
  func hasIdentity(at index: Int, of other: Self, at otherIndex: Int) -> Bool
  func duplicateWarning(at index: Int, path: ComponentPath) -> RenderWarning
}

/// Siblings that each have a node.
protocol SiblingNodes: SiblingKeys {
  subscript(index: Int) -> NodeView { get }
  func hasParent(at index: Int, of other: Self, at otherIndex: Int) -> Bool
}

struct NodeKeys: SiblingNodes {
  let base: NodeView
  let count: Int

  init(_ nodes: NodeList) { (base, count) = (nodes.base, nodes.count) }

  subscript(index: Int) -> NodeView { NodeList(base: base, count: count)[index] }

  func hasParent(at index: Int, of other: NodeKeys, at otherIndex: Int) -> Bool { true }
}

/// Holes are siblings only if they are in the same host.
struct HoleKeys: SiblingNodes {
  let nodes: NodeList

  var count: Int { nodes.count }

  subscript(index: Int) -> NodeView { nodes[index] }

  func hasParent(at index: Int, of other: HoleKeys, at otherIndex: Int) -> Bool {
    nodes.holes!.advanced(by: index).value.parent
      == nodes.holes!.advanced(by: otherIndex).value.parent
  }
}

extension SiblingNodes {
  func hasKey(at index: Int) -> Bool { self[index].keyKind != .none }
  func hash(at index: Int) -> Int { self[index].keyBits }

  func hasKey(at index: Int, of other: Self, at otherIndex: Int) -> Bool {
    self[index].hasSameKey(as: other[otherIndex]) && hasParent(at: index, of: other, at: otherIndex)
  }

  @inline(__always)
  func hasIdentity(at index: Int, of other: Self, at otherIndex: Int) -> Bool {
    self[index].hasSameIdentity(as: other[otherIndex])
      && hasParent(at: index, of: other, at: otherIndex)
  }

  func duplicateWarning(at index: Int, path: ComponentPath) -> RenderWarning {
    let key: String = self[index].withNode { $0.keyDescription }
    return RenderWarning(
      problem: "Two children have the same key, \(key). Both show, but may swap their state.",
      path: path, advice: "Give each child a key that no sibling has.")
  }
}

/// The ids of rows, which the caller keeps alive.
protocol RowIDs: SiblingKeys {
  var node: NodeView { get }
}

struct RowKeys: RowIDs {
  let node: NodeView
  let count: Int

  init(_ node: NodeView) { (self.node, count) = (node, node.rows.count) }

  func hash(at index: Int) -> Int { node.withRows { $0.hash(at: index) } }

  func hasKey(at index: Int, of other: RowKeys, at otherIndex: Int) -> Bool {
    node.withRows { rows in other.node.withRows { rows.hasID(at: index, of: $0, at: otherIndex) } }
  }
}

/// Ids that are `Int`s, and so their own hashes. They are read with no call.
struct IntegerRowKeys: RowIDs {
  let node: NodeView
  let count: Int
  private let first: Handle<Int>

  init(_ node: NodeView) {
    let rows: Rows = node.rows
    (self.node, count, first) = (node, rows.count, rows.ids.column.start.handle(as: Int.self))
  }

  func hash(at index: Int) -> Int { first.advanced(by: index).value }

  func hasKey(at index: Int, of other: IntegerRowKeys, at otherIndex: Int) -> Bool {
    hash(at: index) == other.hash(at: otherIndex)
  }
}

extension RowIDs {
  func hasKey(at index: Int) -> Bool { true }

  @inline(__always)
  func hasIdentity(at index: Int, of other: Self, at otherIndex: Int) -> Bool {
    hasKey(at: index, of: other, at: otherIndex)
  }

  func duplicateWarning(at index: Int, path: ComponentPath) -> RenderWarning {
    let id: String = node.rows.ids.describe(node.rows.ids.column[index])
    return RenderWarning(
      problem:
        "Two items of a ForEach have the same id, \(id). Both show, but may swap their state.",
      path: path, advice: "Give each item an id that no other has.")
  }
}
