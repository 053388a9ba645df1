/// The renders of one root that have been set aside.
///
/// A lane has several if a render was interrupted before it had caught up with the one before.
struct Shelves {
  /// What is left to do for a component once its draft has been looked at.
  enum Resumption {
    case done
    /// To render it. If it has an origin, its children may be found there.
    case render(Draft.Origin?)
    /// To go through `output`. If it is new, `fiber` has taken the place of the visit's.
    case diff(NodeView, fiber: Fiber, Draft.Origin)
    /// To suspend, with no render.
    case suspend(Suspension, fiber: Fiber)
  }

  /// Of one lane, besides the newest.
  private static var mostOlderShelves: Int { 2 }

  /// Oldest first.
  private var all: [Shelf] = []
  private var lastID: UInt32 = 0
  /// How many of the render's changed providers the shelves have been told of.
  private var providersNoted: Int = 0

  var isEmpty: Bool { all.isEmpty }

  func has(_ lane: Lane) -> Bool { all.contains { $0.lane == lane } }

  mutating func add(_ make: (_ id: UInt32) -> Shelf) {
    lastID &+= 1
    all.append(make(lastID))
  }

  mutating func discard(_ lanes: Lanes) {
    guard _slowPath(!all.isEmpty) else { return }
    for shelf in all where lanes.has(shelf.lane) { shelf.discard() }
    all.removeAll { lanes.has($0.lane) }
  }

  /// Before a render of `lane`: discards the older shelves that have least to give.
  mutating func prune(_ lane: Lane, keptMemos: KeptMemos) {
    providersNoted = 0
    let own: [Shelf] = all.filter { $0.lane == lane }
    guard let newest = own.last else { return }
    let ranked: [Shelf] = own.dropLast().sorted { $0.remaining > $1.remaining }
    for (rank, shelf) in ranked.enumerated()
    where rank >= Self.mostOlderShelves || shelf.isExhausted || !newest[0].isOpen {
      for other in all where other.lane == lane && other !== shelf {
        other.updateOrigins { $0?.shelf == shelf.id ? shelf[Int($0!.index)].origin : $0 }
      }
      shelf.takeAllMemos { keptMemos.keep($1, of: $0, for: lane) }
      shelf.discard()
      all.removeAll { $0 === shelf }
    }
  }

  /// Changes what is known of the tree on every shelf, but for those of one lane.
  func disturb(besides lane: Lane? = nil, _ change: (inout Disturbances) -> Void) {
    for shelf in all where shelf.lane != lane { change(&shelf.disturbances) }
  }

  /// Moves into `render` what an earlier one of its lane did for the component, if that still
  /// holds.
  mutating func resume(_ visit: Visit, in render: inout RenderState, keptMemos: KeptMemos)
    -> Resumption
  {
    let lane: Lane = render.scope.lane
    for (provider, node) in render.marks.changedProviders[providersNoted...] {
      for shelf in all where shelf.lane == lane { shelf.noteProvider(provider, giving: node) }
    }
    providersNoted = render.marks.changedProviders.count
    let found: (Shelf, Int)? =
      render.drafts.open.isEmpty
      ? all.last { $0.lane == lane }.map { ($0, $0.matchRoot()) }
      : match(visit, under: render.drafts.innermost.origin)
    guard let (shelf, index) = found else { return .render(nil) }

    let origin: Draft.Origin = Draft.Origin(shelf: shelf.id, index: UInt32(index))
    let reuse: Shelf.Reuse = shelf.reuse(of: index, for: visit, in: render)
    let wouldRender: Bool = visit.isChanged || render.marks.reasons(of: visit.fiber).renders
    guard reuse == .subtree || (reuse != .nothing && wouldRender) else {
      shelf.takeMemos(of: index) { keptMemos.keep($1, of: $0, for: lane) }
      return .render(origin)
    }
    let fiber: Fiber = visit.isNew ? shelf.takeFiber(of: index) : visit.fiber
    if visit.isNew { render.walk.adopt(fiber, for: visit.fiber, log: &render.log) }
    if reuse == .render {
      return .diff(shelf.takeRender(of: index, into: render.scope.journal), fiber: fiber, origin)
    }
    if reuse == .suspension {
      return .suspend(shelf.takeSuspension(of: index, into: render.scope.journal), fiber: fiber)
    }
    shelf.takeSubtree(of: index, for: visit, into: &render)
    render.noteBoundaries()
    return .done
  }

  /// Looks among the children of the parent's earlier selves, from the latest back.
  private func match(_ visit: Visit, under parent: Draft.Origin?) -> (shelf: Shelf, index: Int)? {
    var next: Draft.Origin? = parent
    while let origin = next, let shelf = all.first(where: { $0.id == origin.shelf }) {
      if let index = shelf.matchChild(of: Int(origin.index), for: visit) { return (shelf, index) }
      next = shelf[Int(origin.index)].origin
    }
    return nil
  }

  #if CHECK_INVARIANTS
    func audit(_ census: inout Census) {
      for shelf in all { shelf.audit(&census) }
    }
  #endif
}
