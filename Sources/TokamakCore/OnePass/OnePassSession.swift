/// What the walks of one page share. They may take turns, but never run at the same time.
package final class OnePassSession {
  /// Whether a component that suspends is postponed. If not, the nearest fallback shows at once.
  let waits: Bool
  let tree: FiberStore = FiberStore()
  let cursor: HookCursor
  let cascade: Cascade
  let page: Handle<OpenPage>
  /// Their memory is the arena's, so they are used again.
  private var spareStacks: [WalkStack] = []
  private(set) var probe: PageProbe?

  package init(waits: Bool, profiler: Profiler?) {
    self.waits = waits
    probe = (profiler ?? ProcessMeter.profiler).map(PageProbe.init)
    page = Handle(OpenPage(in: tree.arena), in: tree.arena)
    cursor = HookCursor(tree: tree, actions: nil, page: page)
    cascade = Cascade(inbox: cursor.inbox, renderPhase: cursor)
    cursor.kept.neverWaits = !waits
    if let probe { cursor.storeFeeds.selectors.observer = probe }
  }

  deinit {
    probe?.finish(bytes: nil)
    while tree.freeOneItem() {}
    for stack in spareStacks { stack.destroy() }
    cursor.destroy()
    page.value.destroy(in: tree.arena)
    page.destroy(in: tree.arena)
    tree.destroy()
  }

  /// Call it once, when the whole page has been written.
  package func finish(bytes: Int) {
    probe.take()?.finish(bytes: bytes)
    ProcessMeter.addPage(renders: cursor.renderCount, bytes: bytes)
  }

  /// Loads that have not started will never finish.
  package func stopStartingLoads() { cursor.kept.startsLoads = false }

  func takeStack() -> WalkStack { spareStacks.popLast() ?? WalkStack(tree: tree) }
  func keepSpare(_ stack: WalkStack) { spareStacks.append(stack) }
}
