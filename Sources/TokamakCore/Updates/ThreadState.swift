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
    /// That of the outermost transition whose body is running.
    var transition: TransitionID = .none
    var isBatching: Bool = false
    /// That of the root whose work this thread is doing.
    var cascade: Cascade?
    var batch: Batch?
    /// Batches for further roots, which few `withLane` calls reach.
    var otherBatches: [ObjectIdentifier: Batch] = [:]
    var afterBatch: [() -> Void] = []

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
  /// The lane for what must show at once, whatever the caller is in.
  var urgentLane: Lane { lane.isSliced ? .normal : lane }
  var isWorking: Bool { fields.value.cascade != nil }
  var isRendering: Bool { fields.value.cascade?.isRendering ?? false }

  func issue(_ update: Update, lane explicitLane: Lane?, to inbox: Inbox, isBatched: Bool = true) {
    update.lane = explicitLane ?? lane
    if update.lane == .transition, explicitLane == nil {
      update.transition = fields.value.transition
    }
    if let cascade = fields.value.cascade, cascade.inbox === inbox, !cascade.note(update) { return }
    if !fields.value.isBatching || !isBatched {
      inbox.post(UpdateList(update), lanes: Lanes(update.lane))
    } else if fields.value.addToBatch(update, for: inbox) {
      // The turn takes its place in the queue now, ahead of blocks queued later in the batch.
      inbox.requestTurn()
    }
  }

  /// The lanes of the updates that wait for the end of the thread's batch.
  var batchedLanes: Lanes {
    fields.value.otherBatches.values.reduce(fields.value.batch?.lanes ?? []) { $0.union($1.lanes) }
  }

  /// Runs `body` once the updates issued so far have reached their roots.
  func afterBatch(_ body: @escaping () -> Void) {
    if fields.value.isBatching { fields.value.afterBatch.append(body) } else { body() }
  }

  /// Makes the component that is rendering on this thread fail.
  ///
  /// - Returns: False if there is none.
  func failRender(with misuse: Misuse) -> Bool {
    fields.value.cascade?.renderPhase.failIfRendering(with: misuse) ?? false
  }

  /// Such a set matters only during the render that made the state.
  func noteSet(ofStateWithoutCell serial: UInt64) {
    fields.value.cascade?.renderPhase.noteSet(ofStateWithoutCell: serial)
  }

  /// Runs a root's work, unaffected by any `withLane` or other root's work around the call.
  func working<Result>(for root: Cascade, _ body: () throws -> Result) rethrows -> Result {
    if fields.value.isBatching { publishBatch() }
    let outer: (isBatching: Bool, cascade: Cascade?, transition: TransitionID) = (
      fields.value.isBatching, fields.value.cascade.take(), fields.value.transition
    )
    fields.value.isBatching = false
    fields.value.cascade = root
    fields.value.transition = .none
    defer {
      fields.value.isBatching = outer.isBatching
      fields.value.cascade = outer.cascade
      fields.value.transition = outer.transition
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
    return try inner == .transition ? issuingInTransition(body) : issuing(in: inner, body)
  }

  /// A transition inside another, or inside the render of one, is a part of that.
  private func issuingInTransition<Result>(_ body: () throws -> Result) rethrows -> Result {
    guard !lane.isOfOneTransition else { return try body() }
    let outer: TransitionID = fields.value.transition
    if outer == .none { fields.value.transition = TransitionID.ofCurrentAction.get() ?? .next() }
    defer { fields.value.transition = outer }
    return try issuing(in: .transition, body)
  }

  /// Posting can release values whose deinitialisers set state, so the batches are taken first.
  private func publishBatch() {
    if let first = fields.value.batch.take() {
      let others: [ObjectIdentifier: Batch] = fields.value.otherBatches
      fields.value.otherBatches = [:]
      first.inbox.post(first.updates, lanes: first.lanes)
      for other in others.values { other.inbox.post(other.updates, lanes: other.lanes) }
    }
    guard _slowPath(!fields.value.afterBatch.isEmpty) else { return }
    let due: [() -> Void] = fields.value.afterBatch
    fields.value.afterBatch = []
    for body in due { body() }
  }
}
