import Foundation

/// The threads on which all sessions run.
///
/// They are not Dispatch's shared threads, because Swift's tasks run there, and with them every
/// first response and every load: a handler that blocks would hold those up.
///
/// One thread works for each core. A thread that stays in one turn for more than a tick is taken to
/// be blocked, and another starts in its place, so a handler that blocks holds up only its session.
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
  private var isTicking: Bool = false

  init(width: Int) { self.width = width }

  private var waitingCount: Int { arrived.count + next.count }

  /// Has a worker run the turns of `session`.
  func submit(_ session: SessionScheduler) {
    condition.lock()
    defer { condition.unlock() }
    arrived.append(session)
    if active < width { addWorker() } else { startTicking() }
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
    clock.asyncAfter(deadline: .now() + Self.tickLength) { self.replaceBlockedWorkers() }
  }

  // MARK: On the pool's threads

  private func replaceBlockedWorkers() {
    condition.lock()
    defer { condition.unlock() }
    for worker in workers where !worker.isBlocked && worker.busySince ?? tick < tick {
      worker.isBlocked = true
      active -= 1
    }
    (tick, isTicking) = (tick + 1, false)
    for _ in 0..<max(0, min(width - active, waitingCount)) { addWorker() }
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
    worker.busySince = tick
    if waitingCount > 1 { startTicking() }
    return next.removeLast()
  }
}
