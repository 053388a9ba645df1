/// Runs `body` with its sets in `lane`. They reach their roots when it returns, so they commit
/// together, from whatever thread they come.
public func withLane<Result>(_ lane: Lane, _ body: () throws -> Result) rethrows -> Result {
  let thread: ThreadState = .current
  let outer: (lane: Lane, isBatching: Bool) = (thread.lane, thread.isBatching)
  (thread.lane, thread.isBatching) = (lane, true)
  defer {
    (thread.lane, thread.isBatching) = outer
    if !outer.isBatching { thread.publishBatch() }
  }
  return try body()
}

/// What a setter needs to know about the thread that calls it.
final class ThreadState {
  private struct Batch {
    let inbox: Inbox
    var updates: UpdateList = UpdateList()
    var lanes: Lanes = []
  }

  @exclusivity(unchecked) var lane: Lane = .normal
  @exclusivity(unchecked) fileprivate var isBatching: Bool = false
  /// The runtime of the root whose work this thread is doing.
  @exclusivity(unchecked) private var runtime: HookRuntime?
  @exclusivity(unchecked) private var batch: Batch?
  /// Batches for further roots, which few `withLane` calls reach.
  private var otherBatches: [ObjectIdentifier: Batch] = [:]

  func issue(_ update: Update, lane explicitLane: Lane?, to inbox: Inbox) {
    update.lane = explicitLane ?? lane
    if let runtime, runtime.inbox === inbox {
      if runtime.takeIfRendering(update) { return }
      update.isCascaded = true
      runtime.cascadedLanes.insert(Lanes(update.lane))
    }
    guard isBatching else { return inbox.post(UpdateList(update), lanes: Lanes(update.lane)) }

    func add(to batch: inout Batch) {
      // The turn takes its place in the queue now, ahead of blocks queued later in the batch.
      if batch.updates.isEmpty { inbox.requestTurn() }
      batch.updates.append(update)
      batch.lanes.insert(Lanes(update.lane))
    }
    if batch == nil { batch = Batch(inbox: inbox) }
    if batch!.inbox === inbox {
      add(to: &batch!)
    } else {
      add(to: &otherBatches[ObjectIdentifier(inbox), default: Batch(inbox: inbox)])
    }
  }

  /// Runs a root's work, unaffected by any `withLane` or other root's work around the call.
  @inline(__always)
  func working<Result>(for runtime: HookRuntime, _ body: () throws -> Result) rethrows -> Result {
    publishBatch()
    let outer: (Lane, Bool, HookRuntime?) = (lane, isBatching, self.runtime)
    (lane, isBatching, self.runtime) = (.normal, false, runtime)
    defer { (lane, isBatching, self.runtime) = outer }
    return try body()
  }

  /// Posting can release values whose deinitialisers set state, so the batches are taken first.
  fileprivate func publishBatch() {
    guard let first = batch.take() else { return }
    let others: [ObjectIdentifier: Batch] = otherBatches
    otherBatches = [:]
    first.inbox.post(first.updates, lanes: first.lanes)
    for other in others.values { other.inbox.post(other.updates, lanes: other.lanes) }
  }
}
