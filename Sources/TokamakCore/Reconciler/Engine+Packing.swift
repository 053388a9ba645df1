// Most components end in a few hosts whose shape never changes. Those need an id each and nothing
// else, so the topmost keeps the ids in one block, and the rest get no fiber and no frame:
//
//     Box [ Text, Box [ Link ], Null ]        one fiber, and the ids of Text, Box and Link
//
// The first render that changes the shape unpacks them, and the ordinary diff takes over.
// Recursion is bounded by `Limits.packedHosts`.

extension NodeView {
  @inline(__always)
  var isPackable: Bool { kind == .host && plainHosts > 0 && plainHosts <= Limits.packedHosts }

  /// Whether the plain hosts below this node can all serve those below `other`.
  fileprivate func hasSameShape(as other: NodeView) -> Bool {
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
}

extension PackedHosts {
  /// Whether these hosts, which show what is below `old`, can show what is below `node`.
  @inline(__always)
  func fits(_ node: NodeView, after old: NodeView) -> Bool {
    node.plainHosts == count && old.hasSameShape(as: node)
  }
}

extension Engine {
  @inline(__always)
  func mountPacked(below fiber: Fiber, node: NodeView) {
    let packed: PackedHosts = PackedHosts(count: node.plainHosts, in: arena)
    fiber.packedHosts = packed
    mountHosts(below: node, parent: fiber.host, in: packed, from: 0)
  }

  @inline(never)
  func unpack(_ packed: PackedHosts, below fiber: Fiber, node: NodeView) {
    fiber.packedHosts = nil
    makeFibers(below: fiber, node: node, from: packed, at: 0)
    packed.free(in: arena)
  }

  private func mountHosts(
    below node: NodeView, parent: HostID, in packed: PackedHosts, from start: Int
  ) {
    node.forEachPlainChild(from: start) { child, _, position in
      let host: HostID = hosts.take()
      packed[position] = host
      log.operations.append(.createInside(host, parent: parent, child))
      if child.plainHosts > 0 {
        mountHosts(below: child, parent: host, in: packed, from: position &+ 1)
      }
    }
  }

  func updateHosts(from old: NodeView, to node: NodeView, in packed: PackedHosts, from start: Int) {
    let before: NodeList = old.children
    guard before.base != node.children.base else { return }
    node.forEachPlainChild(from: start) { child, index, position in
      if !child.type._propsAreEqual(before[index], child) {
        log.operations.append(.update(packed[position], old: before[index], new: child))
      }
      if child.plainHosts > 0 {
        updateHosts(from: before[index], to: child, in: packed, from: position &+ 1)
      }
    }
  }

  /// It changes how the committed tree is stored and not what it is, so a render may do it.
  private func makeFibers(
    below parent: Fiber, node: NodeView, from packed: PackedHosts, at start: Int
  ) {
    parent.makeSlots(for: node.children, in: arena)
    node.forEachPlainChild(from: start) { child, index, position in
      let fiber: Fiber = Fiber(for: child, parent: parent, index: index, in: arena)
      (fiber.host, fiber.flags) = (packed[position], .attached)
      parent.children[index] = fiber
      if child.nesting > 0 {
        makeFibers(below: fiber, node: child, from: packed, at: position &+ 1)
      }
    }
  }
}

extension NodeView {
  /// Visits the children that are hosts, with their index and their position in the packed ids.
  @inline(__always)
  fileprivate func forEachPlainChild(from start: Int, _ body: (NodeView, Int, Int) -> Void) {
    let nodes: NodeList = children
    var position: Int = start
    for index in 0..<nodes.count where nodes[index].kind == .host {
      body(nodes[index], index, position)
      position &+= 1 &+ nodes[index].plainHosts
    }
  }
}
