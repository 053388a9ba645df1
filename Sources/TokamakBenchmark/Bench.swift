import BenchmarkSupport
import Dispatch
import TokamakTestRenderer

/// Takes the measurements of one ``Workload``, and has a root for it.
public final class Bench {
  /// The sampling time that the command line asked for, for figures that the workload takes itself.
  public let duration: Duration
  /// Which cells of a list ``render(_:)`` mounts: by default all. `.onRequest` mounts the first 32,
  /// much as a window does, and nil none. Set it before the first render.
  public var cellMounting: CellMounting? = .all {
    didSet { if root != nil { fail(BenchmarkError("set cellMounting after its first render")) } }
  }
  private let job: WorkerJob
  private let scheduler: ManualScheduler = ManualScheduler()
  private var root: (any BenchRoot)?
  private var result: WorkloadResult
  private let meters: Meters

  init(job: WorkerJob) {
    self.job = job
    meters = Meters(for: job.pass)
    duration = .seconds(job.seconds)
    result = WorkloadResult(name: job.name)
  }

  /// The bytes that the process has allocated and not freed, or nil on the system allocator.
  public var liveBytes: Int? { Jemalloc.liveBytes }

  /// Makes `node` the tree of the bench's root, and flushes. That root is on the null renderer,
  /// unless ``mount(_:)`` has made it.
  public func render(_ node: AnyNode) throws {
    if root == nil {
      let made: Root<NullRenderer> = Root(
        renderer: NullRenderer(), scheduler: scheduler, onError: { [unowned self] in fail($0) })
      made.mountCells(cellMounting)
      root = made
    }
    root?.render(node)
    try flush()
  }

  /// Makes the bench's root a test renderer that shows `node`, so that a step can operate its
  /// controls. Call it once, and before any ``render(_:)``.
  ///
  ///     let button = try bench.mount(Counter.node()).find(text: "Add")
  ///     try bench.measure {
  ///       try button.press()
  ///       try bench.flush()
  ///     }
  ///
  /// All cells of lists are mounted. The step's time and allocations include those of the views.
  public func mount(_ node: AnyNode) throws -> TestRenderer {
    guard root == nil else {
      throw BenchmarkError("called mount when it had a tree; call it once, and render after that")
    }
    guard cellMounting == .all else {
      throw BenchmarkError("set cellMounting and called mount, which mounts all cells")
    }
    let renderer: TestRenderer = TestRenderer(
      node, scheduler: scheduler, onError: { [unowned self] in fail($0) })
    root = renderer
    return renderer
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
    let round: PlainRound<Input> = PlainRound(
      prepare: { [self] in
        let input: Input = try prepare()
        beginStep()
        return input
      }, step: step,
      check: { [self] input in
        try check(input, root?.counts ?? HostCounts())
        try endStep()
      })
    try measure(Sampler(round), nodes: nodes)
  }

  /// Like ``measure(nodes:step:)``, for a step that awaits. It starts on the main actor.
  public func measureAsync(nodes: Int? = nil, step: @escaping @MainActor () async throws -> Void)
    throws
  {
    try measureAsync(nodes: nodes, prepare: {}, step: { try await step() })
  }

  /// Like ``measure(nodes:prepare:step:check:)``, for closures that await. They start on the main
  /// actor.
  public func measureAsync<Input>(
    nodes: Int? = nil, prepare: @escaping @MainActor () async throws -> Input,
    step: @escaping @MainActor (Input) async throws -> Void,
    check: @escaping @MainActor (Input, HostCounts) async throws -> Void = { _, _ in }
  ) throws {
    // Sound because a round runs on the main thread, and only if that is the caller's.
    nonisolated(unsafe) let bench: Bench = self
    let round: AsyncRound<Input> = AsyncRound(
      prepare: {
        let input: Input = try await prepare()
        bench.beginStep()
        return input
      }, step: step,
      check: { input in
        try await check(input, bench.root?.counts ?? HostCounts())
        try bench.endStep()
      })
    try measure(Sampler(round), nodes: nodes)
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

  private func finish(profile: WorkerJob.ProfileViews? = nil) -> Never {
    job.finish(.success(result), profile: profile, toolchain: Benchmark.toolchain)
  }

  private func beginStep() {
    // Setters queue turns, which would pile up. An error in one fails the workload.
    scheduler.runAll()
    root?.resetCounts()
  }

  private func endStep() throws {
    let (renders, selectors): (Int?, Int?) = (root?.renderCount, root?.selectorCount)
    try flush()
    guard root?.renderCount == renders else {
      throw BenchmarkError("left renders out of its step; end the step with bench.flush()")
    }
    guard root?.selectorCount == selectors else {
      throw BenchmarkError("left selectors out of its step; end the step with bench.flush()")
    }
  }

  private func measure(_ sampler: Sampler, nodes: Int?) throws {
    guard result.samples == nil else {
      throw BenchmarkError("called measure twice; declare another workload for another step")
    }
    switch job.pass {
    case .whole, .times:
      let times: [Duration] = try sampler.times(for: duration) {
        .nanoseconds(DispatchTime.now().uptimeNanoseconds)
      }
      result.setTimes(times, nodes: nodes ?? root?.nodeCount)
    case .counts:
      result.setCounts(from: try meters.counts(of: sampler) { [self] in root })
      countRetainedBytes()
      withExtendedLifetime(sampler) {}
    case .perf, .valgrind: result.instructions = try meters.instructions(of: sampler)
    case .causes: (result.causes, result.selectorCauses) = try meters.causes(of: sampler)
    case .profile: finish(profile: try meters.profile(of: sampler, named: job.name))
    }
    if job.pass != .whole { finish() }
  }

  private func countRetainedBytes() {
    // The workload holds a test renderer too, so dropping it here would free nothing.
    guard !(root is TestRenderer) else { return }
    // What dropping the root frees. The workload's own inputs are still alive, so they stay out.
    scheduler.runAll()
    guard let nodes = root?.nodeCount, nodes > 0, let before = liveBytes else { return }
    root = nil
    scheduler.runAll()
    guard let after = liveBytes, after < before else { return }
    result.retainedBytesPerNode = (10 * Double(before - after) / Double(nodes)).rounded() / 10
  }
}
