import Foundation
import Testing

@testable import BenchmarkSupport

struct WorkerJobTests {
  private let job = WorkerJob(name: "a 'name' --with $text", seconds: 0.25)

  /// Launches the job with a shell script standing in for the worker.
  private func launch(script: String, timeLimit: Double = 60) throws -> WorkloadResult {
    let file = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
    try script.write(to: file, atomically: true, encoding: .utf8)
    defer { try? FileManager.default.removeItem(at: file) }
    return try job.launch(
      URL(fileURLWithPath: "/bin/sh"), leadingArguments: [file.path],
      environment: ["PATH": "/usr/bin:/bin"], timeLimit: timeLimit)
  }

  @Test func theWorkerReadsTheJobThatTheParentWrote() {
    #expect(WorkerJob(arguments: job.arguments) == job)
    #expect(WorkerJob(arguments: ["--filter", "a", "--seconds", "1"]) == nil)
  }

  @Test func aResultComesBack() throws {
    var result = WorkloadResult(name: job.name)
    try result.setFigure("x", to: 2)
    try job.perform { result }
    #expect(try launch(script: "exit 0") == result)
    #expect(!FileManager.default.fileExists(atPath: job.arguments[3]))
  }

  @Test func anErrorComesBack() throws {
    try job.perform { throw BenchmarkError("wrong tree") }
    #expect(throws: BenchmarkError("wrong tree")) { try launch(script: "exit 0") }
  }

  @Test(arguments: [
    ("exit 0", "exited without a result"),
    ("exit 7", "exited with status 7"),
    ("kill -KILL $$", "crashed with signal 9"),
  ])
  func aWorkerThatEndsBadlyFails(script: String, message: String) {
    #expect(throws: BenchmarkError(message)) { try launch(script: script) }
  }

  @Test func aWorkerThatHangsIsStopped() {
    #expect(throws: BenchmarkError("stopped at the time limit of 0.05 s; see --time-limit")) {
      try launch(script: "exec sleep 600", timeLimit: 0.05)
    }
  }
}
