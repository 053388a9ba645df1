import BenchmarkSupport

/// A named measurement, which runs in a process of its own.
///
///     Workload("list-update") { bench in
///       let root = Root(renderer: NullRenderer(), scheduler: ManualScheduler())
///       try bench.measure(
///         renderer: root.renderer,
///         prepare: { makeItems() },
///         step: { items in
///           root.render(List.node(items))
///           try root.flush()
///         })
///     }
public struct Workload {
  let name: String
  private let body: (Bench) throws -> Void

  /// Declares a workload. `body` sets the scene, untimed, and then measures through its argument.
  /// An error that it throws fails the workload.
  public init(_ name: String, _ body: @escaping (Bench) throws -> Void) {
    self.name = name
    self.body = body
  }

  func run(seconds: Double) throws -> WorkloadResult {
    let bench: Bench = Bench(name: name, duration: .seconds(seconds))
    try body(bench)
    guard bench.result != WorkloadResult(name: name) else {
      throw BenchmarkError("measured nothing; call measure, record or report")
    }
    return bench.result
  }
}
