/// The updates that a root knows of and has not committed, and so which lanes have work.
///
///     inbox ──receive──▶ held ──admit, deliver──▶ on their cells ──finish──▶ committed, or parked
///
/// It alone writes `Fiber.pending`, and it alone puts updates from the inbox on cells. Invalidations go
/// to no cell: the next urgent render takes them.
struct UpdateQueue: ~Copyable {
  /// How long a transition may be kept waiting before it finishes unsliced, in nanoseconds.
  private static var expiry: Int64 { 5_000_000_000 }

  private let inbox: Inbox
  private let tree: FiberStore
  private let clock: SchedulerClock

  /// Kept from their cells until the next render begins, so that a paused render sees only what
  /// was issued before it started.
  private var held: UpdateList = UpdateList()
  private var heldLanes: Lanes = []
  /// When the first held update in an expiring lane was issued.
  private var heldSince: Int64?
  /// The lanes that held transitions will join. `Lane.transition` stands for a lane of their own.
  private var joinedLanes: Lanes = []
  /// For the cells of a render that has been set aside, until that commits.
  private var early: UpdateList = UpdateList()
  private var invalidations: UpdateList = UpdateList()

  /// Lanes whose updates are on their cells.
  private var queuedLanes: Lanes = []
  private var ages: LaneAges = LaneAges()
  /// By lane, one cell of each component with updates. The component may be freed meanwhile.
  private var dirty: [[WeakCell]] = Array(repeating: [], count: Lane.count)

  private var transitions: Transitions = Transitions()
  private(set) var waiting: WaitingLanes = WaitingLanes()
  /// Lanes with updates that the root's own work did not issue.
  private(set) var outsideLanes: Lanes = []
  /// Whether the idle lane has more than signals, with which hidden content is only tried again.
  private(set) var hasNewIdleWork: Bool = false

  init(inbox: Inbox, tree: FiberStore, clock: SchedulerClock) {
    self.inbox = inbox
    self.tree = tree
    self.clock = clock
  }

  /// The lanes that can render now.
  var lanes: Lanes {
    heldLanes.union(queuedLanes).subtracting(suspendedLanes)
      .union(invalidations.isEmpty ? Lanes(rawValue: 0) : Lanes(.immediate))
  }

  var suspendedLanes: Lanes { waiting.asleep }

  func expiredLanes(at now: Int64) -> Lanes {
    var expired: Lanes = []
    var candidates: Lanes = lanes.intersection(.expiring)
    while let lane = candidates.popMostUrgent() {
      guard let since = ages[lane] ?? heldSince else { continue }
      if now - since >= Self.expiry { expired.insert(Lanes(lane)) }
    }
    return expired
  }

  /// Empties the inbox.
  @inline(__always)
  mutating func receive() { if !inbox.waitingLanes.isEmpty { takeDelivery() } }

  private mutating func takeDelivery() {
    var delivery: Inbox.Delivery = inbox.takeDelivery()
    let asleep: Lanes = suspendedLanes
    var arrived: Lanes = []
    var transition: TransitionID = .none
    var joined: Lanes = []
    while let update = delivery.updates.popFirst() {
      if update.form == .invalidation {
        if downcast(update, to: Invalidation.self).isInput {
          outsideLanes.insert(Lanes(update.lane))
        }
        invalidations.append(update)
      } else if update.target == nil {
        waiting.wake(update.lane)
      } else if let cell = Cell(update.target, in: tree.arena) {
        arrived.insert(Lanes(update.lane))
        if !update.isCascaded { outsideLanes.insert(Lanes(update.lane)) }
        // What the lane's own render sets is no new cause, and `suspend` looks at it.
        if _slowPath(!waiting.isEmpty), asleep.has(update.lane) || !update.isCascaded {
          waiting.noteUpdate(at: cell.fiber, in: update.lane)
        }
        if _slowPath(update.transition != .none) {
          if update.transition != transition, transition != .none { noteJoining(joined) }
          joined = (update.transition == transition ? joined : []).union(lanes(tiedTo: update))
          transition = update.transition
        }
        held.append(update)
      } else {
        tree.garbage.add(update)
      }
    }
    heldLanes.formUnion(arrived)
    if _slowPath(transition != .none) { noteJoining(joined) }
    if _slowPath(!arrived.isDisjoint(with: .expiring)) { heldSince = heldSince ?? delivery.time }
    if !asleep.isEmpty { restartAges(ofThoseWokenAmong: asleep, at: delivery.time) }
  }

  /// Puts the held updates on their cells, and tells `body` whose those are. No render is under
  /// way.
  mutating func deliver(_ body: (Fiber) -> Void) {
    var delivered: Lanes = []
    while let update = held.popFirst() {
      guard let cell = Cell(update.target, in: tree.arena) else {
        tree.garbage.add(update)
        continue
      }
      guard !cell.isDraft else {
        early.append(update)
        continue
      }
      let fiber: Fiber = cell.fiber
      if update.isCascaded { fiber.pending.flags.insert(.cascaded) }
      if !fiber.pending.lanes.has(update.lane) {
        fiber.pending.lanes.insert(Lanes(update.lane))
        dirty[Int(update.lane.rank)].append(cell.weak)
      }
      delivered.insert(Lanes(update.lane))
      if _slowPath(update.lane == .idle), update.form != .signal { hasNewIdleWork = true }
      CellQueue(cell: cell, garbage: tree.garbage).append(update)
      body(fiber)
    }
    queuedLanes.formUnion(delivered)
    heldLanes = []
    if _slowPath(heldSince != nil) { ages.note(heldSince.take(), for: delivered) }
  }

  /// Call it after a commit, which may have mounted the cells that some updates came too early for.
  ///
  /// - Returns: The lanes of those.
  mutating func admitEarlyUpdates() -> Lanes { early.isEmpty ? Lanes(rawValue: 0) : admitEarly() }

  @inline(never)
  private mutating func admitEarly() -> Lanes {
    var (candidates, admitted): (UpdateList, UpdateList) = (early.take(), UpdateList())
    var lanes: Lanes = []
    while let update = candidates.popFirst() {
      guard let cell = Cell(update.target, in: tree.arena) else {
        tree.garbage.add(update)
        continue
      }
      if cell.isDraft {
        early.append(update)
      } else {
        lanes.insert(Lanes(update.lane))
        if update.lane.isSliced { heldSince = heldSince ?? clock.now }
        admitted.append(update)
      }
    }
    held = admitted.followed(by: held)
    heldLanes.formUnion(lanes)
    return lanes
  }

  /// For an urgent render, which always commits.
  mutating func takeInvalidation() -> Listener.Target? {
    invalidations.popFirst().map { downcast($0, to: Invalidation.self).take() }
  }

  /// Visits the readers of what the root's own work has written since the last urgent render.
  func forEachReaderOfOwnWrites(_ body: (Cell) -> Void) {
    invalidations.each { update in
      let invalidation: Invalidation = downcast(update, to: Invalidation.self)
      guard invalidation.isFromWork, invalidation.isInput,
        case .reader(let weak) = invalidation.subject, let cell = Cell(weak, in: tree.arena),
        !cell.isDraft
      else { return }
      body(cell)
    }
  }

  /// Visits each component with delivered updates in `lane`.
  func forEachDirtyFiber(in lane: Lane, _ body: (Fiber) -> Void) {
    for weak in dirty[Int(lane.rank)] {
      if let cell = Cell(weak, in: tree.arena) { body(cell.fiber) }
    }
  }

  /// Call it when each of the lane's components has been rendered or parked, or is to be deleted.
  mutating func finish(_ lane: Lane) {
    forEachDirtyFiber(in: lane) { fiber in
      fiber.pending.lanes.remove(Lanes(lane))
      if fiber.pending.lanes.isEmpty { fiber.pending.flags.remove(.cascaded) }
    }
    dirty[Int(lane.rank)].removeAll(keepingCapacity: true)
    queuedLanes.remove(Lanes(lane))
    if _slowPath(lane.isSliced) {
      ages.forget(lane)
      transitions.finish(lane)
      if lane == .idle { hasNewIdleWork = false }
    }
    outsideLanes = outsideLanes.intersection(lanes.union(suspendedLanes))
    if _slowPath(!waiting.isEmpty) { changeWaits { $0.finish(lane) } }
  }

  // MARK: Transitions

  /// Whether held updates have yet to be given the lane of their transition.
  var needsAdmission: Bool { !joinedLanes.isEmpty || !heldLanes.isDisjoint(with: .anyTransition) }

  /// Whether a paused render of `lane` is to make way for that. More updates of its own are no
  /// reason, or a stream of them would never let it commit.
  func needsAdmission(interrupting lane: Lane?) -> Bool {
    guard let lane, lane.isOfOneTransition else { return needsAdmission }
    return !joinedLanes.subtracting(Lanes(lane)).isEmpty
  }

  /// The lane to render first of those among `ready`.
  func first(among ready: Lanes) -> Lane? {
    guard let lane = ready.mostUrgent, _slowPath(lane.isOfOneTransition) else {
      return ready.mostUrgent
    }
    return transitions.oldest(among: ready) ?? lane
  }

  /// The lane among `allowed` that gets the next slice.
  mutating func takeSlice(among allowed: Lanes) -> Lane? {
    let ready: Lanes = lanes.intersection(allowed).subtracting(Lanes(.transition))
    return transitions.takeSlice(among: ready) ?? ready.mostUrgent
  }

  @inline(never)
  private func lanes(tiedTo update: Update) -> Lanes {
    var lanes: Lanes = []
    update.forEachTie { lanes.formUnion(transitions.lane(tiedTo: $0).map(Lanes.init) ?? []) }
    return lanes
  }

  private mutating func noteJoining(_ lanes: Lanes) {
    joinedLanes.formUnion(lanes.isEmpty ? Lanes(.transition) : lanes)
  }

  /// Gives the held transitions their lanes. No render is under way, and `deliver` comes next.
  ///
  /// - Parameters:
  ///   - kept: A lane that is about to render, and so must not be merged into another.
  ///   - body: Gets each component whose updates a merge has moved.
  @inline(never)
  mutating func admit(keeping kept: Lane?, _ body: (Fiber) -> Void) -> [Admission.Merge] {
    var updates: [Update] = []
    held.each { update in
      guard update.transition != .none || update.lane.priority == .transition,
        Cell(update.target, in: tree.arena)?.isDraft == false
      else { return }
      updates.append(update)
    }
    let admission: Admission = Admission(of: updates, into: &transitions, keeping: kept)
    joinedLanes = []
    for merge in admission.merges { move(from: merge.source, to: merge.target, body) }
    for update in admission.moved {
      if !update.isCascaded { outsideLanes.insert(Lanes(update.lane)) }
      heldSince = heldSince ?? clock.now
      guard !waiting.isEmpty, let cell = Cell(update.target, in: tree.arena) else { continue }
      changeWaits { $0.noteUpdate(at: cell.fiber, in: update.lane) }
    }
    return admission.merges
  }

  private mutating func move(from source: Lane, to target: Lane, _ body: (Fiber) -> Void) {
    let moved: [WeakCell] = dirty[Int(source.rank)]
    dirty[Int(source.rank)] = []
    for weak in moved {
      guard let fiber = Cell(weak, in: tree.arena)?.fiber else { continue }
      fiber.forEachCell {
        CellQueue(cell: $0, garbage: tree.garbage).move(from: source, to: target)
      }
      if !fiber.pending.lanes.has(target) { dirty[Int(target.rank)].append(weak) }
      fiber.pending.lanes = fiber.pending.lanes.subtracting(Lanes(source)).union(Lanes(target))
      changeWaits { $0.noteUpdate(at: fiber, in: target) }
      body(fiber)
    }
    if !suspendedLanes.has(source) { ages.note(ages[source], for: Lanes(target)) }
    ages.forget(source)
    waiting.forget(source)
    if queuedLanes.remove(Lanes(source)) != nil { queuedLanes.insert(Lanes(target)) }
    if outsideLanes.remove(Lanes(source)) != nil { outsideLanes.insert(Lanes(target)) }
  }

  // MARK: Waiting

  /// Keeps `lane` from rendering until it is worth another try.
  ///
  /// - Parameters:
  ///   - paths: The components that suspended, and their ancestors.
  ///   - dependencies: Those of these components.
  mutating func suspend(
    _ lane: Lane, for suspension: Suspension, blocking paths: Set<Fiber>,
    dependencies: [Dependency]
  ) -> Wait {
    receive()
    let tries: Tries = (try? waiting.conclude(lane)) ?? Tries()
    let wait: Wait = Wait(for: suspension, after: tries) { [inbox] in
      ThreadState.current.issue(Update(form: .signal), lane: lane, to: inbox)
    }
    if !dependencies.isEmpty {
      wait.watch(dependencies, through: Listener(.lane(lane), inbox: inbox))
    }
    let size: Int = max(suspension.sources.count, dirty[Int(lane.rank)].count)
    waiting.suspend(lane, for: wait, blocking: paths, patience: tries.batch(of: size))

    // These came while the render was under way, and it has not seen them.
    let (held, arena): (UpdateList, Arena) = (held, tree.arena)
    changeWaits { waiting in
      held.each { update in
        guard update.lane == lane, let cell = Cell(update.target, in: arena) else { return }
        if update.isCascaded {
          waiting.noteOwnUpdate(at: cell.fiber, in: lane)
        } else {
          waiting.noteUpdate(at: cell.fiber, in: lane)
        }
      }
    }
    return wait
  }

  /// Lets the waiting lanes know of an invalidation or a commit.
  @inline(never)
  mutating func changeWaits(_ body: (inout WaitingLanes) -> Void) {
    let asleep: Lanes = suspendedLanes
    body(&waiting)
    restartAges(ofThoseWokenAmong: asleep, at: nil)
  }

  /// Time in which a lane could not have committed does not count towards its expiry.
  private mutating func restartAges(ofThoseWokenAmong asleep: Lanes, at time: Int64?) {
    var woken: Lanes = asleep.subtracting(suspendedLanes).intersection(.expiring)
    while let lane = woken.popMostUrgent() {
      ages.forget(lane)
      ages.note(time ?? clock.now, for: Lanes(lane))
    }
  }

  /// Remembers that a render of `lane` had work at or below `fiber`, in content that suspended.
  /// That work has no lane until the content is tried again, so the root does not spin. Its
  /// updates then apply in whichever render reaches them.
  func park(_ fiber: Fiber, hasOwnWork: Bool, in lane: Lane) {
    fiber.pending.flags.insert(.leadsToParked)
    guard hasOwnWork else { return }
    fiber.pending.flags.insert(.parked)
    fiber.forEachCell { CellQueue(cell: $0, garbage: tree.garbage).park(lane) }
  }

  func unpark(_ fiber: Fiber) { fiber.pending.flags.subtract(.parked.union(.leadsToParked)) }

  mutating func releaseSpareMemory() {
    for rank in dirty.indices { dirty[rank].releaseSpareMemory() }
  }

  /// Drops all that is pending, for a root that is torn down.
  mutating func discardAll() {
    tree.garbage.add(held.take().followed(by: early.take()).followed(by: invalidations.take()))
    heldLanes = []
    queuedLanes = []
    (waiting, transitions, joinedLanes) = (WaitingLanes(), Transitions(), [])
  }

  #if CHECK_INVARIANTS
    /// - Parameter components: Those of the committed tree.
    func audit(_ census: inout Census, components: [Fiber]) {
      var heldInFact: Lanes = []
      held.each { heldInFact.insert(Lanes($0.lane)) }
      census.require(heldInFact == heldLanes, else: "the held lanes are not those of the updates")

      census.require(
        transitions.lanes == queuedLanes.intersection(.transitions),
        else: "the transitions under way are not those that have updates")

      var all: Lanes = .all
      while let lane = all.popMostUrgent() {
        var listed: [BlockID] = []
        forEachDirtyFiber(in: lane) { listed.append($0.block) }
        let flagged: [BlockID] = components.filter { $0.pending.lanes.has(lane) }.map(\.block)
        census.require(
          listed.count == flagged.count && Set(listed) == Set(flagged),
          else: "the components listed for \(lane) are not those that have the lane")
        census.require(
          listed.isEmpty || queuedLanes.has(lane), else: "\(lane) has updates, and is not pending")
      }
    }
  #endif
}
