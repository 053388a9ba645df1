// Plain hosts: hosts with no key or extras, and with nothing below them but more of those and
// `Null`. Recursion over them is bounded by `Limits.packedHosts`.

extension NodeView {
  /// For a host: whether the hosts below it can do without fibers.
  var isPackable: Bool { plainHosts > 0 && plainHosts <= Limits.packedHosts }

  /// Whether the plain hosts below this node can all serve those below `other`.
  func hasSameShape(as other: NodeView) -> Bool {
    let (left, right): (NodeList, NodeList) = (childArray, other.childArray)
    guard left.count == right.count else { return false }
    for index in 0..<left.count {
      let (old, new): (NodeView, NodeView) = (left[index], right[index])
      guard old.typeID == new.typeID, old.branch == new.branch,
        old.nesting | new.nesting == 0 || old.hasSameShape(as: new)
      else { return false }
    }
    return true
  }

  /// Visits the children that are hosts, with their index and their position in the packed ids.
  func forEachPlainChild(from start: Int, _ body: (NodeView, Int, Int) -> Void) {
    let nodes: NodeList = childArray
    var position: Int = start
    for index in 0..<nodes.count where nodes[index].kind == .host {
      body(nodes[index], index, position)
      position &+= 1 &+ nodes[index].plainHosts
    }
  }
}
