import Foundation
import TokamakTestSupport

/// Runs a program that may crash, and tells one way of failing from another by what it printed.
struct ChildProcess {
  let command: [String]
  var environment = ProcessInfo.processInfo.environment

  init(command: [String]) {
    self.command = command
    // Finding the symbols of a crash takes far longer than the run.
    environment["SWIFT_BACKTRACE"] = "enable=no"
    environment["ASAN_OPTIONS", default: ""] += ":symbolize=0"
  }

  /// Ends a child so that its parent finds a fault of this kind.
  static func exit(with fault: Fault) -> Never {
    FileHandle.standardError.write(Data("Fault: \(fault.kind)\n".utf8))
    _exit(1)
  }

  /// - Returns: How it failed, if it did.
  func run() throws -> Fault? {
    let log = FileManager.default.temporaryDirectory.appending(path: "child-\(UUID()).log")
    defer { try? FileManager.default.removeItem(at: log) }
    let status = try spawn(["/bin/sh", "-c", #"exec "$@" >/dev/null 2>"$0""#, log.path] + command)
    guard status != 0 else { return nil }
    let output = try FileHandle(forReadingFrom: log).readToEnd() ?? Data()
    let signal = status & 0x7F
    return Self.fault(in: String(decoding: output, as: UTF8.self))
      ?? Fault(signal == 0 ? "exit status \(status >> 8)" : "signal \(signal)")
  }

  /// Gives the wait status. Foundation's `Process` leaks, which would fail a sanitized run.
  private func spawn(_ words: [String]) throws -> Int32 {
    let arguments = words.map { strdup($0) } + [nil]
    let variables = environment.map { strdup("\($0.key)=\($0.value)") } + [nil]
    defer { for string in arguments + variables { free(string) } }
    var child: pid_t = 0
    let code = posix_spawn(&child, words[0], nil, nil, arguments, variables)
    guard code == 0 else { throw POSIXError(POSIXErrorCode(rawValue: code) ?? .EINVAL) }
    var status: Int32 = 0
    while waitpid(child, &status, 0) < 0 {
      guard errno == EINTR else { throw POSIXError(.ECHILD) }
    }
    return status
  }

  /// The kind leaves out addresses and values, which differ from run to run.
  private static func fault(in output: String) -> Fault? {
    let patterns = [
      #/^Fault: (.*)/#,
      #/(\S+:\d+: (?:Fatal error|Precondition failed|Assertion failed))/#,
      #/ERROR: (\w+Sanitizer: (?:detected memory leaks|attempting \S+|\S+))/#,
    ]
    for line in output.split(separator: "\n") {
      guard let match = patterns.compactMap({ line.firstMatch(of: $0) }).first else { continue }
      let rest = line[match.range.upperBound...].drop { ": ".contains($0) }
      return Fault(String(match.1), detail: String(rest))
    }
    return nil
  }
}
