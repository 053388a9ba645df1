import Synchronization

/// Watches all roots and pages of a process, for a benchmark harness that does not make them
/// itself.
package enum ProcessMeter {
  package struct Pages {
    package var count: Int = 0
    package var renders: Int = 0
    package var bytes: Int = 0
  }

  /// Sendable is sound because the state is under a lock.
  private final class Meter: @unchecked Sendable {
    let state: Locked<(pages: Pages, profiler: Profiler?)> = Locked((Pages(), nil))
  }

  private static let isOn: Atomic<Bool> = Atomic(false)
  private static let meter: Meter = Meter()

  /// From now on, counts pages and gives `profiler` to each new root or page that has none.
  package static func start(profiler: Profiler?) {
    meter.state.withLock { $0.profiler = profiler }
    isOn.store(true, ordering: .relaxed)
  }

  /// Those that are complete.
  package static var pages: Pages { meter.state.withLock { $0.pages } }

  static var profiler: Profiler? {
    isOn.load(ordering: .relaxed) ? meter.state.withLock { $0.profiler } : nil
  }

  static func addPage(renders: Int, bytes: Int) {
    guard isOn.load(ordering: .relaxed) else { return }
    meter.state.withLock {
      $0.pages.count += 1
      $0.pages.renders += renders
      $0.pages.bytes += bytes
    }
  }
}
