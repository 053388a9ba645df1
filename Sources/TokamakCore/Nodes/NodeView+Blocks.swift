// Nodes that are a block of an arena: the outputs of components, and the nodes of rows. Whoever holds
// one last must destroy it.
//
// The output of a markup component is one block, with the props of all its hosts and of its child
// components. For `Box.with(a) { Text.with(b); Row.node(c); if x { Text.with(d) }; node }`:
//
//     head of Box │ a │ b │ head of Row │ c │ head of the arm │ d │ an AnyNode
//                 └ the markup's value, which the builder made and its shape describes
//
// The last three parts are holes: nodes, for which the component's fiber has a slot each.

extension NodeView {
  /// - Parameter make: Gives an `AnyNode`, or a node in place.
  @inlinable @inline(__always)
  init<Node>(in arena: Arena, make: () throws -> Node) rethrows {
    self.init(at: try RawAddress(at: 0, in: arena, make: make))
  }

  private var size: Int {
    guard isInPlace else { return MemoryLayout<AnyNode>.size }
    return MemoryLayout<NodeHead>.size &+ (hasMarkup ? markup.shape.value.size : keyBits)
  }

  @inline(__always)
  func destroy(in arena: Arena) {
    let size: Int = size
    deinitialize()
    RawAddress(handle).free(size: size, in: arena)
  }

  /// Ends the node, and leaves its memory to whoever has that.
  @inline(__always)
  func deinitialize() {
    guard isInPlace else {
      _ = RawAddress(handle).move(as: AnyNode.self)
      return
    }
    if hasMarkup { markup.deinitializeChildren() }
    type._destroyProps(at: content)
  }

  /// Another block like this one.
  func copy(in arena: Arena) -> NodeView {
    guard isInPlace else { return NodeView(in: arena) { node.value } }
    let copy: NodeView = NodeView(at: RawAddress(size: size, in: arena))
    func copyContent<Value>(_: Value.Type) {
      copy.content.initialize(to: content.handle(as: Value.self).value)
    }
    func copyProps<C: Component>(of _: C.Type) { copyContent(C.Props.self) }
    RawAddress(copy.handle).initialize(to: handle.value)
    if hasMarkup {
      _openExistential(markup.shape.value.type, do: copyContent)
    } else {
      let component: any Component.Type = type
      copyProps(of: component)
    }
    return copy
  }

  #if CHECK_INVARIANTS
    var block: BlockID { handle.block }
  #endif
}
