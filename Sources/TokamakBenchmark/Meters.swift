import BenchmarkSupport
import Synchronization
import TokamakProfiling

/// What a worker reads around its steps, other than the clock. Make it before the workload starts.
struct Meters {
  private struct Counts {
    let heap: Jemalloc.Totals?
    let renders: Int?
    let selectors: Int?
    let hostCalls: Int?
    let pages: ProcessMeter.Pages
  }

  private let pass: WorkerJob.Pass
  private let profiler: Profiler?
  private let hardware: HardwareCounter?

  init(for pass: WorkerJob.Pass) {
    self.pass = pass
    hardware = pass == .perf ? HardwareCounter() : nil
    // Causes need the totals alone.
    profiler = pass == .causes ? Profiler(limit: 0) : pass == .profile ? Profiler() : nil
    if pass == .counts || profiler != nil { ProcessMeter.start(profiler: profiler) }
  }

  func counts(of sampler: Sampler, root: @escaping () -> (any BenchRoot)?) throws
    -> WorkloadResult
  {
    let jemalloc: Jemalloc? = Jemalloc()
    let median: ((Counts) -> Int?) -> Int? = try sampler.counts {
      Counts(
        heap: jemalloc?.totals, renders: root()?.renderCount,
        selectors: root()?.selectorCount, hostCalls: root()?.counts.total,
        pages: ProcessMeter.pages)
    }
    var result: WorkloadResult = WorkloadResult(name: "")
    result.allocations = median { $0.heap?.allocations }
    result.allocatedBytes = median { $0.heap?.bytes }
    result.renders = median { $0.renders }
    result.selectors = median { $0.selectors }
    result.hostCalls = median { $0.hostCalls }
    if median({ $0.pages.count }) != 0 {
      result.htmlRenders = median { $0.pages.renders }
      result.htmlBytes = median { $0.pages.bytes }
    }
    return result
  }

  /// Nil under Valgrind, which does the counting itself.
  func instructions(of sampler: Sampler) throws -> Int? {
    guard pass == .perf else {
      _ = try sampler.readings(of: markForCallgrind)
      return nil
    }
    guard let count = try sampler.counts(reading: { hardware?.count })({ $0 }) else {
      throw BenchmarkError(
        "lost the processor's counter of instructions; try '--instructions valgrind'")
    }
    return count
  }

  func causes(of sampler: Sampler) throws -> (renders: [RenderCause], selectors: [SelectorCause]) {
    let steps: [Profile] = try sampler.readings(of: takeProfile).compactMap(\.end)
    return (renderCauses(in: steps.map(\.totals)), selectorCauses(in: steps.map(\.selectors)))
  }

  /// Those of the step with the median number of runs.
  private func selectorCauses(in steps: [[Profile.SelectorTotal]]) -> [SelectorCause] {
    steps.sorted { $0.runs < $1.runs }.percentile(50).map {
      SelectorCause(component: $0.component, store: $0.store, runs: $0.runs)
    }
  }

  /// Those of the step with the median number of renders, and the least time that each took.
  private func renderCauses(in steps: [[Profile.Total]]) -> [RenderCause] {
    let typical: [Profile.Total] = steps.sorted { $0.renders < $1.renders }.percentile(50)
    let alike: [[Profile.Total]] = steps.filter {
      $0.elementsEqual(typical) {
        ($0.component, $0.reasons, $0.renders) == ($1.component, $1.reasons, $1.renders)
      }
    }
    return typical.enumerated().map { index, total in
      let sites: [String] = total.reasons.compactMap(\.site)
      let time: Duration = alike.map { $0[index].time }.min() ?? total.time
      return RenderCause(
        component: total.component, reason: total.reasons.map(\.summary).joined(separator: "; "),
        sites: sites.isEmpty ? nil : sites.joined(separator: ", "), renders: total.renders,
        hosts: total.hosts,
        microseconds: (time / .nanoseconds(100)).rounded() / 10)
    }
  }

  /// That of the last step.
  func profile(of sampler: Sampler, named name: String) throws -> WorkerJob.ProfileViews? {
    var last: Profile?
    _ = try sampler.readings { last = takeProfile() }
    return try last.map {
      WorkerJob.ProfileViews(
        summary: $0.summary, page: try $0.html(title: name),
        trace: String(decoding: try $0.trace(), as: UTF8.self))
    }
  }

  private func takeProfile() -> Profile? {
    defer { profiler?.reset() }
    return profiler?.profile
  }
}

private let marks: Atomic<Int> = Atomic(0)

/// Callgrind knows it by its symbol. The count keeps the optimiser from dropping or merging it.
@_silgen_name("tokamak_benchmark_mark") @inline(never) @usableFromInline
func markForCallgrind() { marks.add(1, ordering: .relaxed) }

extension [Profile.Total] {
  fileprivate var renders: Int { reduce(0) { $0 + $1.renders } }
}

extension [Profile.SelectorTotal] {
  fileprivate var runs: Int { reduce(0) { $0 + $1.runs } }
}

extension HostCounts {
  fileprivate var total: Int { created + inserted + moved + updated + removed + destroyed }
}
