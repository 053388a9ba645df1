import BenchmarkSupport
import Dispatch
import TokamakCore

/// Takes the measurements of one ``Workload``, and has a root on the null renderer for it.
public final class Bench {
  private struct Reading {
    let heap: Jemalloc.Totals?
    let renders: Int?
    let hostCalls: Int?
  }

  /// The sampling time that the command line asked for, for figures that the workload takes itself.
  public let duration: Duration
  private let job: WorkerJob
  private let scheduler: ManualScheduler = ManualScheduler()
  private var root: Root<NullRenderer>?
  private var result: WorkloadResult

  init(job: WorkerJob) {
    self.job = job
    duration = .seconds(job.seconds)
    result = WorkloadResult(name: job.name)
  }

  /// The bytes that the process has allocated and not freed, or nil on the system allocator.
  public var liveBytes: Int? { Jemalloc.liveBytes }

  /// Makes `node` the tree of the bench's root, and flushes.
  public func render(_ node: AnyNode) throws {
    if root == nil {
      root = Root(
        renderer: NullRenderer(), scheduler: scheduler, onError: { [unowned self] in fail($0) })
    }
    root?.render(node)
    try flush()
  }

  /// Does the work that setters have left for the bench's root.
  public func flush() throws { try root?.flush() }

  /// Warms up, and then repeats `step` for the sampling time. Call it once.
  ///
  /// - Parameters:
  ///   - nodes: How many nodes one step handles. The default is the size of the tree after it.
  ///   - step: What is timed and counted.
  public func measure(nodes: Int? = nil, step: @escaping () throws -> Void) throws {
    try measure(nodes: nodes, prepare: {}, step: step)
  }

  /// Warms up, and then repeats `prepare`, `step` and `check` for the sampling time. Call it once.
  ///
  /// - Parameters:
  ///   - nodes: How many nodes one step handles. The default is the size of the tree after it.
  ///   - prepare: Restores the starting point and builds the input of the next step.
  ///   - step: What is timed and counted.
  ///   - check: Throws if the step went wrong. It gets the step's input and its host calls.
  public func measure<Input>(
    nodes: Int? = nil, prepare: @escaping () throws -> Input,
    step: @escaping (Input) throws -> Void,
    check: @escaping (Input, HostCounts) throws -> Void = { _, _ in }
  ) throws {
    guard result.samples == nil else {
      throw BenchmarkError("called measure twice; declare another workload for another step")
    }
    let sampler: Sampler<Input> = Sampler(
      prepare: { [self] in
        let input: Input = try prepare()
        // Setters queue turns, which would pile up. An error in one fails the workload.
        scheduler.runAll()
        root?.renderer.counts = HostCounts()
        return input
      }, step: step,
      check: { [self] input in
        try check(input, root?.renderer.counts ?? HostCounts())
        let renders: Int? = root?.renderCount
        try flush()
        guard root?.renderCount == renders else {
          throw BenchmarkError("left renders out of its step; end the step with bench.flush()")
        }
      })

    if job.pass == .counts {
      try count(with: sampler)
    } else {
      let times: [Duration] = try sampler.times(for: duration) {
        .nanoseconds(DispatchTime.now().uptimeNanoseconds)
      }
      result.setTimes(times, nodes: nodes ?? root?.nodeCount)
    }
    if job.pass != .whole { finish() }
  }

  /// Reports a figure that the workload worked out itself, such as a ratio. It is never gated.
  public func report(_ name: String, _ value: Double) throws {
    try result.setFigure(name, to: value)
  }

  func run(_ body: (Bench) throws -> Void) -> Never {
    do {
      try body(self)
      guard result.samples != nil else { throw BenchmarkError("never called measure") }
      finish()
    } catch {
      fail(error)
    }
  }

  private func fail(_ error: any Error) -> Never {
    job.finish(.failure(error), toolchain: Benchmark.toolchain)
  }

  private func finish() -> Never { job.finish(.success(result), toolchain: Benchmark.toolchain) }

  private func count<Input>(with sampler: Sampler<Input>) throws {
    let jemalloc: Jemalloc? = Jemalloc()
    let median: ((Reading) -> Int?) -> Int? = try sampler.counts {
      Reading(
        heap: jemalloc?.totals, renders: root?.renderCount, hostCalls: root?.renderer.counts.total)
    }
    result.allocations = median { $0.heap?.allocations }
    result.allocatedBytes = median { $0.heap?.bytes }
    result.renders = median { $0.renders }
    result.hostCalls = median { $0.hostCalls }

    // What dropping the root frees. The workload's own inputs are still alive, so they stay out.
    scheduler.runAll()
    guard let nodes = root?.nodeCount, nodes > 0, let before = liveBytes else { return }
    root = nil
    scheduler.runAll()
    guard let after = liveBytes, after < before else { return }
    result.retainedBytesPerNode = (10 * Double(before - after) / Double(nodes)).rounded() / 10
    withExtendedLifetime(sampler) {}
  }
}

extension HostCounts {
  fileprivate var total: Int { created + inserted + moved + updated + removed + destroyed }
}
