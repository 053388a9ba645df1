import Synchronization

/// Where a root's updates arrive. It is the only part of a root that other threads touch, and
/// the only part that a `State` keeps alive.
///
/// Sendable is sound because the lock guards all mutable state.
@usableFromInline
final class Inbox: @unchecked Sendable {
  struct Delivery {
    var updates: UpdateList = UpdateList()
    var ages: LaneAges = LaneAges()
  }

  private let lock: Lock = Lock()
  /// Nil before `open` and after `close`: updates are then dropped.
  @exclusivity(unchecked) private var engine: Engine?
  @exclusivity(unchecked) private var delivery: Delivery = Delivery()
  @exclusivity(unchecked) private var isTurnQueued: Bool = false
  /// Written under the lock, and read without it by the work loop.
  private let waiting: Atomic<UInt8> = Atomic(0)

  var waitingLanes: Lanes { Lanes(rawValue: waiting.load(ordering: .relaxed)) }

  func open(for engine: Engine) {
    lock.withLock { self.engine = engine }
  }

  func close() {
    var left: (engine: Engine?, updates: UpdateList) = lock.withLock {
      (engine.take(), delivery.updates.take())
    }
    left.updates.releaseAll()
  }

  func post(_ updates: UpdateList, lanes: Lanes) {
    let isOpen: Bool = lock.withLock {
      guard let engine else { return false }
      var arrived: Lanes = lanes.subtracting(waitingLanes).intersection(.expiring)
      while let lane = arrived.popMostUrgent() { delivery.ages[lane] = engine.clock.now }
      delivery.updates.append(contentsOf: updates)
      waiting.store(waitingLanes.union(lanes).rawValue, ordering: .relaxed)
      queueTurn(on: engine.scheduler)
      return true
    }
    if !isOpen {
      var dropped: UpdateList = updates
      dropped.releaseAll()
    }
  }

  func requestTurn() {
    lock.withLock { if let engine { queueTurn(on: engine.scheduler) } }
  }

  func takeDelivery() -> Delivery {
    lock.withLock {
      defer { delivery = Delivery() }
      waiting.store(0, ordering: .relaxed)
      return delivery
    }
  }

  /// Runs under the lock, so that any setter that has returned has a turn queued behind it.
  private func queueTurn(on scheduler: any Scheduler) {
    guard !isTurnQueued else { return }
    isTurnQueued = true
    scheduler.enqueue { self.runTurn() }
  }

  private func runTurn() {
    let engine: Engine? = lock.withLock {
      isTurnQueued = false
      return self.engine
    }
    engine?.takeTurn()
  }
}
