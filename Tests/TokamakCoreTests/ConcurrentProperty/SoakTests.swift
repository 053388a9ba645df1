import Foundation
import Testing
import TokamakCore
import TokamakTestSupport

/// The parts of `make soak`. Its filter matches all of them, and the environment enables one.
struct SoakTests {
  /// The simulations, as the variable `SIMULATIONS` names them.
  private enum Name: String, CaseIterable {
    case updates, lanes, twins, lists, listTwins
  }

  private static let environment = ProcessInfo.processInfo.environment

  /// Reads a variable of the form `FIRST COUNT`.
  private static func seeds(_ name: String) -> Range<UInt64>? {
    environment[name].map {
      let numbers = $0.split(separator: " ").map { UInt64($0)! }
      return numbers[0]..<numbers[0] + numbers[1]
    }
  }

  @Test(.enabled(if: seeds("SOAK_SEEDS") != nil))
  func soak() async throws {
    let seeds = try #require(Self.seeds("SOAK_SEEDS"))
    let names = Self.environment["SIMULATIONS", default: ""].split(separator: ",")
    let chosen = try names.map {
      try #require(
        Name(rawValue: String($0)), "The simulations are \(Name.allCases.map(\.rawValue)).")
    }
    try await onOwnThread {
      for seed in seeds {
        for name in chosen.isEmpty ? Name.allCases : chosen {
          // Before the run, so that a crash names its seed too.
          printToStandardError("\(name), seed \(seed)")
          try run(name, seed: seed)
        }
      }
    }
  }

  private func run(_ name: Name, seed: UInt64) throws {
    let hasDuplicates = seed % 4 == 0
    switch name {
    case .updates:
      try ActionGenerator.record(seed: seed, batches: 40).check(seed: seed)
    case .lanes:
      try record(seed: seed).check(seed: seed)
    case .twins:
      try TwinSimulation.record(seed: seed, hasFailures: seed % 4 != 0, actions: 100)
        .check(seed: seed)
    case .lists:
      try ListSimulation.record(seed: seed, hasLoads: seed % 3 != 0, hasDuplicates: hasDuplicates)
        .check(seed: seed)
    case .listTwins:
      try ListTwinSimulation.record(seed: seed, hasDuplicates: hasDuplicates).check(seed: seed)
    }
  }

  /// Shrinks the first seed of `lanes` that fails, with a process for each run.
  @Test(.enabled(if: seeds("SOAK_SUSPECTS") != nil))
  func soakInChildProcesses() throws {
    let file = FileManager.default.temporaryDirectory.appending(path: "soak-\(UUID()).json")
    defer { try? FileManager.default.removeItem(at: file) }
    var child = ChildProcess(command: CommandLine.arguments)
    child.environment["SOAK_SUSPECTS"] = nil
    child.environment["SOAK_SCRIPT"] = file.path

    for seed in try #require(Self.seeds("SOAK_SUSPECTS")) {
      var recorder = child
      recorder.environment["SOAK_RECORD"] = "\(seed)"
      guard let fault = try recorder.run() else { continue }
      throw Counterexample(
        of: ConcurrentSimulation.self, seed: seed, script: try ScriptFile(url: file).read(),
        fault: fault, runLimit: 600
      ) { script in
        do {
          try ScriptFile(url: file).write(script)
          return try child.run()
        } catch {
          Issue.record(error)
          return nil
        }
      }
    }
  }

  /// Replays the script in the file, or runs a seed and writes its script there.
  @Test(.enabled(if: environment["SOAK_SCRIPT"] != nil))
  func soakAsAChild() throws {
    let file = ScriptFile(url: URL(filePath: try #require(Self.environment["SOAK_SCRIPT"])))
    // A candidate may send a broken engine round a loop.
    DispatchQueue.global().asyncAfter(deadline: .now() + 20) {
      ChildProcess.exit(with: Fault("no end after 20 seconds"))
    }
    let faults: [Fault]
    if let seed = Self.environment["SOAK_RECORD"].flatMap({ UInt64($0) }) {
      try file.write([])
      let recording = record(seed: seed) { step in
        #expect(throws: Never.self) { try file.append(step) }
      }
      faults = recording.faults
    } else {
      faults = ConcurrentSimulation.replay(try file.read())
    }
    if let fault = faults.first { ChildProcess.exit(with: fault) }
  }

  private func record(
    seed: UInt64, willPerform: (ConcurrentStep) -> Void = { _ in }
  ) -> Recording<ConcurrentSimulation> {
    StepGenerator.record(
      seed: seed, hasFailures: seed % 4 != 0, actions: 200, willPerform: willPerform)
  }
}
