import Foundation

/// Another program, which is stopped if it takes too long, or if this one ends first.
///
/// Foundation starts it in a process group of its own, where Ctrl-C does not reach it. So a shell
/// watches a pipe that only this process keeps open, and kills the group when that closes.
struct Subprocess {
  /// Gets the group's number from `launcher`, and an empty line once there is nothing left to do.
  private static let watchdog: String = """
    trap '' HUP INT QUIT TERM
    while read -r line; do group=$line; done
    [ -z "$group" ] || kill -s KILL -- "-$group" "$group" 2>/dev/null
    """
  /// Its standard input is the pipe, so that cannot close before the watchdog has the number.
  private static let launcher: String = #"echo $$ >&0; exec "$@" </dev/null"#

  private let process: Process = Process()
  private let timeLimit: Double

  init(_ executable: URL, _ arguments: [String], adding: [String: String] = [:], timeLimit: Double)
  {
    process.executableURL = URL(filePath: "/bin/sh")
    process.arguments = ["-c", Self.launcher, "sh", executable.path] + arguments
    process.environment = ProcessInfo.processInfo.environment.merging(adding) { $1 }
    self.timeLimit = timeLimit
  }

  /// Runs it with all that it prints on standard error, which leaves standard output to the
  /// results.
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
    let (watchdog, pipe): (Process, Pipe) = (Process(), Pipe())
    watchdog.executableURL = URL(filePath: "/bin/sh")
    watchdog.arguments = ["-c", Self.watchdog]
    watchdog.standardInput = pipe.fileHandleForReading
    (watchdog.standardOutput, watchdog.standardError) = (
      FileHandle.nullDevice, FileHandle.nullDevice
    )
    try watchdog.run()

    let exited: DispatchSemaphore = DispatchSemaphore(value: 0)
    process.terminationHandler = { _ in exited.signal() }
    process.standardInput = pipe.fileHandleForWriting
    try process.run()
    let hasExited: Bool = exited.wait(timeout: .now() + timeLimit) == .success
    if hasExited { try pipe.fileHandleForWriting.write(contentsOf: Data("\n".utf8)) }
    try pipe.fileHandleForWriting.close()
    try pipe.fileHandleForReading.close()
    guard hasExited else {
      // A child that has left the group can keep Foundation from seeing the end.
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
