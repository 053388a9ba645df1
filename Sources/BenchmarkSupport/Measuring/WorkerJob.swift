import Foundation

/// One pass over one workload, in a process of its own, so that no workload inherits another's
/// heap, and a crash or a hang costs one result.
///
/// The outcome comes back in a file, which leaves the workload free to print. `paired` speaks this
/// protocol to other builds, so it may grow but not change.
package struct WorkerJob {
  package enum Pass: String {
    /// The times, and then whatever else the workload does.
    case whole
    case times
    case counts
    // From format 2 on:
    /// Under a profiler.
    case causes
    /// The same, for one step's profile in each of its forms.
    case profile
    /// Reads the processor's count of instructions.
    case perf
    /// Calls the marker at which callgrind writes its counts.
    case valgrind
  }

  package struct ProfileViews: Codable {
    let summary: String
    let page: String
    let trace: String

    package init(summary: String, page: String, trace: String) {
      (self.summary, self.page, self.trace) = (summary, page, trace)
    }
  }

  package struct Outcome: Codable {
    let toolchain: String
    var result: WorkloadResult?
    var error: String?
    /// Nil from a build of format 1.
    var format: Int? = RunResults.currentFormat
    var profile: ProfileViews?
  }

  static let flag: String = "--worker"
  /// Asks for the names of the workloads, as JSON in the file that follows.
  static let namesFlag: String = "--worker-names"

  package let pass: Pass
  package let name: String
  package let seconds: Double
  private let outcomeFile: URL

  /// The job that `arguments` hand to a worker; nil when they are a user's command line.
  package init?(arguments: [String]) {
    guard arguments.count == 5, arguments[0] == Self.flag, let pass = Pass(rawValue: arguments[1]),
      let seconds = Double(arguments[3])
    else { return nil }
    (self.pass, name, self.seconds) = (pass, arguments[2], seconds)
    outcomeFile = URL(filePath: arguments[4])
  }

  /// Leaves the result, or the error, for the parent, and ends the worker.
  package func finish(
    _ result: Result<WorkloadResult, any Error>, profile: ProfileViews? = nil, toolchain: String
  ) -> Never {
    var outcome: Outcome = Outcome(
      toolchain: toolchain, result: try? result.get(), profile: profile)
    if case .failure(let error) = result { outcome.error = "\(error)" }
    let isWritten: Bool = (try? JSONEncoder().encode(outcome).write(to: outcomeFile)) != nil
    exit(isWritten ? 0 : ExitStatus.workloadFailed.rawValue)
  }
}
