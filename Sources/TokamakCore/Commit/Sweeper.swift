/// Decides how long the garbage may take to free, and when spare memory goes back to the system.
struct Sweeper {
  private struct Trim {
    let start: Int64
    let usedBytes: Int
    /// Bounds it, or a root that keeps freeing blocks meanwhile could keep it going for ever.
    var bytesLeft: Int
    var isDone: Bool = false
  }

  private static var itemsPerClockRead: Int { 32 }
  /// Turns in a row that may leave garbage behind before freeing takes as long as the work did.
  private static var patientTurns: Int { 16 }
  /// Spare bytes in the arena that are not worth a trim. 10,000 table rows take 3 MB.
  private static var spareFloor: Int { 4 << 20 }
  /// A root that fills and empties again this soon after a trim, in nanoseconds, is likely to go on
  /// doing so. It keeps up to `spareCeiling` until its first turn after that time.
  private static var trimInterval: Int64 { 10_000_000_000 }
  private static var spareCeiling: Int { 32 << 20 }
  /// A root that uses this much less than at its last trim is shrinking, and not going in cycles.
  /// It is little, as the blocks that kept chunks from that trim may be few.
  private static var shrinkage: Int { 16 << 10 }

  private let tree: FiberStore
  private let cascade: Cascade
  private let clock: SchedulerClock
  private var turnsWithGarbage: Int = 0
  private var lastTrim: Trim?

  init(tree: FiberStore, cascade: Cascade, clock: SchedulerClock) {
    self.tree = tree
    self.cascade = cascade
    self.clock = clock
  }

  /// Frees garbage for the rest of a turn's slice.
  ///
  /// - Returns: Whether all is freed.
  mutating func sweepInTurn(startedAt start: Int64, timeSlice: Int64) -> Bool {
    var deadline: Int64 = start + timeSlice
    // Otherwise a steady stream of urgent work could make garbage faster than it is freed.
    let isOverdue: Bool = turnsWithGarbage > Self.patientTurns
    if isOverdue {
      let now: Int64 = clock.now
      deadline = now + max(timeSlice, 2 * (now - start))
    }
    sweep(until: deadline, yieldsToUpdates: !isOverdue)
    turnsWithGarbage = tree.garbage.isEmpty ? 0 : turnsWithGarbage + 1
    return turnsWithGarbage == 0
  }

  func sweep(until deadline: Int64?, yieldsToUpdates: Bool = true) {
    var freed: Int = 0
    while tree.freeOneItem() {
      freed &+= 1
      guard let deadline, freed % Self.itemsPerClockRead == 0 else { continue }
      if clock.now >= deadline { return }
      if yieldsToUpdates, !cascade.outsideLanes.isDisjoint(with: .urgent) { return }
    }
  }

  // MARK: Spare memory

  /// Whether the root should have a turn for `trim(until:)` when it has no other work.
  var needsTrim: Bool {
    lastTrim?.isDone == false || (tree.arena.heldBytes > Self.spareFloor && isTrimDue)
  }

  private var isTrimDue: Bool {
    let usage: Arena.Usage = tree.arena.usage
    guard usage.loose > 0, usage.loose + usage.sorted > Self.spareFloor else { return false }
    guard let lastTrim else { return true }
    return usage.loose > Self.spareCeiling || usage.used + Self.shrinkage < lastTrim.usedBytes
      || clock.now - lastTrim.start >= Self.trimInterval
  }

  /// Gives memory back until the deadline, or until an update comes.
  ///
  /// - Returns: Whether a trim has just ended. The parts should then release their spare memory
  ///   too: their buffers grew with the tree that is gone.
  mutating func trim(until deadline: Int64) -> Bool {
    guard needsTrim else { return false }
    if lastTrim?.isDone != false {
      let usage: Arena.Usage = tree.arena.usage
      lastTrim = Trim(start: clock.now, usedBytes: usage.used, bytesLeft: 2 * usage.loose)
    }
    while trimArena() { if mustYield(at: deadline) { return false } }
    while tree.packFreeHostIDs() { if mustYield(at: deadline) { return false } }
    lastTrim?.isDone = true
    return true
  }

  private func mustYield(at deadline: Int64) -> Bool {
    clock.now >= deadline || !cascade.inbox.waitingLanes.isEmpty
  }

  /// - Returns: False if there was nothing left to do.
  private mutating func trimArena() -> Bool {
    let loose: Int = tree.arena.usage.loose
    guard loose > 0, let bytesLeft = lastTrim?.bytesLeft, bytesLeft > 0 else { return false }
    tree.arena.trim()
    let sorted: Int = loose - tree.arena.usage.loose
    lastTrim?.bytesLeft = bytesLeft - sorted
    return true
  }
}
