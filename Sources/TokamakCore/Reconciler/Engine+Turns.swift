// What runs when: scheduler turns, `flush`, `unmount` and teardown.

/// Calls that wait for the work under way to end, and what that work has to report.
struct Requests {
  var isWorking: Bool = false
  var flush: Bool = false
  var unmount: Bool = false
  var teardown: Bool = false
  var isTornDown: Bool = false
  var uncaughtErrors: [any Error] = []
  /// Turns in a row whose effects issued updates.
  var cascadingTurns: Int = 0
  var turnsWithGarbage: Int = 0
}

extension Engine {
  /// How long a transition may be kept waiting before it finishes unsliced, in nanoseconds.
  private static var expiry: Int64 { 5_000_000_000 }

  func takeTurn() {
    _ = work(turn: runTurn)
  }

  func flush() throws {
    let error: (any Error)? = work(keepingFirstError: true, request: { $0.flush = true })
    if let error { throw error }
  }

  func unmount() {
    _ = work(request: { $0.unmount = true })
  }

  func rootWasDropped() {
    // The root is gone, so nothing but this closure and queued turns can reach the engine.
    nonisolated(unsafe) let engine: Engine = self
    let tearDown: @Sendable () -> Void = {
      _ = engine.work(request: { ($0.unmount, $0.teardown) = (true, true) })
    }
    if scheduler.isCurrent == true { tearDown() } else { scheduler.enqueue(tearDown) }
  }

  /// The way in for all work. A call from inside the work only leaves its request.
  @inline(__always)
  private func work(
    keepingFirstError: Bool = false, request: (inout Requests) -> Void = { _ in },
    turn: () -> Void = {}
  ) -> (any Error)? {
    var errors: [any Error] = lock.withLock {
      guard !requests.isTornDown else { return [] }
      request(&requests)
      guard !requests.isWorking else { return [] }
      requests.isWorking = true
      ThreadState.current.working(for: runtime) {
        turn()
        serveRequests()
      }
      requests.isWorking = false
      if !pending.lanes.isEmpty || !runtime.garbage.isEmpty { runtime.inbox.requestTurn() }
      defer { requests.uncaughtErrors = [] }
      return requests.uncaughtErrors
    }
    let kept: (any Error)? = keepingFirstError && !errors.isEmpty ? errors.removeFirst() : nil
    for error in errors { onError(error) }
    return kept
  }

  private func serveRequests() {
    while requests.flush || requests.unmount {
      if requests.unmount { render(Null.node(), lane: .immediate) }
      requests.unmount = false
      finishAllWork()
      requests.flush = false
    }
    if requests.teardown { tearDown() }
  }

  /// Finishes the urgent lanes that are pending now, or else does one slice of other work.
  /// Updates that arrive meanwhile have a later turn, so no flood keeps the scheduler here.
  private func runTurn() {
    let start: Int64 = clock.now
    runtime.cascadedLanes = []
    receiveUpdates()
    var owed: Lanes = pending.lanes.intersection(.urgent).union(expiredLanes(at: start))
    let finishesLanes: Bool = !owed.isEmpty
    while let lane = owed.popMostUrgent() {
      var overtaking: Lanes = pending.lanes.intersection(.urgent)
        .intersection(.moreUrgent(than: lane))
      while let other = overtaking.popMostUrgent() { perform(other) }
      if pending.lanes.has(lane) { perform(lane) }
    }

    // Garbage goes ahead of sliced work, whose fibers then reuse its memory.
    let deadline: Int64 = start + timeSlice
    let isClean: Bool = collectGarbageInTurn(startedAt: start)
    if isClean, !finishesLanes, let lane = pending.lanes.mostUrgent {
      perform(lane, until: deadline)
      if attempt == nil { _ = collectGarbage(until: deadline) }
    }

    if !runtime.cascadedLanes.isEmpty {
      requests.cascadingTurns += 1
    } else if attempt == nil, finishesLanes || pending.lanes.isEmpty {
      requests.cascadingTurns = 0
    }
  }

  private func expiredLanes(at now: Int64) -> Lanes {
    var expired: Lanes = []
    var candidates: Lanes = pending.lanes.intersection(.expiring)
    while let lane = candidates.popMostUrgent() {
      if let since = pending.since(lane), now - since >= Self.expiry { expired.insert(Lanes(lane)) }
    }
    return expired
  }

  /// Finishes what is pending now and what that causes, but not what other threads keep adding.
  private func finishAllWork() {
    receiveUpdates()
    var owed: Lanes = pending.lanes
    var renders: Int = 0
    var refusals: Int = 0
    while !requests.unmount {
      runtime.cascadedLanes = []
      if let lane = owed.intersection(pending.lanes).mostUrgent {
        // A paused render has not seen the updates that came after it began.
        if attempt?.lane != lane { owed.remove(Lanes(lane)) }
        let waiting: Lanes = pending.suspended
        renders += 1
        if renders > Limits.cascadingCommits {
          refusals += 1
          renders = 0
          perform(lane, refusing: Refusal(misuse: .tooManyCommits, count: refusals))
        } else {
          perform(lane)
        }
        owed.formUnion(waiting)
      } else if runtime.garbage.isEmpty {
        break
      }
      _ = collectGarbage(until: nil)
      receiveUpdates()
      owed.formUnion(runtime.cascadedLanes)
    }
  }

  /// Renders and commits `lane`, and then whatever that commit's layout effects set.
  private func perform(_ lane: Lane, until deadline: Int64? = nil, refusing: Refusal? = nil) {
    guard render(lane, until: deadline, refusing: refusing) else { return }
    var nested: Int = 0
    var refusals: Int = 0
    while commit(), !requests.unmount, pending.lanes.has(.immediate) {
      nested += 1
      var refusal: Refusal?
      if nested > Limits.nestedCommits {
        refusals += 1
        nested = 0
        refusal = Refusal(misuse: .tooManyNestedCommits, count: refusals)
      }
      guard render(.immediate, until: nil, refusing: refusal) else { return }
    }
  }

  private func tearDown() {
    requests.isTornDown = true
    runtime.inbox.close()
    // A last cleanup may have rendered into the root again.
    if rootFiber.children[0] != nil { dropTreeAtOnce() }
    pending.discardAll(into: &runtime.garbage.updates)
    runtime.releaseKeptMemos(of: Lanes(rawValue: .max))
    runtime.garbage.fibers.append(rootFiber)
    runtime.garbage.outputs.append(rootNode)
    _ = collectGarbage(until: nil)
  }

  private func dropTreeAtOnce() {
    abandonRender()
    beginRender(.immediate, refusing: nil)
    renderEmptyRoot()
    if continueRender(until: nil) { _ = commit() }
  }
}
