/// The updates that a root knows of and has not committed, and so which lanes have work.
///
///     inbox ──receive──▶ held ──deliver──▶ on their cells ──finish──▶ committed, or parked
///
/// It alone writes `Fiber.pending`, and it alone puts updates from the inbox on cells.
struct UpdateQueue: ~Copyable {
  /// How long a transition may be kept waiting before it finishes unsliced, in nanoseconds.
  private static var expiry: Int64 { 5_000_000_000 }

  private let inbox: Inbox
  private let tree: FiberStore

  /// Kept from their cells until the next render begins, so that a paused render sees only what
  /// was issued before it started.
  private var held: UpdateList = UpdateList()
  private var heldLanes: Lanes = []
  private var heldAges: LaneAges = LaneAges()

  /// Lanes whose updates are on their cells.
  private var queuedLanes: Lanes = []
  private var queuedAges: LaneAges = LaneAges()
  /// By lane, one cell of each component with updates. The component may be freed meanwhile.
  private var dirty: [[WeakCell]] = Array(repeating: [], count: Lane.count)

  /// Lanes whose render waits for a resource, until that comes or anything else happens.
  private(set) var suspendedLanes: Lanes = []
  /// Keeps the root on the list of the resource that each suspended lane waits for.
  private var waits: [Lane: Wait] = [:]

  init(inbox: Inbox, tree: FiberStore) {
    self.inbox = inbox
    self.tree = tree
  }

  /// The lanes that can render now.
  var lanes: Lanes { heldLanes.union(queuedLanes).subtracting(suspendedLanes) }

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
    var arrived: Lanes = []
    while let update = delivery.updates.popFirst() {
      if update.target == nil {
        suspendedLanes.remove(Lanes(update.lane))
      } else if update.isObsolete(in: tree.arena) {
        tree.garbage.add(update)
      } else {
        arrived.insert(Lanes(update.lane))
        // A suspended render's own sets must not wake it, or it would repeat them for ever.
        if !update.isCascaded { suspendedLanes.remove(Lanes(update.lane)) }
        held.append(update)
      }
    }
    heldLanes.formUnion(arrived)
    heldAges.merge(delivery.ages, for: arrived)
  }

  /// Puts the held updates on their cells. No render is under way, so live cells are committed.
  mutating func deliver() {
    var delivered: Lanes = []
    while let update = held.popFirst() {
      guard let cell = Cell(update.target, in: tree.arena) else {
        tree.garbage.add(update)
        continue
      }
      let fiber: Fiber = cell.fiber
      if update.isCascaded { fiber.pending.flags.insert(.cascaded) }
      if !fiber.pending.lanes.has(update.lane) {
        fiber.pending.lanes.insert(Lanes(update.lane))
        dirty[Int(update.lane.rank)].append(cell.weak)
      }
      delivered.insert(Lanes(update.lane))
      cell.updates.append(update)
    }
    queuedLanes.formUnion(delivered)
    queuedAges.merge(heldAges, for: delivered)
    heldLanes = []
    heldAges = LaneAges()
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
    // The commit may have removed or changed whatever a suspended lane was waiting in.
    suspendedLanes = []
    if !waits.isEmpty { waits = [:] }
  }

  /// Keeps `lane` from rendering until the suspension ends, or anything else happens.
  mutating func suspend(_ lane: Lane, until suspension: Suspension) throws {
    waits[lane] = try Wait(for: suspension, after: waits[lane]) { [inbox] in
      ThreadState.current.issue(Update(form: .signal), lane: lane, to: inbox)
    }
    suspendedLanes.insert(Lanes(lane))
  }

  /// Remembers that a render of `lane` had work at or below `fiber`, in content that suspended.
  /// That work has no lane until the content is tried again, so the root does not spin. Its
  /// updates then apply in whichever render reaches them.
  func park(_ fiber: Fiber, hasOwnWork: Bool, in lane: Lane) {
    fiber.pending.flags.insert(.leadsToParked)
    guard hasOwnWork else { return }
    fiber.pending.flags.insert(.parked)
    fiber.forEachCell { cell in
      cell.updates.each { if $0.status == .pending, $0.lane == lane { $0.status = .parked } }
    }
  }

  func unpark(_ fiber: Fiber) { fiber.pending.flags.subtract(.parked.union(.leadsToParked)) }

  /// Drops all that is pending, for a root that is torn down.
  mutating func discardAll() {
    tree.garbage.add(held.take())
    heldLanes = []
    queuedLanes = []
    waits = [:]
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
        census.require(
          suspendedLanes.has(lane) ? waits[lane] != nil : true, else: "nothing will wake \(lane)")
      }
    }
  #endif
}
