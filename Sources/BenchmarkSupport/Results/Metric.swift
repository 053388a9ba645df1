/// Something that can be gated. Less is better for each.
enum Metric: String, CaseIterable {
  case allocations, bytes, retained, renders, selectors
  case hostCalls = "host-calls"
  case htmlRenders = "html-renders"
  case htmlBytes = "html-bytes"
  case instructions, p50, p90, p99

  /// The first format of results that can have it.
  var firstFormat: Int {
    [.selectors, .htmlRenders, .htmlBytes, .instructions].contains(self) ? 2 : 1
  }

  var isTime: Bool { self == .p50 || self == .p90 || self == .p99 }

  var unit: String {
    switch self {
    case .allocations, .renders, .selectors, .hostCalls, .htmlRenders, .instructions: "count"
    case .bytes, .htmlBytes: "bytes"
    case .retained: "bytes a node"
    case .p50, .p90, .p99: "µs"
    }
  }

  func value(in result: WorkloadResult) -> Double? {
    switch self {
    case .allocations: result.allocations.map(Double.init)
    case .bytes: result.allocatedBytes.map(Double.init)
    case .retained: result.retainedBytesPerNode
    case .renders: result.renders.map(Double.init)
    case .selectors: result.selectors.map(Double.init)
    case .hostCalls: result.hostCalls.map(Double.init)
    case .htmlRenders: result.htmlRenders.map(Double.init)
    case .htmlBytes: result.htmlBytes.map(Double.init)
    case .instructions: result.instructions.map(Double.init)
    case .p50: result.p50Microseconds
    case .p90: result.p90Microseconds
    case .p99: result.p99Microseconds
    }
  }
}
