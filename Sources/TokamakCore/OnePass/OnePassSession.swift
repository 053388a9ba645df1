/// What the walks of one page share. They may take turns, but never run at the same time.
package final class OnePassSession {
  /// Whether a component that suspends is postponed. If not, the nearest fallback shows at once.
  let waits: Bool
  let tree: FiberStore = FiberStore()
  let cursor: HookCursor
  let cascade: Cascade
  /// Their memory is the arena's, so they are used again.
  private var spareStacks: [WalkStack] = []

  package init(waits: Bool) {
    self.waits = waits
    cursor = HookCursor(tree: tree, tasks: nil)
    cascade = Cascade(inbox: cursor.inbox, renderPhase: cursor)
    cursor.loads.startsNew = waits
  }

  deinit {
    while tree.freeOneItem() {}
    for stack in spareStacks { stack.destroy() }
    cursor.destroy()
    tree.destroy()
  }

  /// Loads that have not started will never finish.
  package func stopStartingLoads() { cursor.loads.startsNew = false }

  func takeStack() -> WalkStack { spareStacks.popLast() ?? WalkStack(tree: tree) }
  func keepSpare(_ stack: WalkStack) { spareStacks.append(stack) }
}
