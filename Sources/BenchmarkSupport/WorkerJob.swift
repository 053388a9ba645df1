import Foundation

/// One workload to measure in a process of its own, so that no workload inherits another's heap,
/// and a crash or a hang costs one result.
///
/// The outcome comes back in a file, which leaves the workload free to print.
package struct WorkerJob: Equatable {
  private enum Outcome: Codable {
    case measured(WorkloadResult)
    case failed(reason: String)
  }

  private static let flag: String = "--worker"

  package let name: String
  package let seconds: Double
  private let outcomeFile: URL

  package init(name: String, seconds: Double) {
    self.name = name
    self.seconds = seconds
    outcomeFile = FileManager.default.temporaryDirectory
      .appendingPathComponent("tokamak-benchmark-\(UUID().uuidString).json")
  }

  /// The job that `arguments` hand to a worker; nil when they are a user's command line.
  package init?(arguments: [String]) {
    guard arguments.count == 4, arguments[0] == Self.flag,
      let seconds: Double = Double(arguments[2])
    else { return nil }
    name = arguments[1]
    self.seconds = seconds
    outcomeFile = URL(fileURLWithPath: arguments[3])
  }

  var arguments: [String] { [Self.flag, name, String(seconds), outcomeFile.path] }

  /// In the worker: leaves the result of `measure`, or its error, for the parent.
  package func perform(_ measure: () throws -> WorkloadResult) throws {
    let outcome: Outcome
    do {
      outcome = .measured(try measure())
    } catch {
      outcome = .failed(reason: "\(error)")
    }
    try JSONEncoder().encode(outcome).write(to: outcomeFile, options: .atomic)
  }

  /// In the parent: runs `executable` as the worker and waits at most `timeLimit` seconds for it.
  package func launch(
    _ executable: URL, leadingArguments: [String] = [], environment: [String: String],
    timeLimit: Double
  ) throws -> WorkloadResult {
    defer { try? FileManager.default.removeItem(at: outcomeFile) }
    let worker: Process = Process()
    worker.executableURL = executable
    worker.arguments = leadingArguments + arguments
    worker.environment = environment
    worker.standardOutput = FileHandle.standardError  // Standard output holds only the results.
    try Self.run(worker, timeLimit: timeLimit)

    guard let data: Data = try? Data(contentsOf: outcomeFile) else {
      throw BenchmarkError("exited without a result")
    }
    switch try JSONDecoder().decode(Outcome.self, from: data) {
    case .measured(let result): return result
    case .failed(let reason): throw BenchmarkError(reason)
    }
  }

  private static func run(_ worker: Process, timeLimit: Double) throws {
    let exited: DispatchSemaphore = DispatchSemaphore(value: 0)
    worker.terminationHandler = { _ in exited.signal() }
    try worker.run()
    guard exited.wait(timeout: .now() + timeLimit) == .success else {
      kill(worker.processIdentifier, SIGKILL)
      exited.wait()
      throw BenchmarkError("stopped at the time limit of \(timeLimit) s; see --time-limit")
    }
    guard worker.terminationReason == .exit else {
      throw BenchmarkError("crashed with signal \(worker.terminationStatus)")
    }
    guard worker.terminationStatus == 0 else {
      throw BenchmarkError("exited with status \(worker.terminationStatus)")
    }
  }
}
