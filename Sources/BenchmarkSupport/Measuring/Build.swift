import Foundation

/// A benchmark executable, seen from the process that starts its workers.
final class Build {
  /// How many times as long a workload may take under Valgrind.
  private static var valgrindSlowdown: Double { 20 }

  private let executable: URL
  private let options: Options
  /// Both are known once a worker has run.
  private(set) var toolchain: String?
  private(set) var format: Int = RunResults.currentFormat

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
    try outcome(of: pass, name).result
  }

  /// Adds all that is counted to a result that has its times.
  func addCounts(to result: inout WorkloadResult, instructions counter: InstructionCounter?) throws
  {
    let name: String = result.name
    result.setCounts(from: try run(.counts, of: name))
    guard format > 1, let counter else { return }
    result.instructions =
      switch counter {
      case .perf: try run(.perf, of: name).instructions
      case .valgrind: try Callgrind.count { _ = try outcome(of: .valgrind, name, under: $0) }
      }
  }

  /// Adds the components behind the counts, as far as the build can tell.
  func addCauses(to result: inout WorkloadResult) throws {
    guard format > 1 else { return }
    let profiled: WorkloadResult = try run(.causes, of: result.name)
    (result.causes, result.selectorCauses) = (profiled.causes, profiled.selectorCauses)
  }

  func profile(of name: String) throws -> WorkerJob.ProfileViews? {
    try outcome(of: .profile, name).profile
  }

  /// - Parameter tool: A command that runs the worker.
  private func outcome(of pass: WorkerJob.Pass, _ name: String, under tool: [String] = []) throws
    -> (result: WorkloadResult, profile: WorkerJob.ProfileViews?)
  {
    try withTemporaryFile { file in
      var settings: [String: String] = options.allocator.settings(
        in: ProcessInfo.processInfo.environment, isCounting: pass == .counts)
      // Otherwise each process seeds its hashes anew, and their collisions cost instructions.
      if pass == .perf || pass == .valgrind { settings["SWIFT_DETERMINISTIC_HASHING"] = "1" }
      let arguments: [String] = [
        WorkerJob.flag, pass.rawValue, name, "\(options.seconds)", file.path,
      ]
      try Subprocess(
        tool.isEmpty ? executable : URL(filePath: "/usr/bin/env"),
        tool.isEmpty ? arguments : tool + [executable.path] + arguments, adding: settings,
        timeLimit: options.timeLimit * (tool.isEmpty ? 1 : Self.valgrindSlowdown)
      ).run()
      guard let data = try? Data(contentsOf: file) else {
        throw BenchmarkError("exited without a result")
      }
      let outcome: WorkerJob.Outcome = try JSONDecoder().decode(WorkerJob.Outcome.self, from: data)
      (toolchain, format) = (outcome.toolchain, outcome.format ?? 1)
      guard let result = outcome.result else { throw BenchmarkError(outcome.error ?? "failed") }
      return (result, outcome.profile)
    }
  }
}
