// From the inbox to the cells.

/// The updates that the engine knows of and has not committed.
struct PendingWork: ~Copyable {
  /// Received, but kept from their cells until the next render begins, so that a paused render
  /// sees only what was issued before it started.
  fileprivate var held: UpdateList = UpdateList()
  fileprivate var heldLanes: Lanes = []
  fileprivate var heldAges: LaneAges = LaneAges()

  /// Lanes whose updates are on their cells.
  fileprivate var queuedLanes: Lanes = []
  fileprivate var queuedAges: LaneAges = LaneAges()
  /// The components with updates, by lane. One that has been freed no longer has the lane's bit.
  fileprivate var dirty: [[Fiber]] = Array(repeating: [], count: Lane.count)

  /// Lanes whose render waits for a resource, until that comes or anything else happens.
  var suspended: Lanes = []
  /// Keeps the engine on the list of the resource that each suspended lane waits for.
  var waits: [Lane: Wait] = [:]

  var lanes: Lanes { heldLanes.union(queuedLanes).subtracting(suspended) }

  func since(_ lane: Lane) -> Int64? { queuedAges[lane] ?? heldAges[lane] }

  mutating func discardAll(into garbage: inout UpdateList) {
    garbage.append(contentsOf: held.take())
    heldLanes = []
    queuedLanes = []
    waits = [:]
  }
}

extension Engine {
  func receiveUpdates() {
    guard !runtime.inbox.waitingLanes.isEmpty else { return }
    var delivery: Inbox.Delivery = runtime.inbox.takeDelivery()
    var lanes: Lanes = []
    while let update = delivery.updates.popFirst() {
      if update.cell == nil {
        pending.suspended.remove(Lanes(update.lane))
      } else if update.isObsolete {
        runtime.garbage.updates.append(update)
      } else {
        lanes.insert(Lanes(update.lane))
        // A suspended render's own sets must not wake it, or it would repeat them for ever.
        if !update.isCascaded { pending.suspended.remove(Lanes(update.lane)) }
        pending.held.append(update)
      }
    }
    pending.heldLanes.formUnion(lanes)
    pending.heldAges.merge(delivery.ages, for: lanes)
  }

  /// Puts the held updates on their cells. No render is under way, so live cells are committed.
  func queueHeldUpdates() {
    var lanes: Lanes = []
    while let update = pending.held.popFirst() {
      guard let cell = update.cell, cell.serial == update.serial else {
        runtime.garbage.updates.append(update)
        continue
      }
      let fiber: Fiber = cell.fiber
      if update.isCascaded { fiber.flags.insert(.cascaded) }
      if !fiber.lanes.has(update.lane) {
        fiber.lanes.insert(Lanes(update.lane))
        pending.dirty[Int(update.lane.rank)].append(fiber)
      }
      lanes.insert(Lanes(update.lane))
      cell.updates.append(update)
    }
    pending.queuedLanes.formUnion(lanes)
    pending.queuedAges.merge(pending.heldAges, for: lanes)
    pending.heldLanes = []
    pending.heldAges = LaneAges()
  }

  /// Marks the way to each component with updates in `lane`.
  func markDirtyFibers(in lane: Lane) {
    for fiber in pending.dirty[Int(lane.rank)] where fiber.lanes.has(lane) {
      marks.add(fiber, reason: .updated)
    }
  }

  /// Each of the lane's components has now been rendered, parked or deleted.
  func finishLane(_ lane: Lane) {
    for fiber in pending.dirty[Int(lane.rank)] where fiber.lanes.has(lane) {
      fiber.lanes.remove(Lanes(lane))
      if fiber.lanes.isEmpty { fiber.flags.remove(.cascaded) }
    }
    pending.dirty[Int(lane.rank)].removeAll(keepingCapacity: true)
    pending.queuedLanes.remove(Lanes(lane))
    pending.queuedAges[lane] = nil
    runtime.releaseKeptMemos(of: Lanes(lane))
    // The commit may have removed or changed whatever a suspended lane was waiting in.
    pending.suspended = []
    if !pending.waits.isEmpty { pending.waits = [:] }
  }
}
