/// A render that has been set aside: its drafts, and all that they own. The next render of its lane
/// starts from the top, and takes from here whatever it would do again in the same way.
///
/// Commits go on meanwhile. So nothing committed is read through it unless `disturbances` shows
/// that it is as it was.
final class Shelf {
  let id: UInt32
  let lane: Lane
  var disturbances: Disturbances = Disturbances()
  private let tree: FiberStore
  private var work: Work
  private let changedProviders: [Fiber: AnyNode]
  /// What was below new components that have been taken without it.
  private var orphans: Buffer<Fiber?> = Buffer()
  private var orphanedOutputs: Buffer<NodeView> = Buffer()
  /// For a draft whose children did not come in their old order: those left, last first.
  private var childrenByName: [Int: [Int: [Int]]] = [:]
  /// The reading that was last found changed, so that each level above it need not search again.
  private var changedReading: Int = -1
  /// The drafts after the furthest that a later render has come to.
  private(set) var remaining: Int

  /// The parts of a render that it takes with it.
  struct Work: ~Copyable {
    var log: ChangeLog = ChangeLog()
    var journal: JournalEntries = JournalEntries()
    var drafts: Drafts = Drafts()
    var place: WalkPlace
    var boundaries: Buffer<BoundaryStack.Boundary> = Buffer()
  }

  init(
    id: UInt32, lane: Lane, work: consuming Work, changedProviders: [(Fiber, AnyNode)],
    tree: FiberStore
  ) {
    self.id = id
    self.lane = lane
    self.tree = tree
    self.changedProviders = Dictionary(changedProviders) { _, later in later }
    remaining = work.drafts.all.count
    self.work = work
  }

  /// Makes garbage of all that no later render has taken. Call it once.
  func discard() {
    work.log.rollBack(to: ChangeLog.Position(), in: tree)
    work.journal.discardCells(from: HookJournal.Checkpoint(), into: tree.garbage)
    orphans.each { $0.map(tree.garbage.add(subtree:)) }
    orphanedOutputs.each { tree.garbage.add(output: $0) }
  }

  subscript(index: Int) -> Draft { work.drafts.all[index] }

  func updateOrigins(_ change: (Draft.Origin?) -> Draft.Origin?) {
    for entry in work.drafts.open.indices {
      let index: Int = work.drafts.open[entry].index
      guard index < work.drafts.all.count else { return }
      work.drafts.all[index].origin = change(work.drafts.all[index].origin)
    }
  }

  /// Readers that this render did not mark for the same value have a new reason to render.
  func noteProvider(_ provider: Fiber, giving node: AnyNode) {
    if let old = changedProviders[provider],
      withView(of: node, { $0.providesSameValue(as: old) })
    {
      return
    }
    provider.forEachReader { disturbances.touch($0.fiber) }
  }

  // MARK: Finding a draft

  func matchRoot() -> Int { match(0) }

  /// The child of draft `parent` that stands for a component. A committed one goes by its fiber.
  /// For a new one any draft of its type would do, and one with its key is likeliest to fit.
  func matchChild(of parent: Int, for visit: Visit) -> Int? {
    let above: Draft = self[parent]
    let end: Int = above.isOpen ? work.drafts.all.count : parent + Int(above.size)
    let next: Int = parent + Int(above.nextChild)
    if next < end, fits(next, visit) {
      work.drafts.all[parent].nextChild = UInt32(after(next) - parent)
      return match(next)
    }
    if next < end, childrenByName[parent] == nil {
      let children: [Int] = Array(
        sequence(first: next) { self.after($0) < end ? self.after($0) : nil })
      childrenByName[parent] = Dictionary(grouping: children.reversed()) {
        Visit.name(of: self[$0].fiber, node: self[$0].node, isNew: self[$0].isNew)
      }
    }
    guard !childrenByName.isEmpty else { return nil }
    let name: Int = Visit.name(of: visit.fiber, node: visit.node, isNew: visit.isNew)
    while let index = childrenByName[parent]?[name]?.popLast() {
      guard index < work.drafts.all.count, fits(index, visit) else { continue }
      work.drafts.all[parent].nextChild = UInt32(after(index) - parent)
      return match(index)
    }
    return nil
  }

  private func after(_ index: Int) -> Int {
    self[index].isOpen ? work.drafts.all.count : index + Int(self[index].size)
  }

  private func fits(_ index: Int, _ visit: Visit) -> Bool {
    let draft: Draft = self[index]
    guard !draft.isMatched, draft.isNew == visit.isNew else { return false }
    return draft.isNew
      ? draft.node.hasSameIdentity(as: visit.node)
      : draft.fiber == visit.fiber && !disturbances.isDeleted(visit.fiber)
  }

  private func match(_ index: Int) -> Int {
    work.drafts.all[index].isMatched = true
    remaining = min(remaining, work.drafts.all.count - index - 1)
    return index
  }

  // MARK: Whether it still holds

  enum Reuse {
    case nothing
    /// The component's own render. The walk goes through its output again.
    case render
    case subtree
  }

  func reuse(of index: Int, for visit: Visit, providers: ProviderScope) -> Reuse {
    let draft: Draft = self[index]
    guard draft.isChanged == visit.isChanged, draft.isNew || !disturbances.isChanged(draft.fiber)
    else { return .nothing }
    var budget: Int = Limits.skipTestNodes
    guard
      !draft.isChanged || draft.node == visit.node
        || draft.node.hasSameContent(as: visit.node, budget: &budget)
    else { return .nothing }

    let first: Int = draft.start.journal.readings
    let isComponent: Bool = visit.node.kind == .component
    if !draft.isEntangled, isComponent || !draft.isOpen,
      draft.isNew || !disturbances.isTouched(draft.fiber),
      draft.surroundings.agree(with: visit.surroundings), draft.providerDepth == providers.depth,
      draft.contextCount == providers.contextCount,
      readingsHold(first..<draft.end.journal.readings, for: draft, providers: providers)
    {
      return .subtree
    }
    return isComponent && draft.output != nil
      && readingsHold(first..<draft.ownEnd.readings, for: draft, providers: providers)
      ? .render : .nothing
  }

  private func readingsHold(_ range: Range<Int>, for draft: Draft, providers: ProviderScope) -> Bool
  {
    guard !range.isEmpty else { return true }
    guard !range.contains(changedReading) else { return false }
    let readings: [Reading] = work.journal.readings
    let changed: Int? = range.first { index in
      guard let context = readings[index].asContextReading else {
        return readings[index].hasChanged()
      }
      return context.depth <= draft.providerDepth && !context.rebind(in: providers)
    }
    changedReading = changed ?? changedReading
    return changed == nil
  }

  // MARK: Taking it

  /// Hands over the memos of a committed component that has to render again. They may still hold.
  func takeMemos(of index: Int, _ body: (Cell, ValueBox) -> Void) {
    let draft: Draft = self[index]
    guard !draft.isNew, draft.own.changes > 0, draft.fiber.kind == .component else { return }
    work.journal.takeMemos(in: draft.start.journal.changes..<draft.ownEnd.changes, body)
  }

  /// Hands over the fiber of a new component, with all that is below it.
  func takeFiber(of index: Int) -> Fiber {
    let draft: Draft = self[index]
    if draft.fiber.parent == nil {
      orphans[draft.fiber.index] = nil
    } else if draft.fiber.placement.contains(.unplaced) {
      // The walk logged it just before the draft began.
      work.log.setNewFiber(at: draft.start.log.newFibers - 1, to: nil)
    } else {
      tree.detach(draft.fiber)
    }
    return draft.fiber
  }

  /// Moves what the component's own render wrote to `journal`. What was below it stays here.
  ///
  /// - Returns: A copy of its output, which the caller owns.
  func takeRender(of index: Int, into journal: HookJournal) -> NodeView {
    let draft: Draft = self[index]
    let output: NodeView = draft.output!
    if draft.isNew {
      orphans.append(tree.takeChild(of: draft.fiber, numbering: orphans.count))
      orphanedOutputs.append(output)
    }
    journal.withEntries { $0.take(from: draft.start.journal, to: draft.ownEnd, of: &work.journal) }
    return NodeView(in: tree.arena) { output.withNode { $0 } }
  }

  /// Moves all of a subtree to the render under way. If that was paused inside it, the walk is put
  /// back there.
  func takeSubtree(of index: Int, for visit: Visit, into render: inout RenderState) {
    let draft: Draft = self[index]
    let now: Checkpoint = render.checkpoint
    let move: Move = Move(of: draft, to: now, in: visit.surroundings)
    render.log.take(
      from: draft.start.log, to: draft.end.log, of: &work.log, changeShift: move.shift.changes,
      hostParent: draft.surroundings.hostParentIsNew ? move.hostParent : nil)
    render.scope.journal.withEntries {
      $0.take(from: draft.start.journal, to: draft.end.journal, of: &work.journal)
    }

    let range: Range<Int> = index..<after(index)
    remaining = min(remaining, work.drafts.all.count - range.upperBound)
    if draft.isOpen {
      render.drafts.all.take(range, from: &work.drafts.all)
      resume(inside: index, node: visit.node, from: now, move: move, in: &render)
    } else {
      render.drafts.all.append(range, of: work.drafts.all)
    }
    render.drafts.all[now.drafts.count].node = visit.node
    render.drafts.all[now.drafts.count].isMatched = false
    guard !move.isNothing else { return }
    for moved in now.drafts.count..<render.drafts.all.count {
      move.apply(to: &render.drafts.all[moved])
    }
  }

  private func resume(
    inside index: Int, node: NodeView, from now: Checkpoint, move: Move,
    in render: inout RenderState
  ) {
    guard let top = work.drafts.open.lastIndex(where: { $0.index == index }) else {
      preconditionFailure("An open draft is not on the stack.")
    }
    let before: Drafts.Open = work.drafts.open[top]
    func moved(_ walk: TreeWalk.Position) -> TreeWalk.Position {
      TreeWalk.Position(
        frames: walk.frames - before.walk.frames + now.walk.frames,
        markedChildren: walk.markedChildren - before.walk.markedChildren + now.walk.markedChildren,
        providers: walk.providers)
    }

    var isFirst: Bool = true
    render.walk.resume(work.place, from: before.walk) { frame in
      if isFirst { (frame.node, isFirst) = (node, false) }
      move.apply(to: &frame)
      // The readers that the walk has yet to come to lost their marks.
      if frame.mode != .mount, changedProviders[frame.fiber] != nil {
        render.marks.addReaders(of: frame.fiber, nowGiving: frame.node)
      }
    }
    for entry in top..<work.drafts.open.count {
      let old: Drafts.Open = work.drafts.open[entry]
      render.drafts.open.append(
        Drafts.Open(
          index: old.index - index + now.drafts.count, walk: moved(old.walk),
          boundaries: old.boundaries - before.boundaries + now.boundaries.depth,
          entanglements: now.entanglements))
    }
    for entry in before.boundaries..<work.boundaries.count {
      var boundary: BoundaryStack.Boundary = work.boundaries[entry]
      let old: Checkpoint = boundary.checkpoint
      let extent: Draft.Extent = Draft.Extent(old.log, old.journal) + move.shift
      var new: Checkpoint = Checkpoint(
        log: extent.log, walk: moved(old.walk), journal: extent.journal,
        drafts: Drafts.Position(
          count: old.drafts.count - index + now.drafts.count,
          open: old.drafts.open - top + now.drafts.open),
        boundaries: render.boundaries.position)
      (new.log.suspensions, new.log.warnings) = (now.log.suspensions, now.log.warnings)
      boundary.checkpoint = new
      move.apply(to: &boundary.surroundings)
      render.boundaries.enter(boundary)
    }
    work.drafts.open.truncate(to: top)
  }

  #if CHECK_INVARIANTS
    func audit(_ census: inout Census) {
      work.log.audit(&census)
      work.journal.changes.each {
        if let value = $0.value { census.claim(value.block, as: "a value on a shelf") }
      }
      orphans.each { if let top = $0 { census.claimSubtree(top) } }
      orphanedOutputs.each { census.claim($0.block, as: "an output on a shelf") }
    }
  #endif
}
