/// The updates that a root knows of and has not committed, and so which lanes have work.
///
///     inbox ──receive──▶ held ──deliver──▶ on their cells ──finish──▶ committed, or parked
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
  private var heldAges: LaneAges = LaneAges()
  /// For the cells of a render that has been set aside, until that commits.
  private var early: UpdateList = UpdateList()
  private var invalidations: UpdateList = UpdateList()

  /// Lanes whose updates are on their cells.
  private var queuedLanes: Lanes = []
  private var queuedAges: LaneAges = LaneAges()
  /// By lane, one cell of each component with updates. The component may be freed meanwhile.
  private var dirty: [[WeakCell]] = Array(repeating: [], count: Lane.count)

  private(set) var waiting: WaitingLanes = WaitingLanes()
  /// Lanes with updates that the root's own work did not issue.
  private(set) var outsideLanes: Lanes = []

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
      guard let since = queuedAges[lane] ?? heldAges[lane] else { continue }
      if now - since >= Self.expiry { expired.insert(Lanes(lane)) }
    }
    return expired
  }

  /// Empties the inbox.
  mutating func receive() {
    guard !inbox.waitingLanes.isEmpty else { return }
    var delivery: Inbox.Delivery = inbox.takeDelivery()
    let asleep: Lanes = suspendedLanes
    var arrived: Lanes = []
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
        held.append(update)
      } else {
        tree.garbage.add(update)
      }
    }
    heldLanes.formUnion(arrived)
    heldAges.merge(delivery.ages, for: arrived)
    if !asleep.isEmpty { restartAges(ofThoseWokenAmong: asleep, at: delivery.ages) }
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
      CellQueue(cell: cell, garbage: tree.garbage).append(update)
      body(fiber)
    }
    queuedLanes.formUnion(delivered)
    queuedAges.merge(heldAges, for: delivered)
    heldLanes = []
    heldAges = LaneAges()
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
        heldAges[update.lane] = heldAges[update.lane] ?? clock.now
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
    queuedAges[lane] = nil
    outsideLanes = outsideLanes.intersection(lanes.union(suspendedLanes))
    if _slowPath(!waiting.isEmpty) { changeWaits { $0.finish(lane) } }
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
    restartAges(ofThoseWokenAmong: asleep, at: LaneAges())
  }

  /// Time in which a lane could not have committed does not count towards its expiry.
  private mutating func restartAges(ofThoseWokenAmong asleep: Lanes, at times: LaneAges) {
    var woken: Lanes = asleep.subtracting(suspendedLanes).intersection(.expiring)
    while let lane = woken.popMostUrgent() {
      queuedAges[lane] = times[lane] ?? clock.now
      heldAges[lane] = nil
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
    waiting = WaitingLanes()
  }

  #if CHECK_INVARIANTS
    /// - Parameter components: Those of the committed tree.
    func audit(_ census: inout Census, components: [Fiber]) {
      var heldInFact: Lanes = []
      held.each { heldInFact.insert(Lanes($0.lane)) }
      census.require(heldInFact == heldLanes, else: "the held lanes are not those of the updates")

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
