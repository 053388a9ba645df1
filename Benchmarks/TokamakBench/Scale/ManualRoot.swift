import TokamakCore

/// A mounted tree whose work is done in the scheduler's turns, as an app's is. A flush would also
/// try again whatever waits.
final class ManualRoot {
  let scheduler: ManualScheduler = ManualScheduler()
  private let root: Root<NullRenderer>
  private let errors: Probe<[String]> = Probe([])

  init(_ node: AnyNode, profiler: Profiler? = nil) {
    root = Root(
      renderer: NullRenderer(), scheduler: scheduler,
      onError: { [errors] in errors.value.append("\($0)") })
    if let profiler { root.profiler = profiler }
    render(node)
    resetCounts()
  }

  func resetCounts() { root.renderer.counts = HostCounts() }

  func render(_ node: AnyNode) {
    root.render(node)
    scheduler.runAll()
  }

  /// The time to make each change, and to do all the work that it causes before the next.
  func time<Change>(each changes: some Sequence<Change>, _ make: (Change) -> Void) -> Duration {
    let start: Duration = uptime
    for change in changes {
      make(change)
      scheduler.runAll()
    }
    return uptime - start
  }

  /// Throws if there was an error, or the host calls since the last check are not `expected`.
  func verify(_ expected: HostCounts) throws {
    try require(errors.value.isEmpty, errors.value[0])
    try root.renderer.verify(expected)
  }
}
