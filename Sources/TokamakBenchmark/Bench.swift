import BenchmarkSupport
import Dispatch
import TokamakCore

/// Takes the measurements of one `Workload`.
///
/// A workload has at most one set of times, from `measure` or `record`, and any number of figures.
public final class Bench {
  /// The sampling time that the command line asked for, for workloads that take their own samples.
  public let duration: Duration
  private(set) var result: WorkloadResult

  init(name: String, duration: Duration) {
    self.duration = duration
    result = WorkloadResult(name: name)
  }

  /// Warms up, then repeats `prepare`, `step` and `check` for the sampling time.
  ///
  /// - Parameters:
  ///   - nodes: How many nodes one step handles, which gives nodes a second.
  ///   - renderer: The renderer whose calls are counted.
  ///   - prepare: Untimed. Restores the starting point and builds the input of the next step.
  ///   - step: Timed, and its allocations are counted; exactly so for those on the calling thread.
  ///   - check: Untimed. Throws if the step went wrong. It gets the step's input and its host
  ///     calls, which are nil when there is no `renderer`.
  public func measure<Input>(
    nodes: Int? = nil,
    renderer: NullRenderer? = nil,
    prepare: @escaping () throws -> Input,
    step: @escaping (Input) throws -> Void,
    check: @escaping (Input, HostCounts?) throws -> Void = { _, _ in }
  ) throws {
    var callsBeforeStep: HostCounts = HostCounts()
    let trial: Trial<Input> = Trial(
      prepare: {
        let input: Input = try prepare()
        if let renderer { callsBeforeStep = renderer.counts }
        return input
      },
      step: step,
      check: { input in
        let calls: HostCounts? = renderer?.counts.since(callsBeforeStep)
        try check(input, calls)
        return calls?.total
      })
    let sampler: Sampler = Sampler(
      duration: duration,
      now: { .nanoseconds(DispatchTime.now().uptimeNanoseconds) },
      allocationCount: AllocationCounter()?.total)
    let samples: Samples = try sampler.measure(trial)
    try result.add(samples, nodes: nodes)
  }

  /// The bytes that the process has allocated and not freed, or nil on the system allocator.
  public var liveBytes: Int? { AllocationCounter()?.liveBytes() }

  /// Records times that the workload took itself, such as the latencies of events.
  public func record(_ times: [Duration]) throws {
    try result.add(Samples(times: times), nodes: nil)
  }

  /// Reports a figure that the workload worked out itself, such as a ratio. It must be finite.
  public func report(_ name: String, _ value: Double) throws {
    try result.setFigure(name, to: value)
  }
}
