import Dispatch
import Synchronization
import TokamakCore
import TokamakTestSupport

/// Holds every load of a root until a step lets it finish.
///
/// Loads run as real tasks on other threads. One finishes only while the simulation is blocked in
/// `answer`, so a script does the same in every run. A cancelled load is held until the end, since
/// its failure would otherwise reach the root at any moment.
final class LoadGate: Sendable {
  private struct Loads {
    /// By the number of the request.
    var held: [Int: CheckedContinuation<Void, Never>] = [:]
    var cancelled: Set<Int> = []
    var isOpen = false

    var wanted: [Int] { held.keys.filter { !cancelled.contains($0) }.sorted() }
  }

  /// Give it to the root, which must start no other tasks.
  let monitor: TaskMonitor
  private let loads = Mutex(Loads())
  /// Signalled when a load arrives at the gate, and when its task has ended.
  private let change = DispatchSemaphore(value: 0)

  init() { monitor = TaskMonitor { [change] in change.signal() } }

  /// The body of a load. No other load may have the same `request`.
  func pass(request: Int) async {
    await withTaskCancellationHandler {
      await withCheckedContinuation { continuation in
        loads.withLock {
          if $0.isOpen { continuation.resume() } else { $0.held[request] = continuation }
        }
        change.signal()
      }
    } onCancel: {
      loads.withLock { _ = $0.cancelled.insert(request) }
    }
  }

  /// Lets one load that has not been cancelled finish, and returns once the root has been told.
  ///
  /// - Returns: False if there was none.
  func answer(position: Int) throws -> Bool {
    let wanted = try waitUntilAllAreHeld()
    guard !wanted.isEmpty else { return false }
    loads.withLock { $0.held.removeValue(forKey: wanted[position % wanted.count]) }?.resume()
    _ = try waitUntilAllAreHeld()
    return true
  }

  /// Lets the cancelled loads end, and those that have yet to arrive.
  func open() {
    loads.withLock {
      for continuation in $0.held.values { continuation.resume() }
      ($0.held, $0.isOpen) = ([:], true)
    }
  }

  /// - Returns: The requests of the loads that have not been cancelled.
  private func waitUntilAllAreHeld() throws -> [Int] {
    while true {
      let wanted = loads.withLock { $0.wanted }
      if wanted.count == monitor.runningCount { return wanted }
      // The limit only turns a hang into a report.
      guard change.wait(timeout: .now() + 300) == .success else {
        throw Fault("a load is neither held nor over")
      }
    }
  }
}
