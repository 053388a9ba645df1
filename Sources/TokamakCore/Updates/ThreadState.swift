/// Runs `body` with its sets in `lane`. They reach their roots when it returns, so they commit
/// together, from whatever thread they come.
public func withLane<Result>(_ lane: Lane, _ body: () throws -> Result) rethrows -> Result {
  try ThreadState.current.batching(in: lane, body)
}

/// What a setter needs to know about the thread that calls it.
final class ThreadState {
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

  private static let states: ThreadLocal<ThreadState> = ThreadLocal()

  static var current: ThreadState { states.value(default: ThreadState.init) }

  private(set) var lane: Lane = .normal
  private var isBatching: Bool = false
  /// That of the root whose work this thread is doing.
  private var cascade: Cascade?
  private var batch: Batch?
  /// Batches for further roots, which few `withLane` calls reach.
  private var otherBatches: [ObjectIdentifier: Batch] = [:]

  func issue(_ update: Update, lane explicitLane: Lane?, to inbox: Inbox) {
    update.lane = explicitLane ?? lane
    if let cascade, cascade.inbox === inbox, !cascade.note(update) { return }
    guard isBatching else { return inbox.post(UpdateList(update), lanes: Lanes(update.lane)) }

    if batch == nil { batch = Batch(inbox: inbox) }
    let isFirst: Bool =
      batch!.inbox === inbox
      ? batch!.add(update)
      : otherBatches[ObjectIdentifier(inbox), default: Batch(inbox: inbox)].add(update)
    // The turn takes its place in the queue now, ahead of blocks queued later in the batch.
    if isFirst { inbox.requestTurn() }
  }

  /// Runs a root's work, unaffected by any `withLane` or other root's work around the call.
  func working<Result>(for root: Cascade, _ body: () throws -> Result) rethrows -> Result {
    if batch != nil { publishBatch() }
    let outer: (Lane, Bool, Cascade?) = (lane, isBatching, cascade)
    (lane, isBatching, cascade) = (.normal, false, root)
    defer { (lane, isBatching, cascade) = outer }
    return try body()
  }

  /// Runs a part of a root's work with its sets in `inner`.
  func issuing<Result>(in inner: Lane, _ body: () throws -> Result) rethrows -> Result {
    let outer: Lane = lane
    lane = inner
    defer { lane = outer }
    return try body()
  }

  fileprivate func batching<Result>(in inner: Lane, _ body: () throws -> Result) rethrows -> Result
  {
    let wasBatching: Bool = isBatching
    isBatching = true
    defer {
      isBatching = wasBatching
      if !wasBatching { publishBatch() }
    }
    return try issuing(in: inner, body)
  }

  /// Posting can release values whose deinitialisers set state, so the batches are taken first.
  private func publishBatch() {
    guard let first = batch.take() else { return }
    let others: [ObjectIdentifier: Batch] = otherBatches
    otherBatches = [:]
    first.inbox.post(first.updates, lanes: first.lanes)
    for other in others.values { other.inbox.post(other.updates, lanes: other.lanes) }
  }
}
