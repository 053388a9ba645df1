/// What the roots of one test renderer share: its own, and one for the cells of each list.
///
/// Sendable is sound because every turn and every call from the test holds the lock.
final class Session: @unchecked Sendable {
  /// Rounds in which the roots may keep updating each other within one flush.
  private static let flushRounds: Int = 1_000

  var counts: HostCounts = HostCounts()
  var commits: Int = 0
  /// Whether the views are to stay as they are while the roots are torn down.
  var isFrozen: Bool = false
  var isStrict: Bool = false
  var profiler: Profiler?

  private let lock: NSRecursiveLock = NSRecursiveLock()
  private let scheduler: any Scheduler
  private let onError: ((any Error) -> Void)?
  private let onWarning: ((RenderWarning) -> Void)?
  /// Guards `heldTurns` apart from the rest, as any thread may queue a turn during another.
  private let heldTurnsLock: NSLock = NSLock()
  private var heldTurns: [@Sendable () -> Void]?
  /// Errors of list cells, while there is a `flush` to throw them.
  private var cellErrors: [any Error]?

  init(
    scheduler: any Scheduler, onError: ((any Error) -> Void)?, onWarning: ((RenderWarning) -> Void)?
  ) {
    self.scheduler = scheduler
    self.onError = onError
    self.onWarning = onWarning
  }

  func exclusively<Result>(_ body: () throws -> Result) rethrows -> Result {
    try lock.withLock(body)
  }

  func makeRoot(in container: TestView) -> Root<ViewRenderer> {
    let root: Root<ViewRenderer> = Root(
      renderer: ViewRenderer(container: container, session: self), scheduler: self,
      onError: onError, onWarning: onWarning)
    if isStrict { root.isStrict = true }
    if let profiler { root.profiler = profiler }
    return root
  }

  /// Runs the turn that `schedule` queues on this thread, and leaves later ones to the scheduler.
  func runFirstTurnNow(_ schedule: () -> Void) {
    heldTurnsLock.withLock { heldTurns = [] }
    schedule()
    let turns: [@Sendable () -> Void] = heldTurnsLock.withLock { heldTurns.take() ?? [] }
    exclusively { for turn in turns { turn() } }
  }

  func flush(_ root: Root<ViewRenderer>) throws {
    try exclusively {
      let outerErrors: [any Error]? = cellErrors
      cellErrors = []
      do { try flushUntilSettled(root) } catch { cellErrors?.insert(error, at: 0) }
      let errors: [any Error] = cellErrors ?? []
      cellErrors = outerErrors
      for error in errors.dropFirst() { report(error) }
      if let first = errors.first { throw first }
    }
  }

  func report(_ error: any Error) {
    if cellErrors != nil { return cellErrors!.append(error) }
    if let onError { onError(error) } else { printToStandardError("error: \(error)") }
  }

  /// A cell's effect can set the state of the screen around its list, and the other way round.
  private func flushUntilSettled(_ root: Root<ViewRenderer>) throws {
    for _ in 0..<Self.flushRounds {
      try root.flush()
      let before: Int = commits
      try root.renderer.flushCells()
      // Without lists, further rounds would only chase the updates that other threads keep adding.
      if commits == before, !root.renderer.hasLists { return }
      try root.flush()
      if commits == before { return }
    }
    throw TestFailure(
      problem: "List cells and their screen kept updating each other, 1,000 times in one flush().",
      tree: nil)
  }
}

extension Session: Scheduler {
  var now: Duration { scheduler.now }

  /// Never false: the lock makes a flush from any thread safe.
  var isCurrent: Bool? { scheduler.isCurrent == true ? true : nil }

  func enqueue(_ turn: @escaping @Sendable () -> Void) {
    let isHeld: Bool = heldTurnsLock.withLock { heldTurns?.append(turn) != nil }
    if isHeld { return }
    // Weak, because a manual scheduler that is never run keeps its turns. A root that still has
    // work keeps its session.
    scheduler.enqueue { [weak self] in self?.exclusively(turn) ?? turn() }
  }
}
