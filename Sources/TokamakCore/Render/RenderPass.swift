/// One render of one lane, from its marks to its log: begun, run in slices, and then committed or
/// discarded. Between renders it is empty, and keeps only the capacity of its buffers.
///
/// It changes nothing that a renderer or an effect could see, so discarding it undoes it.
struct RenderPass: ~Copyable {
  let top: TreeTop
  private let cascade: Cascade
  private let clock: SchedulerClock
  private let keptMemos: KeptMemos
  /// That of the render that is under way, paused or ready to commit.
  private(set) var lane: Lane?
  /// An error that no boundary caught, to be reported when the emptied root commits.
  private var uncaught: (any Error)?
  private var reconciler: Reconciler

  init(cursor: HookCursor, cascade: Cascade, clock: SchedulerClock) {
    self.cascade = cascade
    self.clock = clock
    keptMemos = cursor.keptMemos
    reconciler = Reconciler(cursor: cursor, cascade: cascade)
    top = TreeTop(cursor: cursor, scope: reconciler.scope)
  }

  /// Call it once, between renders.
  func destroy() { reconciler.scope.destroy() }

  var refusal: Refusal? { reconciler.refusal }

  #if CHECK_INVARIANTS
    var isEmpty: Bool {
      lane == nil && uncaught == nil && reconciler.marks.isEmpty
        && !reconciler.scope.journal.hasReads
        && reconciler.checkpoint.log == ChangeLog.Position()
        && reconciler.checkpoint.walk == TreeWalk.Position() && reconciler.boundaries.isEmpty
        && reconciler.checkpoint.journal
          == HookJournal.Checkpoint(changes: 0, provisional: 0, newCells: 0)
    }
  #endif

  /// - Parameter forced: Components that must render although they have no update.
  mutating func begin(
    _ lane: Lane, refusing refusal: Refusal?, forcing forced: [Fiber]? = nil,
    queue: inout UpdateQueue
  ) {
    prepare(lane, refusing: refusal, queue: &queue)
    if let forced {
      for fiber in forced { reconciler.mark(fiber, reason: .forced) }
    }
    ThreadState.current.issuing(in: lane) {
      do { try reconciler.start(at: top) } catch { recover(from: error, queue: &queue) }
    }
  }

  /// Begins a render that removes the whole tree, whatever the root's content is.
  mutating func beginEmptying(queue: inout UpdateQueue) {
    prepare(.immediate, refusing: nil, queue: &queue)
    reconciler.startEmptying(top)
  }

  private mutating func prepare(_ lane: Lane, refusing refusal: Refusal?, queue: inout UpdateQueue)
  {
    assert(self.lane == nil)
    self.lane = lane
    reconciler.prepare(for: lane, refusing: refusal)
    queue.deliver()
    queue.forEachDirtyFiber(in: lane) { reconciler.mark($0, reason: .updated) }
  }

  /// Works until the tree is done, the deadline has passed, or the lane has to wait for a resource.
  /// In the last case the render is discarded.
  ///
  /// - Returns: Whether it is ready to commit.
  mutating func run(until deadline: Int64?, queue: inout UpdateQueue) -> Bool {
    guard let lane else { return false }
    // A set on another component takes the render's lane, or it would interrupt its own cause.
    ThreadState.current.issuing(in: lane) {
      while !reconciler.walk.isDone {
        do {
          try reconciler.advance(isSliced: deadline != nil)
          if let deadline, mustYield(lane, at: deadline) { return }
        } catch {
          recover(from: error, queue: &queue)
        }
      }
    }
    return self.lane != nil && reconciler.walk.isDone
  }

  /// Another thread's update need not wait for the slice to end.
  private func mustYield(_ lane: Lane, at deadline: Int64) -> Bool {
    clock.now >= deadline || !cascade.outsideLanes.isDisjoint(with: .moreUrgent(than: lane))
  }

  /// Looks for a store that no longer has the value that a reader would show, in a finished render.
  ///
  /// - Returns: The mounted readers that are behind, or nil if the render can commit.
  func findTornReaders(among readers: StoreReaders) -> [Fiber]? {
    let scope: RenderScope = reconciler.scope
    guard scope.journal.hasReads else { return nil }
    let isTorn: Bool = scope.journal.reads.contains { $0.isStale() }
    // Readers outside this render are stale too if the store has not notified them yet. Looking
    // at them all is only worth it after a render that other work could run between.
    guard isTorn || scope.lane.isSliced else { return nil }
    let stale: [Fiber] = readers.findStale()
    return isTorn || stale.contains { !reconciler.marks.reasons(of: $0).renders } ? stale : nil
  }

  /// Drops the render, if there is one. Its updates stay on their cells.
  mutating func discard() {
    lane = nil
    if uncaught != nil { uncaught = nil }
    reconciler.rollBack(to: Reconciler.Checkpoint())
    reconciler.removeMarks()
  }

  /// Ends a render that is ready: tells the queue what it got through, and lends its log and its
  /// journal to `apply`, which must apply all of both.
  ///
  /// - Returns: The error that emptied the root, if one did.
  mutating func commit(
    queue: inout UpdateQueue, _ apply: (inout ChangeLog, RenderScope) -> Void
  ) -> (any Error)? {
    guard let lane else { preconditionFailure("There is no render to commit.") }
    reconciler.marks.forEach(with: .unparked) { queue.unpark($0) }
    reconciler.log.suspensions.each { content in
      reconciler.marks.forEach(atOrBelow: content) { fiber, reasons in
        queue.park(fiber, hasOwnWork: reasons.renders, in: lane)
      }
    }
    // Both name fibers that the commit may free.
    reconciler.removeMarks()
    queue.finish(lane)
    keptMemos.release(Lanes(lane))

    reconciler.handOver(to: apply)
    defer { discard() }
    guard let uncaught else { return nil }
    top.forgetContent()
    return uncaught
  }

  // MARK: Failures

  /// Hands the error of a component to a boundary, or empties the root if there is none.
  @inline(never)
  private mutating func recover(from thrown: any Error, queue: inout UpdateQueue) {
    var next: Failure? = thrown as? Failure
    while let failure = next.take() {
      do { try unwind(from: failure, queue: &queue) } catch { next = error as? Failure }
    }
  }

  /// Throws if the boundary's own render does.
  private mutating func unwind(from failure: Failure, queue: inout UpdateQueue) throws {
    if let suspension = failure.cause as? Suspension, waitsRatherThanHides {
      return try wait(for: suspension, in: failure.node, queue: &queue)
    }
    let isUncatchable: Bool = failure.isOurs && refusal?.bypassesBoundaries == true
    let (boundary, error): (Int?, any Error) = failure.route(
      innermost: { isUncatchable && $0 == .errorBoundary ? nil : innermost($0) },
      path: { reconciler.walk.path(to: failure.node) })
    if let boundary { return try reconciler.restartBoundary(at: boundary, catching: error) }

    uncaught = error
    var start: Reconciler.Checkpoint = Reconciler.Checkpoint()
    // As at a boundary, an error that came of a store changing is rendered again.
    start.journal.reads = .max
    reconciler.rollBack(to: start)
    reconciler.startEmptying(top)
  }

  /// A transition keeps what is on screen rather than swap it for a fallback.
  private var waitsRatherThanHides: Bool {
    guard lane == .transition || lane == .idle else { return false }
    return innermost(.suspense).map { reconciler.boundaries[$0].showsContent } ?? true
  }

  private func innermost(_ kind: AnyNode.Kind) -> Int? {
    reconciler.boundaries.lastIndex { $0.node.kind == kind }
  }

  private mutating func wait(
    for suspension: Suspension, in node: NodeView, queue: inout UpdateQueue
  ) throws {
    let scope: RenderScope = reconciler.scope
    do {
      try queue.suspend(scope.lane, until: suspension)
    } catch {
      throw Failure(cause: error, node: node)
    }
    scope.journal.takeMemos { keptMemos.keep($1, of: $0, for: scope.lane) }
    discard()
  }
}
