/// Tells the task that renders a page, from any thread, which parts are ready and when time is up.
final class Mailbox: Sendable {
  struct News {
    var ready: [Int] = []
    var isOverdue: Bool = false

    var isEmpty: Bool { ready.isEmpty && !isOverdue }
  }

  private let state: Locked<(news: News, waiter: CheckedContinuation<Void, Never>?)> = Locked(
    (News(), nil))

  var hasNews: Bool { state.withLock { !$0.news.isEmpty } }

  func post(_ id: Int) { change { $0.ready.append(id) } }
  func expire() { change { $0.isOverdue = true } }

  func take() -> News {
    state.withLock { state in
      defer { state.news = News() }
      return state.news
    }
  }

  /// Returns when there is news, or the task is cancelled.
  nonisolated(nonsending) func wait() async {
    await withTaskCancellationHandler {
      await withCheckedContinuation { waiter in
        let goesOn: Bool = state.withLock { state in
          if !state.news.isEmpty || Task.isCancelled { return true }
          state.waiter = waiter
          return false
        }
        if goesOn { waiter.resume() }
      }
    } onCancel: {
      change { _ in }
    }
  }

  private func change(_ body: (inout News) -> Void) {
    let waiter: CheckedContinuation<Void, Never>? = state.withLock {
      body(&$0.news)
      return $0.waiter.take()
    }
    waiter?.resume()
  }
}
