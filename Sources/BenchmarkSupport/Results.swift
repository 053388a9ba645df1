import Foundation

/// What one workload measured. A metric that was not read is nil, and is left out of the JSON.
package struct WorkloadResult: Codable, Equatable, Sendable {
  package let name: String
  package var samples: Int?
  package var medianMicroseconds: Double?
  package var p99Microseconds: Double?
  package var nodesPerSecond: Double?
  /// For one step.
  package var allocations: Int?
  /// For one step.
  package var hostCalls: Int?
  /// Figures that the workload worked out itself, by name.
  package var figures: [String: Double]?

  package init(name: String) {
    self.name = name
  }

  /// Summarises steps that each handle `nodes` nodes.
  package mutating func add(_ measured: Samples, nodes: Int?) throws(BenchmarkError) {
    guard samples == nil else {
      throw BenchmarkError("a workload has one set of times; declare another workload for more")
    }
    guard let distribution: Distribution<Duration> = Distribution(measured.times) else {
      throw BenchmarkError("no samples were recorded")
    }
    samples = distribution.count
    medianMicroseconds = distribution.median / .microseconds(1)
    p99Microseconds = distribution.percentile(99) / .microseconds(1)
    allocations = Distribution(measured.allocations)?.median
    hostCalls = Distribution(measured.hostCalls)?.median
    if let nodes, distribution.median > .zero {
      nodesPerSecond = (Double(nodes) / (distribution.median / .seconds(1))).rounded()
    }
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

/// Everything that one run measured.
package struct RunResults: Codable, Equatable {
  package struct Failure: Codable, Equatable {
    package let name: String
    package let reason: String
  }

  package var formatVersion: Int = 1
  package let allocator: Allocator
  package private(set) var workloads: [WorkloadResult] = []
  package private(set) var failures: [Failure] = []

  /// Measures each of `names` in turn. One that fails does not stop the rest.
  package init(
    names: [String], allocator: Allocator, measure: (String) throws -> WorkloadResult
  ) {
    self.allocator = allocator
    for name: String in names {
      do {
        workloads.append(try measure(name))
      } catch {
        failures.append(Failure(name: name, reason: "\(error)"))
      }
    }
  }

  package var exitStatus: ExitStatus { failures.isEmpty ? .success : .workloadFailed }

  package func json() throws -> String {
    let encoder: JSONEncoder = JSONEncoder()
    encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
    return String(decoding: try encoder.encode(self), as: UTF8.self)
  }
}
