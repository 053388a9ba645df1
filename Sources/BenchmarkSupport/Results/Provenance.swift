import Foundation

extension RunResults.Machine {
  static var current: RunResults.Machine {
    #if os(Linux)
      let processors: String? = try? String(contentsOfFile: "/proc/cpuinfo", encoding: .utf8)
    #else
      let processors: String? = nil
    #endif
    return RunResults.Machine(
      processor: processors?.firstMatch(of: /model name\s*: (.*)/).map { String($0.1) },
      cores: ProcessInfo.processInfo.activeProcessorCount,
      system: ProcessInfo.processInfo.operatingSystemVersionString)
  }
}

/// The commit that is checked out in the working directory, or nil outside a git repository.
func currentCommit() -> String? {
  let arguments: [String] = [
    "git", "describe", "--always", "--dirty", "--abbrev=40", "--exclude=*",
  ]
  return try? Subprocess(URL(filePath: "/usr/bin/env"), arguments, timeLimit: 10).lines().first
}
