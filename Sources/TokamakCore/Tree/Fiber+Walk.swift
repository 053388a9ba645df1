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
    guard hasHost else { return forEachHostBelow(body) }
    if placement.isSettled { body(self) }
  }

  private func forEachHostBelow(_ body: (Fiber) -> Void) {
    walk { fiber in
      guard fiber.placement.isSettled else { return false }
      if fiber.hasHost { body(fiber) }
      return !fiber.hasHost
    }
  }

  /// Visits a component's cells in call order. `body` may free the one it gets.
  func forEachCell(_ body: (Cell) -> Void) { firstCell?.forEachFromHere(body) }
}
