import BenchmarkSupport
import Synchronization
import TokamakProfiling

/// What a worker reads around its steps, other than the clock. Make it before the workload starts.
struct Meters {
  private struct Counts {
    let heap: Jemalloc.Totals?
    let renders: Int?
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

  func counts(of sampler: Sampler, root: @escaping () -> Root<NullRenderer>?) throws
    -> WorkloadResult
  {
    let jemalloc: Jemalloc? = Jemalloc()
    let median: ((Counts) -> Int?) -> Int? = try sampler.counts {
      Counts(
        heap: jemalloc?.totals, renders: root()?.renderCount,
        hostCalls: root()?.renderer.counts.total,
        pages: ProcessMeter.pages)
    }
    var result: WorkloadResult = WorkloadResult(name: "")
    result.allocations = median { $0.heap?.allocations }
    result.allocatedBytes = median { $0.heap?.bytes }
    result.renders = median { $0.renders }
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

  /// Those of the step with the median number of renders, and the least time that each took.
  func causes(of sampler: Sampler) throws -> [RenderCause] {
    let steps: [[Profile.Total]] = try sampler.readings { takeProfile()?.totals ?? [] }.map(\.end)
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

extension HostCounts {
  fileprivate var total: Int { created + inserted + moved + updated + removed + destroyed }
}
