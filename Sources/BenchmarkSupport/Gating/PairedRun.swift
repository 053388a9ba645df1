import Foundation

/// Alternates two builds, so that the machine's moods hit both alike.
struct PairedRun {
  /// The chance of any false alarm in one run, shared out among its workloads.
  private static let risk: Double = 0.025

  private let options: Options
  private let builds: [Build]
  private let names: [[String]]
  private let counter: InstructionCounter?

  init(options: Options) throws {
    self.options = options
    counter = try InstructionCounter(options.instructions ?? .off)
    builds = options.operands.map { Build(URL(filePath: $0), options: options) }
    names = try zip(options.operands, builds).map { path, build in
      guard FileManager.default.isExecutableFile(atPath: path) else {
        throw BenchmarkError("'\(path)' is missing or is not executable")
      }
      guard let names = try? build.names(), !names.isEmpty else {
        throw BenchmarkError("'\(path)' is not a benchmark executable: it cannot list workloads")
      }
      return names
    }
  }

  func compare() throws -> Comparison {
    let selected: [String] = try options.select(from: names[1] + names[0])
    let risk: Double = Self.risk / Double(selected.count)
    guard RatioInterval.trimmed(pairs: options.rounds, risk: risk) != nil else {
      throw BenchmarkError(
        "\(options.rounds) rounds could never show a slowdown; "
          + "use --rounds \(Int(log2(1 / risk).rounded(.up))) or more")
    }
    var runs: [RunResults] = [RunResults(), RunResults()]
    var intervals: [String: RatioInterval] = [:]
    defer { Terminal.showProgress("") }
    for name in selected {
      let rounds: [Result<[WorkloadResult], any Error>?] = alternate(name)
      for side in runs.indices {
        guard let results = rounds[side] else { continue }
        runs[side].add(name) { try summary(of: results.get(), name: name, build: builds[side]) }
      }
      let times: [[Double]] = rounds.map { (try? $0?.get())?.compactMap(\.p50Microseconds) ?? [] }
      // A nanosecond is added because a step can be shorter than the clock's tick.
      intervals[name] = RatioInterval(
        ratios: zip(times[0], times[1]).map { ($1 + 0.001) / ($0 + 0.001) }, risk: risk)
    }
    for side in runs.indices {
      (runs[side].toolchain, runs[side].formatVersion) = (
        builds[side].toolchain, builds[side].format
      )
      runs[side].instructionCounter = builds[side].format > 1 ? counter : nil
    }
    func comparison() -> Comparison {
      Comparison(
        selected, old: runs[0], new: runs[1], thresholds: options.thresholds, intervals: intervals)
    }
    let first: Comparison = comparison()
    for side in runs.indices { runs[side].addCauses(for: first, from: builds[side]) }
    return comparison()
  }

  /// The rounds of each side, or nil for one that lacks the workload.
  private func alternate(_ name: String) -> [Result<[WorkloadResult], any Error>?] {
    var sides: [Result<[WorkloadResult], any Error>?] = names.map {
      $0.contains(name) ? .success([]) : nil
    }
    for round in 0..<options.rounds where sides.allSatisfy({ (try? $0?.get()) != nil }) {
      Terminal.showProgress("\(name): round \(round + 1) of \(options.rounds)")
      // Each goes first in turn, so that a drift favours neither.
      let order: [Int] = round % 2 == 0 ? [0, 1] : [1, 0]
      for side in order {
        // A workload may go on after its measurement, with checks. Each side does so the first time
        // that it goes second: that work then splits no pair, and precedes one pass of each side.
        let pass: WorkerJob.Pass = round < 2 && side == order.last ? .whole : .times
        sides[side] = sides[side]?.flatMap { earlier in
          Result { earlier + [try builds[side].run(pass, of: name)] }
        }
      }
    }
    return sides
  }

  /// The counts, and the times of the middle round.
  private func summary(of rounds: [WorkloadResult], name: String, build: Build) throws
    -> WorkloadResult
  {
    let sorted: [WorkloadResult] = rounds.sorted {
      $0.p50Microseconds ?? 0 < $1.p50Microseconds ?? 0
    }
    var result: WorkloadResult = sorted.isEmpty ? WorkloadResult(name: name) : sorted.percentile(50)
    // The rounds stop when the other side fails or lacks the workload, maybe before a whole pass.
    if rounds.count < 2 { _ = try build.run(.whole, of: name) }
    try build.addCounts(to: &result, instructions: counter)
    return result
  }
}
