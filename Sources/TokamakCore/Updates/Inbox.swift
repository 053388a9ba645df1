import Synchronization

/// What an inbox wakes when updates have come.
protocol TurnTaker: AnyObject {
  func takeTurn()
}

/// Where a root's updates arrive. Any thread may add to it, and it is the only part of a root
/// that a `State` keeps alive.
///
/// Sendable is sound because the lock guards all mutable state.
@usableFromInline
final class Inbox: @unchecked Sendable {
  struct Delivery {
    var updates: UpdateList = UpdateList()
    /// When the first of them in an expiring lane came, in nanoseconds.
    var time: Int64?
  }

  private struct Contents {
    /// Nil before `open` and after `close`: updates are then dropped.
    var root: (any TurnTaker)?
    var scheduler: (any Scheduler)?
    var delivery: Delivery = Delivery()
    var isTurnQueued: Bool = false
  }

  private let contents: Locked<Contents> = Locked(Contents())
  /// Written under the lock, and read without it by the work loop.
  private let waiting: Atomic<UInt16> = Atomic(0)

  var waitingLanes: Lanes { Lanes(rawValue: waiting.load(ordering: .relaxed)) }

  func open(for root: any TurnTaker, on scheduler: any Scheduler) {
    contents.withLock { ($0.root, $0.scheduler) = (root, scheduler) }
  }

  func close() {
    var left: (root: (any TurnTaker)?, scheduler: (any Scheduler)?, updates: UpdateList) =
      contents.withLock {
        ($0.root.take(), $0.scheduler.take(), $0.delivery.updates.take())
      }
    left.updates.releaseAll()
  }

  func post(_ updates: UpdateList, lanes: Lanes) {
    let isOpen: Bool = contents.withLock { contents in
      guard contents.root != nil else { return false }
      if !lanes.isDisjoint(with: .expiring), contents.delivery.time == nil {
        contents.delivery.time = contents.scheduler.map { SchedulerClock($0).now }
      }
      contents.delivery.updates.append(contentsOf: updates)
      waiting.store(waitingLanes.union(lanes).rawValue, ordering: .relaxed)
      queueTurn(&contents)
      return true
    }
    if !isOpen {
      var dropped: UpdateList = updates
      dropped.releaseAll()
    }
  }

  func requestTurn() { contents.withLock(queueTurn) }

  func takeDelivery() -> Delivery {
    contents.withLock { contents in
      defer { contents.delivery = Delivery() }
      waiting.store(0, ordering: .relaxed)
      return contents.delivery
    }
  }

  /// Runs under the lock, so that any setter that has returned has a turn queued behind it.
  private func queueTurn(_ contents: inout Contents) {
    guard !contents.isTurnQueued, let scheduler = contents.scheduler else { return }
    contents.isTurnQueued = true
    scheduler.enqueue { self.runTurn() }
  }

  private func runTurn() {
    let root: (any TurnTaker)? = contents.withLock { contents in
      contents.isTurnQueued = false
      return contents.root
    }
    root?.takeTurn()
  }
}
