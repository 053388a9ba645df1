/// A failure of the harness or of a workload, worded for the person who ran it.
package struct BenchmarkError: Error, Equatable, CustomStringConvertible {
  package let description: String

  package init(_ description: String) {
    self.description = description
  }
}

/// How a benchmark executable ends.
package enum ExitStatus: Int32 {
  case holds = 0
  case regression = 1
  case wrongCall = 2
  case workloadFailed = 3
}
