import Foundation

enum Terminal {
  static var usesColor: Bool {
    wantsColor(ProcessInfo.processInfo.environment, isTerminal: isatty(STDOUT_FILENO) == 1)
  }

  static func wantsColor(_ environment: [String: String], isTerminal: Bool) -> Bool {
    isTerminal && environment["NO_COLOR", default: ""].isEmpty && environment["TERM"] != "dumb"
  }

  /// Replaces the terminal's current line. Logs and pipes get nothing.
  static func showProgress(_ text: String) {
    if isatty(STDERR_FILENO) == 1 { complain("\r\u{1B}[K\(text)", terminator: "") }
  }

  static func complain(_ text: String, terminator: String = "\n") {
    try? FileHandle.standardError.write(contentsOf: Data((text + terminator).utf8))
  }
}
