// Plain hosts: hosts with no key or extras, and with nothing below them but more of those and
// `Null`. Recursion over them is bounded by `Limits.packedHosts`.

extension NodeView {
  /// Whether the hosts below this one can do without fibers.
  var isPackable: Bool { kind == .host && plainHosts > 0 && plainHosts <= Limits.packedHosts }

  /// Whether this is a host that needs no fibers below it.
  @inline(__always)
  var endsInHosts: Bool {
    kind == .host && (nesting == 0 || isPackable || (hasMarkup && !hasHoles))
  }

  /// Whether the plain hosts below this node can all serve those below `other`.
  func hasSameShape(as other: NodeView) -> Bool {
    let (left, right): (NodeList, NodeList) = (children, other.children)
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
    let nodes: NodeList = children
    var position: Int = start
    for index in 0..<nodes.count where nodes[index].kind == .host {
      body(nodes[index], index, position)
      position &+= 1 &+ nodes[index].plainHosts
    }
  }
}
