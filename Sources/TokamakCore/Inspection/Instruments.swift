import Synchronization

/// What a root has been asked to watch. Any thread may change it, and each render begins by
/// looking.
///
/// Sendable is sound because the settings are under a lock.
final class Instruments: @unchecked Sendable {
  struct Settings {
    var profiler: Profiler?
    var isStrict: Bool = false
  }

  private let locked: Locked<Settings> = Locked(Settings())
  private let haveSettingsChanged: Atomic<Bool> = Atomic(false)

  init() {
    if let profiler = ProcessMeter.profiler { change { $0.profiler = profiler } }
  }

  var settings: Settings { locked.withLock { $0 } }

  func change(_ body: (inout Settings) -> Void) {
    locked.withLock(body)
    haveSettingsChanged.store(true, ordering: .releasing)
  }

  /// The settings, if they have changed since the last call.
  @inline(__always)
  func takeChangedSettings() -> Settings? {
    guard _slowPath(haveSettingsChanged.load(ordering: .relaxed)) else { return nil }
    _ = haveSettingsChanged.exchange(false, ordering: .acquiring)
    return settings
  }
}
