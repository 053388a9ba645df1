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
  }

  package struct Outcome: Codable {
    let toolchain: String
    var result: WorkloadResult?
    var error: String?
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
  package func finish(_ result: Result<WorkloadResult, any Error>, toolchain: String) -> Never {
    var outcome: Outcome = Outcome(toolchain: toolchain, result: try? result.get())
    if case .failure(let error) = result { outcome.error = "\(error)" }
    let isWritten: Bool = (try? JSONEncoder().encode(outcome).write(to: outcomeFile)) != nil
    exit(isWritten ? 0 : ExitStatus.workloadFailed.rawValue)
  }
}

/// A benchmark executable, seen from the process that starts its workers.
final class Build {
  private let executable: URL
  private let options: Options
  /// Known once a worker has run.
  private(set) var toolchain: String?

  init(_ executable: URL, options: Options) {
    self.executable = executable
    self.options = options
  }

  func names() throws -> [String] {
    try withTemporaryFile { file in
      try Subprocess(executable, [WorkerJob.namesFlag, file.path], timeLimit: options.timeLimit)
        .run()
      return try JSONDecoder().decode([String].self, from: Data(contentsOf: file))
    }
  }

  func run(_ pass: WorkerJob.Pass, of name: String) throws -> WorkloadResult {
    try withTemporaryFile { file in
      let settings: [String: String] = options.allocator.settings(
        in: ProcessInfo.processInfo.environment, isCounting: pass == .counts)
      let arguments: [String] = [
        WorkerJob.flag, pass.rawValue, name, "\(options.seconds)", file.path,
      ]
      try Subprocess(executable, arguments, adding: settings, timeLimit: options.timeLimit).run()
      guard let data = try? Data(contentsOf: file) else {
        throw BenchmarkError("exited without a result")
      }
      let outcome: WorkerJob.Outcome = try JSONDecoder().decode(WorkerJob.Outcome.self, from: data)
      toolchain = outcome.toolchain
      guard let result = outcome.result else { throw BenchmarkError(outcome.error ?? "failed") }
      return result
    }
  }
}
