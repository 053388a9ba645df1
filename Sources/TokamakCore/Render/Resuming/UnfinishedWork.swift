/// All that the renders of one root have left without committing: their shelves, and the results of
/// their hooks. A lane's part is discarded when that lane commits.
///
/// A render goes depth first, so all that it does for one component and its subtree is one range of
/// each list in its log and its journal. A *draft* notes those ranges. When the render is set
/// aside, its lists and its drafts move to a ``Shelf``. The next render of the lane starts from the
/// top, and asks here at each component.
///
/// A transition has rendered this much when a clock in `App` ticks:
///
///     App          open      The tick renders it, so it is disturbed: `.render`
///       Header     done      It has the same props, and nothing below it has changed: `.done`
///       Table      open      The same. The walk's frames are put back too: `.done`
///         Row 1    done
///         Row 2    open      The walk goes on in here, with no look at Row 1
///
/// So resuming costs as much as has changed, and not as much as was finished. Had Row 1 got an
/// update meanwhile, `Table` would be `.diff`: its own render holds, and each row is asked.
///
/// A render that is interrupted before it has caught up leaves a second shelf. The *origin* of each
/// of its open drafts names the draft on the first, where the children that it did not reach are.
struct UnfinishedWork {
  /// What is left to do for a component. For all but `done`, its new draft has been begun.
  enum Resumption {
    case done, render
    /// To go through the output that it had.
    case diff(NodeView)
    /// To suspend again, with no render.
    case suspend(Suspension)
  }

  /// A component that a render has come to, and its latest draft if it has one.
  struct Match {
    let name: Draft.Name
    let found: (shelf: Shelf, index: Int)?
    /// For a row that is a component and has to be built: the node of its list, and its position.
    let row: Draft.Row?

    /// What the list's closure gave for the draft, if it would give the same now. A new call would
    /// make new handlers, with which the props would differ.
    var earlierRowNode: NodeView? {
      guard let row, let draft = found.map({ $0[$1] }), draft.visit.isChanged,
        let earlier = draft.row,
        row.list.hasSameIdentity(as: earlier.list),
        row.list.rows.hasRow(at: row.index, of: earlier.list.rows, at: earlier.index)
      else { return nil }
      return draft.visit.node
    }
  }

  /// How many shelves a lane keeps besides its newest.
  private static var mostOlderShelves: Int { 2 }

  private let results: KeptResults
  private let identities: FiberIdentities
  /// Oldest first.
  private var shelves: [Shelf] = []
  private var lastID: UInt32 = 0
  /// How many of the render's changed providers the shelves have been told of.
  private var providersNoted: Int = 0

  init(results: KeptResults, identities: FiberIdentities) {
    (self.results, self.identities) = (results, identities)
  }

  var hasShelves: Bool { !shelves.isEmpty }

  // MARK: Beginning and ending a render

  /// Discards those of the lane's older shelves that have the fewest drafts left to reuse.
  ///
  /// - Returns: Whether it has any.
  mutating func prepare(for lane: Lane) -> Bool {
    providersNoted = 0
    let own: [Shelf] = shelves.filter { $0.lane == lane }
    guard let newest = own.last else { return false }
    let ranked: [Shelf] = own.dropLast().sorted { $0.remaining > $1.remaining }
    for (rank, shelf) in ranked.enumerated()
    where rank >= Self.mostOlderShelves || shelf.isExhausted || !newest[0].isOpen {
      for other in shelves where other.lane == lane && other !== shelf {
        other.updateOrigins { $0?.shelf == shelf.id ? shelf[Int($0!.index)].origin : $0 }
      }
      shelf.takeAllMemos { results.keep(memo: $1, of: $0, for: lane) }
      shelf.discard()
      shelves.removeAll { $0 === shelf }
    }
    return true
  }

  /// Keeps what a render that is being set aside has drafted.
  mutating func shelve(_ render: inout RenderState) {
    noteStorageChanges(by: render)
    guard !render.drafts.all.isEmpty else { return }
    lastID &+= 1
    shelves.append(Shelf(id: lastID, taking: &render))
  }

  /// For a lane that is to wait, before its render is shelved.
  func keepResults(of render: borrowing RenderState) {
    results.keepOnlyLoads(among: render.scope.journal.dependencies, for: render.scope.lane)
    if !render.scope.keepsDrafts { render.moveMemos(from: 0, to: results) }
  }

  /// Call it when the transition in `source` joins the one in `target`. Its drafts go, as they saw
  /// none of the target's updates. Its memos and loads stay, as they may hold what both now wait
  /// for.
  mutating func merge(_ source: Lane, into target: Lane) {
    for shelf in shelves where shelf.lane == source {
      shelf.takeAllMemos { results.keep(memo: $1, of: $0, for: source) }
    }
    discardShelves(of: Lanes(source))
    results.move(from: source, to: target)
  }

  mutating func discardShelves(of lanes: Lanes) {
    guard _slowPath(hasShelves) else { return }
    for shelf in shelves where lanes.has(shelf.lane) { shelf.discard() }
    shelves.removeAll { lanes.has($0.lane) }
  }

  mutating func discard(_ lanes: Lanes) {
    discardShelves(of: lanes)
    results.release(lanes)
  }

  // MARK: What happens meanwhile
  //
  // A draft's props, contexts and stores are checked when it is used. To check that nothing has
  // happened below it would take the walk that resuming is to spare, so the shelves are told.

  /// For a component that has been given an update.
  func noteUpdate(at fiber: Fiber) {
    for shelf in shelves { shelf.disturbances.noteChange(at: fiber) }
  }

  /// For a reader whose dependencies are to be asked again.
  func noteInvalidation(at fiber: Fiber) {
    for shelf in shelves { shelf.disturbances.touch(fiber) }
  }

  /// For a render that is about to commit, once its own lane has been discarded.
  @inline(never)
  func noteCommit(of render: borrowing RenderState) {
    noteStorageChanges(by: render)
    render.forEachChangedComponent(noteUpdate)
    render.log.suspensions.each {
      render.marks.forEach(atOrBelow: $0) { fiber, _ in noteUpdate(at: fiber) }
    }
    render.log.events.each {
      guard case .delete(let top, _) = $0 else { return }
      for shelf in shelves { shelf.disturbances.noteDeletion(of: top) }
    }
  }

  /// A render may unpack hosts and regroup the queues of cells, even if it never commits. The
  /// drafts of other lanes assume the old storage, so they are invalidated at those fibers.
  private func noteStorageChanges(by render: borrowing RenderState) {
    for shelf in shelves where shelf.lane != render.scope.lane {
      render.marks.unpackedHosts.each { shelf.disturbances.touch($0) }
      render.marks.forEach(with: .updated) { shelf.disturbances.noteChange(at: $0) }
    }
  }

  // MARK: Resuming

  mutating func match(_ visit: Visit, in render: borrowing RenderState) -> Match {
    let name: Draft.Name =
      visit.isNew ? .new(identities.identityInOwner(of: visit.fiber)) : .mounted(visit.fiber)
    let isBuilt: Bool = visit.isChanged && visit.node.isComponentRow
    return Match(
      name: name, found: hasShelves ? match(name, in: render) : nil,
      row: isBuilt ? Draft.Row(list: visit.node, index: Int(render.walk.surroundings.row)) : nil)
  }

  /// Moves into `render` what an earlier one of its lane did for the component, if that holds.
  ///
  /// - Parameter visit: If it is new, it may get the fiber that the earlier render made.
  mutating func resume(
    _ visit: inout Visit, from match: Match, in render: inout RenderState, at start: Checkpoint
  ) -> Resumption {
    let resumption: Resumption =
      match.found.map { take($1, from: $0, for: &visit, into: &render) } ?? .render
    if case .done = resumption {
      render.drafts.all[start.drafts.count].row = match.row
      return .done
    }
    var draft: Draft = Draft(visit, name: match.name, at: start, in: render)
    draft.origin = match.found.map { Draft.Origin(shelf: $0.id, index: UInt32($1)) }
    draft.row = match.row
    render.drafts.begin(draft, at: start)
    return resumption
  }

  /// Looks among the children of the earlier drafts of the component around, from the latest back.
  private mutating func match(_ name: Draft.Name, in render: borrowing RenderState) -> (Shelf, Int)?
  {
    let lane: Lane = render.scope.lane
    for (provider, node) in render.marks.changedProviders[providersNoted...] {
      for shelf in shelves where shelf.lane == lane { shelf.noteProvider(provider, giving: node) }
    }
    providersNoted = render.marks.changedProviders.count
    guard !render.drafts.open.isEmpty else {
      return shelves.last { $0.lane == lane }.map { ($0, $0.matchRoot()) }
    }
    var next: Draft.Origin? = render.drafts.innermost.origin
    while let origin = next, let shelf = shelves.first(where: { $0.id == origin.shelf }) {
      if let index = shelf.matchChild(of: Int(origin.index), named: name) { return (shelf, index) }
      next = shelf[Int(origin.index)].origin
    }
    return nil
  }

  private func take(
    _ index: Int, from shelf: Shelf, for visit: inout Visit, into render: inout RenderState
  )
    -> Resumption
  {
    let reuse: Shelf.Reuse = shelf.reuse(of: index, for: visit, in: render)
    let wouldRender: Bool = visit.isChanged || render.marks.reasons(of: visit.fiber).renders
    guard reuse == .subtree || (reuse != .nothing && wouldRender) else {
      shelf.takeMemos(of: index) { results.keep(memo: $1, of: $0, for: shelf.lane) }
      return .render
    }
    if visit.isNew {
      let built: Fiber = shelf.takeFiber(of: index)
      render.walk.adopt(built, for: visit.fiber, log: &render.log)
      visit.fiber = built
    }
    if reuse == .render { return .diff(shelf.takeRender(of: index, into: render.scope.journal)) }
    if reuse == .suspension {
      return .suspend(shelf.takeSuspension(of: index, into: render.scope.journal))
    }
    shelf.takeSubtree(of: index, for: visit, into: &render)
    render.noteBoundaries()
    return .done
  }

  #if CHECK_INVARIANTS
    func audit(_ census: inout Census) {
      results.audit(&census)
      for shelf in shelves { shelf.audit(&census) }
    }
  #endif
}
