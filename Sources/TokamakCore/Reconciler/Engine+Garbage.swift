extension Engine {
  private static var itemsPerClockRead: Int { 32 }
  /// Turns in a row that may leave garbage behind before freeing takes as long as the work did.
  private static var patientTurns: Int { 16 }

  /// Frees garbage for the rest of a turn's slice.
  ///
  /// - Returns: Whether all is freed.
  func collectGarbageInTurn(startedAt start: Int64) -> Bool {
    var deadline: Int64 = start + timeSlice
    // Otherwise a steady stream of urgent work could make garbage faster than it is freed.
    let isOverdue: Bool = requests.turnsWithGarbage > Self.patientTurns
    if isOverdue {
      let now: Int64 = clock.now
      deadline = now + max(timeSlice, 2 * (now - start))
    }
    let isClean: Bool = collectGarbage(until: deadline, yieldsToUpdates: !isOverdue)
    requests.turnsWithGarbage = isClean ? 0 : requests.turnsWithGarbage + 1
    return isClean
  }

  /// - Returns: Whether all is freed.
  func collectGarbage(until deadline: Int64?, yieldsToUpdates: Bool = true) -> Bool {
    var freed: Int = 0
    while runtime.freeOneItem() || freeOneFiber() {
      freed &+= 1
      guard let deadline, freed % Self.itemsPerClockRead == 0 else { continue }
      let arrived: Lanes = runtime.inbox.waitingLanes.subtracting(runtime.cascadedLanes)
      if clock.now >= deadline || (yieldsToUpdates && !arrived.isDisjoint(with: .urgent)) {
        return runtime.garbage.isEmpty
      }
    }
    return true
  }

  /// Frees one fiber that no commit has seen, and leaves what it holds for later steps.
  private func freeOneFiber() -> Bool {
    guard let fiber = runtime.garbage.fibers.popLast() else { return false }
    if fiber.kind == .host {
      fiber.packedHosts?.forEachFromLast { hosts.giveBack($0) }
      hosts.giveBack(fiber.host)
    } else if fiber.kind.renders, let first = fiber.firstCell {
      runtime.garbage.cells.append(first)
    }
    discardChildren(of: fiber)
    fiber.free(in: arena)
    return true
  }

  /// Makes garbage of the children and the output of a fiber that no commit has seen.
  func discardChildren(of fiber: Fiber) {
    let children: ChildList = fiber.children
    if fiber.kind.renders, children.count > 0 { runtime.garbage.outputs.append(fiber.childNodes) }
    for index in 0..<children.count {
      if let child = children[index] { runtime.garbage.fibers.append(child) }
    }
  }
}
