import Foundation

/// Another program, which is stopped if it takes too long.
struct Subprocess {
  private let process: Process = Process()
  private let timeLimit: Double

  init(_ executable: URL, _ arguments: [String], adding: [String: String] = [:], timeLimit: Double)
  {
    process.executableURL = executable
    process.arguments = arguments
    process.environment = ProcessInfo.processInfo.environment.merging(adding) { $1 }
    process.standardInput = FileHandle.nullDevice
    self.timeLimit = timeLimit
  }

  /// Runs it with all that it prints on standard error, which leaves standard output to the results.
  func run() throws {
    process.standardOutput = FileHandle.standardError
    try wait()
  }

  /// Runs it, and gives its standard output.
  func lines() throws -> [String] {
    try withTemporaryFile { file in
      try Data().write(to: file)
      process.standardOutput = try FileHandle(forWritingTo: file)
      process.standardError = FileHandle.nullDevice
      try wait()
      return try String(contentsOf: file, encoding: .utf8).split(separator: "\n").map(String.init)
    }
  }

  private func wait() throws {
    let exited: DispatchSemaphore = DispatchSemaphore(value: 0)
    process.terminationHandler = { _ in exited.signal() }
    try process.run()
    guard exited.wait(timeout: .now() + timeLimit) == .success else {
      kill(process.processIdentifier, SIGKILL)
      // A child that it has left running can keep Foundation from seeing the end.
      _ = exited.wait(timeout: .now() + 1)
      throw BenchmarkError("stopped at the time limit of \(timeLimit) s; see --time-limit")
    }
    guard process.terminationReason == .exit else {
      throw BenchmarkError("crashed with signal \(process.terminationStatus)")
    }
    guard process.terminationStatus == 0 else {
      throw BenchmarkError("exited with status \(process.terminationStatus)")
    }
  }
}

func withTemporaryFile<Result>(_ body: (URL) throws -> Result) rethrows -> Result {
  let file: URL = FileManager.default.temporaryDirectory
    .appending(path: "tokamak-benchmark-\(UUID().uuidString)")
  defer { try? FileManager.default.removeItem(at: file) }
  return try body(file)
}
