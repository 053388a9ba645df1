/// Calls closures one after another. One that is added during another follows it, so a chain of any
/// length needs no more stack than its longest link.
struct Trampoline: ~Copyable {
  private let state: Locked<(waiting: Queue<QueuedTurn>, isRunning: Bool)> = Locked(
    (Queue(), false))

  func add(_ body: @escaping @Sendable () -> Void) {
    state.withLock { $0.waiting.append(QueuedTurn(run: body)) }
  }

  /// Returns at once inside one of the closures.
  func run() {
    var next: QueuedTurn? = state.withLock { state in
      guard !state.isRunning, let first = state.waiting.popFirst() else { return nil }
      state.isRunning = true
      return first
    }
    while let turn = next {
      turn.run()
      next = state.withLock { state in
        let following: QueuedTurn? = state.waiting.popFirst()
        state.isRunning = following != nil
        return following
      }
    }
  }
}
