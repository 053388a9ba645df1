/// Decides how long the garbage may take to free.
struct Sweeper {
  private static var itemsPerClockRead: Int { 32 }
  /// Turns in a row that may leave garbage behind before freeing takes as long as the work did.
  private static var patientTurns: Int { 16 }

  private let tree: FiberStore
  private let cascade: Cascade
  private let clock: SchedulerClock
  private var turnsWithGarbage: Int = 0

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
}
