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
  private var finder: DraftFinder
  /// The dependency that was last found changed, so that each level above it need not search again.
  private var changedDependency: Int = -1

  /// The parts of a render that it takes with it.
  private struct Work: ~Copyable {
    var log: ChangeLog = ChangeLog()
    var journal: JournalEntries = JournalEntries()
    var drafts: Drafts = Drafts()
    var paused: PausedWalk
    var boundaries: Buffer<BoundaryStack.Boundary> = Buffer()
  }

  /// Takes over all that `render` has done, in time that does not depend on how much that is.
  init(id: UInt32, taking render: inout RenderState) {
    (self.id, lane, tree) = (id, render.scope.lane, render.tree)
    changedProviders = Dictionary(render.marks.changedProviders) { _, later in later }
    render.drafts.pause(at: render.checkpoint)
    var taken: Work = Work(paused: render.walk.pause())
    swap(&taken.log, &render.log)
    swap(&taken.drafts, &render.drafts)
    render.scope.journal.withEntries { swap(&taken.journal, &$0) }
    taken.boundaries.append(contentsOf: render.boundaries.entered)
    finder = DraftFinder(remaining: taken.drafts.all.count)
    work = taken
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

  /// The drafts after the furthest that a later render has come to.
  var remaining: Int { finder.remaining }
  var isExhausted: Bool { finder.isExhausted }

  func matchRoot() -> Int { finder.match(0, in: &work.drafts.all) }

  func matchChild(of parent: Int, named name: Draft.Name) -> Int? {
    if case .mounted(let fiber) = name, disturbances.isDeleted(fiber) { return nil }
    return finder.matchChild(of: parent, named: name, in: &work.drafts.all)
  }

  // MARK: Whether it still holds

  enum Reuse {
    case nothing
    /// The component's own render. The walk goes through its output again.
    case render
    case subtree
    /// That the component suspends.
    case suspension
  }

  func reuse(of index: Int, for visit: Visit, in render: borrowing RenderState) -> Reuse {
    let providers: ProviderScope = render.scope.providers
    let draft: Draft = self[index]
    guard draft.visit.isChanged == visit.isChanged,
      draft.visit.isNew || !disturbances.isChanged(draft.visit.fiber)
    else { return .nothing }
    guard
      !draft.visit.isChanged || draft.hasSameInput(as: visit, in: render.walk)
    else { return .nothing }

    let first: Int = draft.start.journal.dependencies
    let isComponent: Bool = visit.node.kind == .component
    if !draft.isEntangled, isComponent || !draft.isOpen,
      draft.visit.isNew || !disturbances.isTouched(draft.visit.fiber),
      draft.surroundings.agree(with: render.walk.surroundings),
      draft.providerDepth == providers.depth,
      draft.contextCount == providers.contextCount,
      dependenciesHold(first..<draft.end.journal.dependencies, for: draft, providers: providers)
    {
      return .subtree
    }
    guard isComponent, draft.output != nil || draft.isBlocked,
      dependenciesHold(first..<draft.ownEnd.dependencies, for: draft, providers: providers)
    else { return .nothing }
    return draft.isBlocked ? .suspension : .render
  }

  private func dependenciesHold(_ range: Range<Int>, for draft: Draft, providers: ProviderScope)
    -> Bool
  {
    guard !range.isEmpty else { return true }
    guard !range.contains(changedDependency) else { return false }
    let dependencies: [Dependency] = work.journal.dependencies
    let changed: Int? = range.first { index in
      guard let context = dependencies[index].asContextDependency else {
        return dependencies[index].hasChanged()
      }
      return context.depth <= draft.providerDepth && !context.rebind(in: providers)
    }
    changedDependency = changed ?? changedDependency
    return changed == nil
  }

  // MARK: Taking it

  /// Hands over the memos of a committed component that has to render again. They may still hold.
  func takeMemos(of index: Int, _ body: (Cell, ValueBox) -> Void) {
    let draft: Draft = self[index]
    guard !draft.visit.isNew, draft.own.changes > 0, draft.visit.fiber.kind == .component else {
      return
    }
    work.journal.takeMemos(in: draft.start.journal.changes..<draft.ownEnd.changes, body)
  }

  /// The same for all that no later render has come to. One may have made an awaited resource.
  func takeAllMemos(_ body: (Cell, ValueBox) -> Void) {
    for index in work.drafts.all.indices {
      let draft: Draft = self[index]
      guard !draft.isMatched, draft.ownEnd.changes <= work.journal.changes.count,
        !disturbances.isDeleted(draft.visit.fiber)
      else { continue }
      takeMemos(of: index, body)
    }
  }

  /// Hands over the fiber of a new component, with all that is below it.
  func takeFiber(of index: Int) -> Fiber {
    let draft: Draft = self[index]
    if draft.visit.fiber.parent == nil {
      orphans[draft.visit.fiber.index] = nil
    } else if draft.visit.fiber.placement.contains(.unplaced) {
      // The walk logged it just before the draft began.
      work.log.setNewFiber(at: draft.start.log.newFibers - 1, to: nil)
    } else {
      tree.detach(draft.visit.fiber)
    }
    return draft.visit.fiber
  }

  /// Moves what the component's own render wrote to `journal`. What was below it stays here.
  ///
  /// - Returns: A copy of its output, which the caller owns.
  func takeRender(of index: Int, into journal: HookJournal) -> NodeView {
    let draft: Draft = self[index]
    let output: NodeView = draft.output!
    if draft.visit.isNew {
      orphans.append(tree.takeChild(of: draft.visit.fiber, numbering: orphans.count))
      orphanedOutputs.append(output)
    }
    journal.withEntries { $0.take(from: draft.start.journal, to: draft.ownEnd, of: &work.journal) }
    return output.copy(in: tree.arena)
  }

  /// Copies what a component read before it suspended to `journal`.
  func takeSuspension(of index: Int, into journal: HookJournal) -> Suspension {
    let draft: Draft = self[index]
    let dependencies: ArraySlice<Dependency> =
      work.journal.dependencies[draft.start.journal.dependencies..<draft.ownEnd.dependencies]
    for dependency in dependencies.dropLast() { journal.add(dependency) }
    return Suspension(sources: downcast(dependencies.last!, to: PendingResources.self).sources)
  }

  /// Moves all of a subtree to the render under way. If that was paused inside it, the walk is put
  /// back there.
  func takeSubtree(of index: Int, for visit: Visit, into render: inout RenderState) {
    let draft: Draft = self[index]
    let (now, surroundings): (Checkpoint, Surroundings) = (
      render.checkpoint, render.walk.surroundings
    )
    let move: Move = Move(of: draft, to: now, in: surroundings)
    render.log.take(
      from: draft.start.log, to: draft.end.log, of: &work.log, changeShift: move.shift.changes,
      hostParent: draft.surroundings.hostParentIsNew ? move.hostParent : nil)
    render.scope.journal.withEntries {
      $0.take(from: draft.start.journal, to: draft.end.journal, of: &work.journal)
    }

    let range: Range<Int> = finder.take(subtreeOf: index, in: work.drafts.all)
    if draft.isOpen {
      render.drafts.all.take(range, from: &work.drafts.all)
      resume(inside: index, node: visit.node, from: now, move: move, in: &render)
    } else {
      render.drafts.all.append(range, of: work.drafts.all)
    }
    render.drafts.all[now.drafts.count].visit.node = visit.node
    render.drafts.all[now.drafts.count].surroundings.row = surroundings.row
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
    let stacks: StackMove = StackMove(from: work.drafts.open[top], at: top, to: now)
    var isFirst: Bool = true
    render.walk.resume(work.paused, from: work.drafts.open[top].walk) { frame in
      if isFirst { (frame.node, isFirst) = (node, false) }
      move.apply(to: &frame)
      // The readers that the walk has yet to come to lost their marks.
      if frame.mode != .mount, changedProviders[frame.fiber] != nil {
        render.marks.addReaders(of: frame.fiber, nowGiving: frame.node)
      }
    }
    for entry in work.drafts.open[top].boundaries..<work.boundaries.count {
      var boundary: BoundaryStack.Boundary = work.boundaries[entry]
      boundary.checkpoint = stacks.moved(boundary.checkpoint, shift: move.shift)
      render.boundaries.enter(boundary)
    }
    work.drafts.open.removeSuffix(from: top) { render.drafts.open.append(stacks.moved($0)) }
  }

  #if CHECK_INVARIANTS
    func audit(_ census: inout Census) {
      work.log.audit(&census)
      work.journal.changes.each {
        if let value = $0.value { census.claim(value.block, as: "a value on a shelf") }
      }
      orphans.each { if let top = $0 { census.claimSubtree(top) } }
      orphanedOutputs.each { census.claim(output: $0, as: "an output on a shelf") }
    }
  #endif
}
