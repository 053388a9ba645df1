import Dispatch

/// The bounded backlog between a root's queue and its renderer's.
///
/// Sendable is sound because one lock guards the backlog, and the other the inner renderer.
final class RelayChannel: @unchecked Sendable {
  private enum Item {
    case commit(RelayedCommit)
    /// It keeps its place among the commits, and takes no room.
    case call((any HostRenderer) -> Void)
  }

  private static let capacity: Int = 32
  /// A root may itself be waiting for the renderer's queue, so the wait for it must end.
  private static let patience: DispatchTimeInterval = .milliseconds(250)

  private let scheduler: any Scheduler
  private let room: DispatchSemaphore = DispatchSemaphore(value: RelayChannel.capacity)
  private let backlogLock: Lock = Lock()
  private var backlog: [Item] = []
  /// Signalled for each item, while the renderer's queue waits for an answer.
  private var waiter: DispatchSemaphore?
  private let innerLock: Lock = Lock(isRecursive: true)
  private var inner: (any HostRenderer)?
  private var isDelivering: Bool = false
  private var unanswered: Int = 0
  private var isolation: IsolationCheck = IsolationCheck()
  /// Calls the `done` closures of a renderer. Each may deliver the next event and ask for another
  /// commit, so plain calls would nest once for each event.
  private let answers: Trampoline = Trampoline()

  init(inner: any HostRenderer, scheduler: any Scheduler) {
    self.inner = inner
    self.scheduler = scheduler
  }

  func send(_ commit: RelayedCommit) {
    // A root on the same queue would wait for itself.
    while room.wait(timeout: .now()) == .timedOut {
      guard scheduler.isCurrent == true, deliverOldest() else {
        room.wait()
        break
      }
    }
    post(.commit(commit))
  }

  func send(_ call: @escaping (any HostRenderer) -> Void) { post(.call(call)) }

  func close() {
    scheduler.enqueue { self.innerLock.withLock { self.inner = nil } }
  }

  /// Call it on the renderer's queue.
  func commitUrgentUpdates(of root: RootLink, then done: @escaping @Sendable () -> Void) {
    innerLock.withLock { unanswered += 1 }
    root.commitUrgentUpdates {
      self.send { _ in
        self.unanswered -= 1
        self.answers.add(done)
      }
    }
    let (arrival, deadline): (DispatchSemaphore, DispatchTime) = (
      DispatchSemaphore(value: 0), .now() + Self.patience
    )
    backlogLock.withLock { waiter = arrival }
    while innerLock.withLock({ unanswered > 0 && !isDelivering }), .now() < deadline {
      if !deliverOldest() { _ = arrival.wait(timeout: deadline) }
    }
    backlogLock.withLock { waiter = nil }
    innerLock.withLock { if !isDelivering { answers.run() } }
  }

  private func post(_ item: Item) {
    backlogLock.withLock {
      backlog.append(item)
      waiter?.signal()
    }
    scheduler.enqueue {
      _ = self.deliverOldest()
      self.innerLock.withLock { self.answers.run() }
    }
  }

  /// - Returns: False if there was nothing.
  private func deliverOldest() -> Bool {
    innerLock.withLock {
      guard !isDelivering else {
        fatalError("A renderer behind a RelayRenderer flushed its own root from inside a commit.")
      }
      if let inner { isolation.require(canCall: inner) }
      switch backlogLock.withLock({ backlog.isEmpty ? nil : backlog.removeFirst() }) {
      case nil:
        return false
      case .call(let call):
        if let inner { call(inner) }
      case .commit(let commit):
        isDelivering = true
        if let inner { commit.replay(into: inner) }
        isDelivering = false
        room.signal()
      }
      return true
    }
  }
}
