import Foundation
import Testing

@testable import BenchmarkSupport

/// Runs one of the tests' benchmark executables in a folder of its own.
final class Workspace {
  let executable: URL
  let folder = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)

  init(_ name: String) throws {
    executable = Bundle.main.executableURL!.deletingLastPathComponent().appending(path: name)
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
  }

  deinit { try? FileManager.default.removeItem(at: folder) }

  /// - Returns: The process, and what it prints.
  func start(_ line: String, adding settings: [String: String] = [:]) throws -> (
    Process, FileHandle
  ) {
    let (process, pipe) = (Process(), Pipe())
    process.executableURL = executable
    process.arguments = line.split(separator: " ").map(String.init)
    if !["compare", "list", "profile"].contains(where: line.hasPrefix) {
      process.arguments! += ["--seconds=0.001"]
    }
    process.environment = ProcessInfo.processInfo.environment.merging(settings) { $1 }
    process.currentDirectoryURL = folder
    (process.standardOutput, process.standardError) = (pipe, pipe)
    try process.run()
    return (process, pipe.fileHandleForReading)
  }

  func run(_ line: String, adding settings: [String: String] = [:]) throws -> (
    status: Int32, text: String
  ) {
    let (process, output) = try start(line, adding: settings)
    let text = String(decoding: try output.readToEnd() ?? Data(), as: UTF8.self)
    process.waitUntilExit()
    return (process.terminationStatus, text)
  }

  /// Stores them as `base.json`.
  func results(_ line: String) throws -> RunResults {
    let (status, text) = try run("\(line) --output base.json")
    try #require(status == 0, "\(text)")
    return try RunResults(contentsOf: folder.appending(path: "base.json").path)
  }
}
