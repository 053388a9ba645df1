extension Fiber {
  /// Walks the subtree without recursion. `enter` says whether to go below a fiber. `exit` comes
  /// after a fiber's children, and may free it.
  func walk(enter: (Fiber) -> Bool, exit: (Fiber) -> Void = { _ in }) {
    var fiber: Fiber = self
    while true {
      if enter(fiber), let child = fiber.children.first(from: 0) {
        fiber = child
        continue
      }
      while true {
        let parent: Fiber? = fiber == self ? nil : fiber.parent
        let sibling: Fiber? = parent?.children.first(from: fiber.index &+ 1)
        exit(fiber)
        guard let parent else { return }
        fiber = sibling ?? parent
        if sibling != nil { break }
      }
    }
  }

  /// Visits the outermost hosts at or below this fiber, in order, but for those that are hidden or
  /// that a placement of their own is waiting for.
  @inline(__always)
  func forEachTopHost(_ body: (Fiber) -> Void) {
    // Most components and rows give one host, which needs no walk.
    var top: Fiber = self
    while top.kind == .component, top.placement.isSettled, let only = top.children[0] { top = only }
    if top.kind == .host {
      if top.placement.isSettled { body(top) }
      return
    }
    top.walk { fiber in
      guard fiber.placement.isSettled else { return false }
      if fiber.kind == .host { body(fiber) }
      return fiber.kind != .host
    }
  }

  /// Visits a component's cells in call order. `body` may free the one it gets.
  func forEachCell(_ body: (Cell) -> Void) { firstCell?.forEachFromHere(body) }
}
