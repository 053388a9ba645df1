/// A component, or a row of a list, that a render has come to. The walk's `surroundings` are its own
/// for as long as it has no frame.
struct Visit: BitwiseCopyable {
  var fiber: Fiber
  var node: NodeView
  let isNew: Bool
  /// Whether its props or children differ from the committed ones. True if it is new.
  var isChanged: Bool

  init(mounting fiber: Fiber, _ node: NodeView) {
    (self.fiber, self.node, isNew, isChanged) = (fiber, node, true, true)
  }

  init(revisiting fiber: Fiber, _ node: NodeView, isChanged: Bool) {
    (self.fiber, self.node, isNew, self.isChanged) = (fiber, node, false, isChanged)
  }
}
