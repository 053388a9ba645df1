/// Sibling nodes that something else keeps alive: an array of them, or the holes of markup.
struct NodeList: BitwiseCopyable {
  /// The first node, or the start of the markup.
  let base: NodeView
  let count: Int
  /// The first of the entries that say where the holes lie.
  var holes: Handle<MarkupShape.Hole>?

  subscript(index: Int) -> NodeView {
    @inline(__always) get {
      assert(index >= 0 && index < count)
      let offset: Int =
        holes?.advanced(by: index).value.offset ?? index &* MemoryLayout<AnyNode>.stride
      return NodeView(at: RawAddress(base.handle) + offset)
    }
  }
}

extension NodeList {
  init(_ only: NodeView) { self.init(base: only, count: 1) }

  @inline(__always)
  init(_ nodes: [AnyNode], orEmptyAt placeholder: NodeView) {
    let (first, count): (Handle<AnyNode>?, Int) = Handle.elements(of: nodes)
    self.init(base: first.map { NodeView(at: RawAddress($0)) } ?? placeholder, count: count)
  }
}
