import BenchmarkSupport
import CJemalloc
import Foundation
@_exported import TokamakCore

/// The entry point of a benchmark executable.
public enum Benchmark {
  static var toolchain: String {
    let version: Int32 = tokamak_swift_version()
    let name: String = "Swift \(version / 10_000).\(version / 100 % 100).\(version % 100)"
    #if DEBUG
      return name + " (debug build)"
    #else
      return name
    #endif
  }

  /// Runs the command line over `workloads`, whose names must differ, and exits.
  ///
  /// The executable is started again for each workload, so keep set-up inside the workloads.
  /// `--help` lists the commands and the exit statuses.
  public static func main(_ workloads: [Workload]) -> Never {
    let arguments: [String] = Array(CommandLine.arguments.dropFirst())
    guard let job = WorkerJob(arguments: arguments) else {
      let driver: Driver = Driver(
        names: workloads.map(\.name), toolchain: toolchain, jemallocVersion: Jemalloc.version)
      exit(driver.main(arguments: arguments).rawValue)
    }
    Bench(job: job).run { bench in
      guard let workload = workloads.first(where: { $0.name == job.name }) else {
        throw BenchmarkError("is not declared on every start of the executable")
      }
      try workload.body(bench)
    }
  }
}
