/// All that one render has done so far. Between renders it is empty.
struct RenderState: ~Copyable {
  let tree: FiberStore
  let scope: RenderScope
  var marks: Marks = Marks()
  var log: ChangeLog = ChangeLog()
  var walk: TreeWalk
  var boundaries: BoundaryStack = BoundaryStack()
  var drafts: Drafts = Drafts()

  init(tree: FiberStore, facts: Shared<FiberIdentities.WalkFacts>) {
    self.tree = tree
    scope = RenderScope(tree: tree)
    walk = TreeWalk(tree: tree, providers: scope.providers, facts: facts)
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

  /// Empties it once a commit has given the tree all that the log and the journal owned.
  mutating func handOver() {
    log.handOver()
    scope.journal.handOver(hasDrafts: scope.keepsDrafts)
    drafts.rollBack(to: Drafts.Position())
    boundaries.rollBack(to: BoundaryStack.Position())
  }

  /// The components whose cells or output the commit of this render changes. Some come twice.
  func forEachChangedComponent(_ body: (Fiber) -> Void) {
    marks.forEach(with: .updated, body)
    log.edits.each { if case .output(let fiber, _) = $0 { body(fiber) } }
  }

  // MARK: Steps that write to several parts

  func hookChanges(from start: Int) -> Range<Int> { start..<scope.journal.changeCount }

  /// For the component that has just rendered. They come after those of its children.
  @inline(__always)
  mutating func logHookChanges(from start: Int, atEndOfFrame: Bool) {
    guard _slowPath(start < scope.journal.changeCount) else { return }
    if atEndOfFrame { return walk.logAtEndOfFrame(hookChanges: hookChanges(from: start)) }
    log.add(hookChanges: hookChanges(from: start), holding: walk.surroundings.heldEffects)
  }

  /// Logs the new output of a committed component that has no host, and starts the walk through it.
  @inline(__always)
  mutating func diff(_ output: NodeView, of fiber: Fiber, node: NodeView, in inner: Surroundings) {
    log.add(.output(fiber, output))
    walk.diff(NodeList(output), below: fiber, node: node, in: inner, marks: marks, log: &log)
  }

  /// Keeps the walk out of mounted content, and has the commit park the work in it.
  mutating func keepHidden(_ content: Fiber, in outer: Surroundings) {
    marks.add(content, reason: .suspended)
    log.suspend(content, hostParent: outer.hostParent)
  }

  /// Starts the walk through the new output of a boundary, and through the work that was parked in
  /// its hidden content.
  mutating func diff(
    _ output: NodeView, of visit: Visit, entering content: Fiber, in inner: Surroundings
  ) {
    marks.addParkedFibers(in: content)
    if content.isDormant, !inner.isDormant { marks.addStoreReaders(in: content) }
    boundaries.noteReveal()
    diff(output, of: visit.fiber, node: visit.node, in: inner)
  }

  /// For the boundary whose frame has just been started.
  mutating func enter(_ boundary: BoundaryStack.Boundary) {
    boundaries.enter(boundary)
    noteBoundaries()
    walk.add(.leaveBoundary)
  }

  mutating func leaveBoundary() {
    boundaries.leave()
    noteBoundaries()
  }

  mutating func noteBoundaries() {
    scope.isInsideBoundary = !boundaries.entered.isEmpty
    scope.isInsideActivity = scope.isInsideBoundary && boundaries.entered.top.hasActivityAbove
  }
}
