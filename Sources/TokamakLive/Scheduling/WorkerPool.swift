import Foundation

/// The threads on which all sessions run.
///
/// They are not Dispatch's shared threads, because Swift's tasks run there, and with them every
/// first response and every load: a handler that blocks would hold those up.
///
/// One thread works for each core. A thread that stays in one turn for some 20 ms is taken to be
/// blocked, and another starts in its place, so a handler that blocks holds up only its session.
///
/// Sendable is sound because the condition's lock guards all mutable state.
final class WorkerPool: @unchecked Sendable {
  private final class Worker {
    /// The tick in which its turn began, or nil between turns.
    var busySince: Int?
    var isBlocked: Bool = false
  }

  static let shared: WorkerPool = WorkerPool(width: ProcessInfo.processInfo.activeProcessorCount)

  private static var mostThreads: Int { 256 }
  private static var tickLength: DispatchTimeInterval { .milliseconds(5) }
  private static var ticksToBlock: Int { 4 }
  /// So many sessions wait for each active worker before another is woken, unless one waits for a
  /// whole tick. An event takes a few microseconds, which is less than waking a thread does.
  private static var sessionsPerWorker: Int { 32 }
  /// As much as a Dispatch thread has on Linux.
  private static var stackSize: Int { 8 << 20 }

  private let width: Int
  private let condition: NSCondition = NSCondition()
  /// A queue with no target has a thread of its own, whatever else is blocked.
  private let clock: DispatchQueue = DispatchQueue(label: "Tokamak workers")
  /// Sessions join `arrived` and leave from the end of `next`, which is an earlier `arrived`
  /// reversed.
  private var (arrived, next): ([SessionScheduler], [SessionScheduler]) = ([], [])
  private var workers: [Worker] = []
  /// The workers that are neither asleep nor blocked, those that are about to wake included.
  private var active: Int = 0
  private var asleep: Int = 0
  /// Signals that no worker has woken for yet.
  private var wakeUps: Int = 0
  private var tick: Int = 0
  private var waitingSinceLastTick: Int = 0
  private var isTicking: Bool = false

  init(width: Int) { self.width = width }

  private var waitingCount: Int { arrived.count + next.count }

  /// Has a worker run the turns of `session`.
  func submit(_ session: SessionScheduler) {
    condition.lock()
    defer { condition.unlock() }
    arrived.append(session)
    if active < width, waitingCount > active * Self.sessionsPerWorker {
      addWorker()
    } else {
      startTicking()
    }
  }

  // MARK: Under the lock

  private func addWorker() {
    if asleep > 0 {
      (asleep, wakeUps, active) = (asleep - 1, wakeUps + 1, active + 1)
      return condition.signal()
    }
    guard workers.count < Self.mostThreads else { return }
    active += 1
    workers.append(Worker())
    // Sound because a worker's fields are used under the lock only.
    nonisolated(unsafe) let worker: Worker = workers[workers.count - 1]
    let thread: Thread = Thread { self.run(worker) }
    (thread.name, thread.stackSize) = ("Tokamak session", Self.stackSize)
    thread.start()
  }

  /// The clock runs only while sessions wait for a worker.
  private func startTicking() {
    guard !isTicking else { return }
    isTicking = true
    clock.asyncAfter(deadline: .now() + Self.tickLength) { self.addWorkersWhereNeeded() }
  }

  // MARK: On the pool's threads

  private func addWorkersWhereNeeded() {
    condition.lock()
    defer { condition.unlock() }
    // One that is merely waiting for a core must not bring more threads to wait for one. But where
    // one handler has blocked, others are likely to.
    let patience: Int = workers.contains(where: \.isBlocked) ? 1 : Self.ticksToBlock
    for worker in workers where !worker.isBlocked && tick - (worker.busySince ?? tick) >= patience {
      worker.isBlocked = true
      active -= 1
    }
    for _ in 0..<max(0, min(width - active, waitingSinceLastTick)) { addWorker() }
    (tick, isTicking, waitingSinceLastTick) = (tick + 1, false, waitingCount)
    if waitingCount > 0 { startTicking() }
  }

  private func run(_ worker: Worker) {
    while let session = takeSession(for: worker) { session.runTurns() }
  }

  /// Waits for one. Nil ends the thread, as enough others sleep.
  private func takeSession(for worker: Worker) -> SessionScheduler? {
    condition.lock()
    defer { condition.unlock() }
    if worker.isBlocked { active += 1 }
    (worker.busySince, worker.isBlocked) = (nil, false)
    while waitingCount == 0 || active > width {
      active -= 1
      guard asleep < width else {
        workers.removeAll { $0 === worker }
        return nil
      }
      asleep += 1
      while wakeUps == 0 { condition.wait() }
      wakeUps -= 1
    }
    if next.isEmpty {
      swap(&arrived, &next)
      next.reverse()
    }
    (worker.busySince, waitingSinceLastTick) = (tick, max(0, waitingSinceLastTick - 1))
    if waitingCount > 1 { startTicking() }
    return next.removeLast()
  }
}
