/// What one workload measured. A metric that was not read is nil, and is left out of the JSON.
///
/// This is a stored format: fields may be added, and never renamed or given another meaning.
package struct WorkloadResult: Codable, Equatable, Sendable {
  package let name: String
  package var samples: Int?
  package var p50Microseconds: Double?
  package var p90Microseconds: Double?
  package var p99Microseconds: Double?
  package var nodesPerSecond: Double?
  // The counts are for one step.
  package var allocations: Int?
  package var allocatedBytes: Int?
  package var retainedBytesPerNode: Double?
  package var renders: Int?
  package var hostCalls: Int?
  // From format 2 on, these four:
  package var htmlRenders: Int?
  package var htmlBytes: Int?
  package var instructions: Int?
  package var causes: [RenderCause]?
  // Format 2 may lack these two, as its first writers did not count selectors:
  package var selectors: Int?
  package var selectorCauses: [SelectorCause]?
  /// Figures that the workload worked out itself, by name.
  package var figures: [String: Double]?

  package init(name: String) {
    self.name = name
  }

  /// Summarises the times of steps that each handle `nodes` nodes.
  package mutating func setTimes(_ times: [Duration], nodes: Int?) {
    guard !times.isEmpty else { return }
    let sorted: [Double] = times.map { $0 / .microseconds(1) }.sorted()
    let median: Double = sorted.percentile(50)
    samples = sorted.count
    (p50Microseconds, p90Microseconds) = (median, sorted.percentile(90))
    p99Microseconds = sorted.percentile(99)
    if let nodes, nodes > 0, median > 0 {
      nodesPerSecond = (Double(nodes) / median * 1e6).rounded()
    }
  }

  package mutating func setCounts(from other: WorkloadResult) {
    (allocations, allocatedBytes) = (other.allocations, other.allocatedBytes)
    retainedBytesPerNode = other.retainedBytesPerNode
    (renders, selectors, hostCalls) = (other.renders, other.selectors, other.hostCalls)
    (htmlRenders, htmlBytes) = (other.htmlRenders, other.htmlBytes)
  }

  package mutating func setFigure(_ name: String, to value: Double) throws(BenchmarkError) {
    guard value.isFinite else { throw BenchmarkError("the figure '\(name)' is \(value)") }
    var updated: [String: Double] = figures ?? [:]
    guard updated.updateValue(value, forKey: name) == nil else {
      throw BenchmarkError("the figure '\(name)' was reported twice")
    }
    figures = updated
  }
}

/// The renders of one component for one set of reasons, in one step. It is part of the stored
/// format.
package struct RenderCause: Codable, Equatable, Sendable {
  let component: String
  let reason: String
  /// Where the hooks behind the reason are called. Lines move, so causes are matched without it.
  let sites: String?
  let renders: Int
  /// The hosts in the outputs of those renders. Early files of format 2 lack it.
  let hosts: Int?
  /// Their own time, under the profiler.
  let microseconds: Double

  package init(
    component: String, reason: String, sites: String?, renders: Int, hosts: Int? = nil,
    microseconds: Double
  ) {
    (self.component, self.reason, self.sites) = (component, reason, sites)
    (self.renders, self.hosts, self.microseconds) = (renders, hosts, microseconds)
  }
}

/// The runs of one component's selectors on one type of store, in one step. It is part of the
/// stored format.
package struct SelectorCause: Codable, Equatable, Sendable {
  let component: String
  let store: String
  let runs: Int

  package init(component: String, store: String, runs: Int) {
    (self.component, self.store, self.runs) = (component, store, runs)
  }
}

/// Everything that one run measured, and where.
package struct RunResults: Codable, Equatable {
  package struct Failure: Codable, Equatable {
    package let name: String
    package let reason: String
  }

  package struct Machine: Codable, Equatable {
    package let processor: String?
    package let cores: Int
    package let system: String
  }

  static let currentFormat: Int = 2

  package internal(set) var formatVersion: Int = RunResults.currentFormat
  package var machine: Machine?
  package var toolchain: String?
  package var allocator: String?
  package var instructionCounter: InstructionCounter?
  package var commit: String?
  package var workloads: [WorkloadResult] = []
  /// Nil if no workload failed.
  package var failures: [Failure]?

  package init() {}

  /// The workloads that ran, with or without success.
  var names: [String] { workloads.map(\.name) + (failures ?? []).map(\.name) }

  /// Adds the result of `measure`, or its error: one failure does not stop a run.
  mutating func add(_ name: String, measure: () throws -> WorkloadResult) {
    do {
      workloads.append(try measure())
    } catch {
      failures = (failures ?? []) + [Failure(name: name, reason: "\(error)")]
    }
  }
}

extension Array {
  /// Of sorted samples, the one with `percent` of the others below it.
  package func percentile(_ percent: Int) -> Element {
    self[Swift.min(count - 1, count * percent / 100)]
  }
}
