import BenchmarkSupport
import Foundation

/// The entry point of a benchmark executable.
public enum Benchmark {
  /// Runs the command line over `workloads`, whose names must differ, and exits.
  ///
  /// The executable is started again for each workload, so keep set-up inside the workloads.
  /// The exit status is 0 on success, 2 for a wrong call, and 3 if a workload crashed, timed out
  /// or threw.
  public static func main(_ workloads: [Workload]) -> Never {
    let program: String = ProcessInfo.processInfo.processName
    let arguments: [String] = Array(CommandLine.arguments.dropFirst())
    do {
      if let job: WorkerJob = WorkerJob(arguments: arguments) {
        try job.perform { try measure(job, from: workloads) }
        exit(ExitStatus.success.rawValue)
      }
      let options: Options = try Options(parsing: arguments)
      guard !options.wantsHelp else {
        print(Options.help(program: program))
        exit(ExitStatus.success.rawValue)
      }
      exit(try execute(options, on: options.select(from: workloads.map(\.name))).rawValue)
    } catch {
      printToStandardError("\(program): \(error)\nSee '\(program) --help'.\n")
      exit(ExitStatus.wrongCall.rawValue)
    }
  }

  private static func measure(_ job: WorkerJob, from workloads: [Workload]) throws -> WorkloadResult
  {
    guard let workload: Workload = workloads.first(where: { $0.name == job.name }) else {
      throw BenchmarkError("is not declared on every start of the executable")
    }
    return try workload.run(seconds: job.seconds)
  }

  private static func execute(_ options: Options, on names: [String]) throws -> ExitStatus {
    switch options.command {
    case .list:
      print(names.joined(separator: "\n"))
      return .success
    case .run:
      let results: RunResults = try run(names, options: options)
      print(options.format == .json ? try results.json() : results.table())
      for failure: RunResults.Failure in results.failures {
        printToStandardError("\(failure.name) failed: \(failure.reason)\n")
      }
      return results.exitStatus
    }
  }

  private static func run(_ names: [String], options: Options) throws -> RunResults {
    guard let executable: URL = Bundle.main.executableURL else {
      throw BenchmarkError("cannot find its own executable")
    }
    let environment: [String: String] = try options.allocator.applied(
      to: ProcessInfo.processInfo.environment)
    defer { showProgress("") }
    return RunResults(names: names, allocator: options.allocator) { name in
      showProgress("measuring \(name)")
      return try WorkerJob(name: name, seconds: options.seconds)
        .launch(executable, environment: environment, timeLimit: options.timeLimit)
    }
  }

  /// Replaces the terminal's current line. Logs and pipes get nothing.
  private static func showProgress(_ text: String) {
    if isatty(STDERR_FILENO) == 1 { printToStandardError("\r\u{1B}[K\(text)") }
  }

  private static func printToStandardError(_ text: String) {
    try? FileHandle.standardError.write(contentsOf: Data(text.utf8))
  }
}
