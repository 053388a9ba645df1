import CInstructions
import Foundation

/// What counts a step's instructions. The two count differently, so theirs are never compared.
package enum InstructionCounter: String, Codable, Sendable {
  /// The processor itself, through `perf_event_open`.
  case perf
  case valgrind

  /// The values of `--instructions`.
  enum Choice: String, CaseIterable {
    case auto, perf, valgrind, off
  }

  init?(_ choice: Choice) throws(BenchmarkError) {
    guard choice != .off else { return nil }
    if choice != .valgrind, HardwareCounter() != nil {
      self = .perf
    } else if choice != .perf, Callgrind.isInstalled {
      self = .valgrind
    } else {
      let causes: [String?] = [
        choice == .valgrind ? nil : "this machine has no counter for perf, or does not allow it",
        choice == .perf ? nil : "Valgrind is not installed (Debian: valgrind)",
      ]
      throw BenchmarkError(
        "cannot count instructions: \(causes.compactMap { $0 }.joined(separator: ", and ")); "
          + "'--instructions off' leaves them out")
    }
  }
}

/// The processor's count for this thread and those that it starts later.
package final class HardwareCounter {
  private let descriptor: Int32

  package init?() {
    descriptor = tokamak_open_instruction_counter()
    // Some virtual machines open a counter that never moves.
    guard descriptor >= 0, count ?? 0 > 0 else { return nil }
  }

  deinit { if descriptor >= 0 { close(descriptor) } }

  package var count: Int? {
    let count: Int = Int(tokamak_read_instruction_counter(descriptor))
    return count < 0 ? nil : count
  }
}

/// Counts under Valgrind's callgrind, which writes a file each time that the worker calls a marker.
enum Callgrind {
  static var isInstalled: Bool {
    (try? Subprocess(URL(filePath: "/usr/bin/env"), ["valgrind", "--version"], timeLimit: 30)
      .lines()) != nil
  }

  /// - Parameter run: Runs the worker after the words that it gets.
  /// - Returns: The median of a step.
  static func count(_ run: ([String]) throws -> Void) throws -> Int {
    try withTemporaryFile { folder in
      try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: false)
      let file: String = folder.appending(path: "counts").path
      try run([
        "valgrind", "--quiet", "--tool=callgrind", "--vgdb=no",
        "--dump-before=tokamak_benchmark_mark",
        "--callgrind-out-file=\(file.replacing("%", with: "%%"))",
      ])
      // A step lies between two marks, and each file has what ran since the mark before.
      let steps: [Int] = try Sampler.countedSteps.map { step in
        let text: String? = try? String(
          contentsOfFile: "\(file).\(2 * step + 2)", encoding: .isoLatin1)
        guard let count = text?.firstMatch(of: /\nsummary: (\d+)/).flatMap({ Int($0.1) }) else {
          throw BenchmarkError("Valgrind did not find the steps; do not strip the executable")
        }
        return count
      }
      return steps.sorted().percentile(50)
    }
  }
}
