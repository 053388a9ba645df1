/// Tells the task that renders a page, from any thread, which parts are ready and when time is up.
final class Mailbox: Sendable {
  struct Events {
    var ready: [Int] = []
    var isOverdue: Bool = false

    var isEmpty: Bool { ready.isEmpty && !isOverdue }
  }

  private let state: Locked<(events: Events, waiter: CheckedContinuation<Void, Never>?)> = Locked(
    (Events(), nil))

  var hasEvents: Bool { state.withLock { !$0.events.isEmpty } }

  func post(_ id: Int) { change { $0.ready.append(id) } }
  func expire() { change { $0.isOverdue = true } }

  func take() -> Events {
    state.withLock { state in
      defer { state.events = Events() }
      return state.events
    }
  }

  /// Returns when there is an event, or the task is cancelled.
  nonisolated(nonsending) func wait() async {
    await withTaskCancellationHandler {
      await withCheckedContinuation { waiter in
        let goesOn: Bool = state.withLock { state in
          if !state.events.isEmpty || Task.isCancelled { return true }
          state.waiter = waiter
          return false
        }
        if goesOn { waiter.resume() }
      }
    } onCancel: {
      change { _ in }
    }
  }

  private func change(_ body: (inout Events) -> Void) {
    let waiter: CheckedContinuation<Void, Never>? = state.withLock {
      body(&$0.events)
      return $0.waiter.take()
    }
    waiter?.resume()
  }
}
