/// Runs `body` with its sets in `lane`. They reach their roots when it returns, so they commit
/// together, from whatever thread they come.
public func withLane<Result>(_ lane: Lane, _ body: () throws -> Result) rethrows -> Result {
  try ThreadState.current.batching(in: lane, body)
}

/// What a setter needs to know about the thread that calls it.
struct ThreadState {
  private struct Batch {
    let inbox: Inbox
    var updates: UpdateList = UpdateList()
    var lanes: Lanes = []

    /// - Returns: Whether it is the first.
    mutating func add(_ update: Update) -> Bool {
      defer { updates.append(update) }
      lanes.insert(Lanes(update.lane))
      return updates.isEmpty
    }
  }

  private struct Fields {
    var lane: Lane = .normal
    var isBatching: Bool = false
    /// That of the root whose work this thread is doing.
    var cascade: Cascade?
    var batch: Batch?
    /// Batches for further roots, which few `withLane` calls reach.
    var otherBatches: [ObjectIdentifier: Batch] = [:]

    /// - Returns: Whether it is the first update for that inbox.
    mutating func addToBatch(_ update: Update, for inbox: Inbox) -> Bool {
      if batch == nil { batch = Batch(inbox: inbox) }
      if batch!.inbox === inbox { return batch!.add(update) }
      return otherBatches[ObjectIdentifier(inbox), default: Batch(inbox: inbox)].add(update)
    }
  }

  private static let threads: ThreadLocal<Fields> = ThreadLocal()

  static var current: ThreadState { ThreadState(fields: threads.state { Fields() }) }

  private let fields: Shared<Fields>

  var lane: Lane { fields.value.lane }
  var isWorking: Bool { fields.value.cascade != nil }
  var isRendering: Bool { fields.value.cascade?.isRendering ?? false }

  func issue(_ update: Update, lane explicitLane: Lane?, to inbox: Inbox, isBatched: Bool = true) {
    update.lane = explicitLane ?? lane
    if let cascade = fields.value.cascade, cascade.inbox === inbox, !cascade.note(update) { return }
    if !fields.value.isBatching || !isBatched {
      inbox.post(UpdateList(update), lanes: Lanes(update.lane))
    } else if fields.value.addToBatch(update, for: inbox) {
      // The turn takes its place in the queue now, ahead of blocks queued later in the batch.
      inbox.requestTurn()
    }
  }

  /// Such a set matters only during the render that made the state.
  func noteSet(ofStateWithoutCell serial: UInt64) {
    fields.value.cascade?.renderPhase.noteSet(ofStateWithoutCell: serial)
  }

  /// Runs a root's work, unaffected by any `withLane` or other root's work around the call.
  func working<Result>(for root: Cascade, _ body: () throws -> Result) rethrows -> Result {
    if fields.value.isBatching { publishBatch() }
    let outer: (isBatching: Bool, cascade: Cascade?) = (
      fields.value.isBatching, fields.value.cascade.take()
    )
    fields.value.isBatching = false
    fields.value.cascade = root
    defer {
      fields.value.isBatching = outer.isBatching
      fields.value.cascade = outer.cascade
    }
    return try issuing(in: .normal, body)
  }

  /// Runs a part of a root's work with its sets in `inner`.
  func issuing<Result>(in inner: Lane, _ body: () throws -> Result) rethrows -> Result {
    let outer: Lane = lane
    fields.value.lane = inner
    defer { fields.value.lane = outer }
    return try body()
  }

  fileprivate func batching<Result>(in inner: Lane, _ body: () throws -> Result) rethrows -> Result
  {
    let wasBatching: Bool = fields.value.isBatching
    fields.value.isBatching = true
    defer {
      fields.value.isBatching = wasBatching
      if !wasBatching { publishBatch() }
    }
    return try issuing(in: inner, body)
  }

  /// Posting can release values whose deinitialisers set state, so the batches are taken first.
  private func publishBatch() {
    guard let first = fields.value.batch.take() else { return }
    let others: [ObjectIdentifier: Batch] = fields.value.otherBatches
    fields.value.otherBatches = [:]
    first.inbox.post(first.updates, lanes: first.lanes)
    for other in others.values { other.inbox.post(other.updates, lanes: other.lanes) }
  }
}
