/// A failure of the harness or of a workload, worded for the person who ran it.
package struct BenchmarkError: Error, Equatable, CustomStringConvertible {
  package let description: String

  package init(_ description: String) {
    self.description = description
  }
}

/// How a benchmark executable ends. 1 is kept for a regression against a baseline.
package enum ExitStatus: Int32 {
  case success = 0
  case wrongCall = 2
  case workloadFailed = 3
}
