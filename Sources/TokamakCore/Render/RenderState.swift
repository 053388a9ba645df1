/// All that one render has done so far. Between renders it is empty.
struct RenderState: ~Copyable {
  private let tree: FiberStore
  var scope: RenderScope
  var marks: Marks = Marks()
  var log: ChangeLog = ChangeLog()
  var walk: TreeWalk
  var boundaries: BoundaryStack = BoundaryStack()
  var drafts: Drafts = Drafts()

  init(tree: FiberStore, newSubtree: Shared<FiberIdentities.NewSubtree?>) {
    self.tree = tree
    scope = RenderScope(tree: tree)
    walk = TreeWalk(tree: tree, providers: scope.providers, newSubtree: newSubtree)
  }

  var checkpoint: Checkpoint {
    Checkpoint(
      log: log.position, walk: walk.position, journal: scope.journal.checkpoint,
      drafts: drafts.position, boundaries: boundaries.position)
  }

  /// The only way back. It makes garbage of what the render built, so it takes far less time than
  /// the render did. Marks stay, as what they ask for is still to be done.
  mutating func rollBack(to checkpoint: Checkpoint) {
    log.rollBack(to: checkpoint.log, in: tree)
    walk.rollBack(to: checkpoint.walk)
    scope.journal.rollBack(to: checkpoint.journal)
    drafts.rollBack(to: checkpoint.drafts)
    boundaries.rollBack(to: checkpoint.boundaries)
    noteBoundaries()
  }

  mutating func removeAll() {
    scope.journal.removeAll()
    rollBack(to: Checkpoint())
    marks.removeAll()
  }

  mutating func releaseSpareMemory() {
    marks.releaseSpareMemory()
    log.releaseSpareMemory()
    walk.releaseSpareMemory()
    boundaries = BoundaryStack()
    drafts = Drafts()
    scope.journal.releaseSpareMemory()
  }

  /// Call it when the walk has entered or left a boundary.
  mutating func noteBoundaries() { scope.isInsideBoundary = !boundaries.entered.isEmpty }

  mutating func beginDraft(
    of visit: Visit, fiber: Fiber, origin: Draft.Origin?, at start: Checkpoint
  ) {
    drafts.begin(
      Draft(visit, fiber: fiber, at: start, in: scope.providers, origin: origin), at: start)
  }

  /// Call it when the component has rendered, and none below it. Its draft ends with its frame.
  mutating func endOwnDraft(begunAt start: Checkpoint) {
    let output: NodeView? =
      drafts.innermost.isNew
      ? drafts.innermost.fiber.childNodes : log.output(loggedAt: start.log.edits)
    drafts.noteRender(output: output, journal: scope.journal.checkpoint)
    if walk.position.frames > start.walk.frames { walk.add(.closeDraft) } else { closeDraft() }
  }

  mutating func closeDraft() { drafts.close(at: checkpoint) }

  /// Ends the draft of a component that has suspended. What its render made goes now, and what it
  /// read stays: while that holds, it would only suspend again.
  mutating func closeDraft(blockedBy sources: [any Awaitable]) {
    var kept: HookJournal.Checkpoint = drafts.innermost.start.journal
    for dependency in scope.journal.dependencies[kept.dependencies...] {
      dependency.asContextDependency?.forgetSubscription()
    }
    kept.dependencies = scope.journal.checkpoint.dependencies
    scope.journal.rollBack(to: kept)
    if drafts.innermost.isNew { tree.discardCells(of: drafts.innermost.fiber) }
    scope.journal.add(PendingResources(by: sources))
    drafts.noteRender(output: nil, journal: scope.journal.checkpoint)
    drafts.innermost.isBlocked = true
    closeDraft()
  }

  /// Moves it all to a shelf, in time that does not depend on how much there is.
  mutating func setAside(id: UInt32) -> Shelf {
    drafts.pause(at: checkpoint)
    var work: Shelf.Work = Shelf.Work(paused: walk.pause())
    swap(&work.log, &log)
    swap(&work.drafts, &drafts)
    scope.journal.withEntries { swap(&work.journal, &$0) }
    work.boundaries.append(contentsOf: boundaries.entered)
    return Shelf(
      id: id, lane: scope.lane, work: work, changedProviders: marks.changedProviders, tree: tree)
  }
}
