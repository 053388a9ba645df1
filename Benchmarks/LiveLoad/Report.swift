#if LiveServer
  import TokamakLiveServer

  struct Plan {
    /// Events a second for each busy session.
    static let rates: [Int] = [5, 10, 20]
    static let full: Plan = Plan(
      sessions: 10_000, busy: 1_000, nanoseconds: 5_000_000_000, rounds: 3, largeSessions: 20,
      uploadMegabytes: 200)
    /// Checks the answers. Its figures mean nothing.
    static let quick: Plan = Plan(
      sessions: 100, busy: 20, nanoseconds: 200_000_000, rounds: 1, largeSessions: 1,
      uploadMegabytes: 1)

    let sessions: Int
    let busy: Int
    let nanoseconds: Int
    let rounds: Int
    let largeSessions: Int
    let uploadMegabytes: Int
  }

  struct Figures: Codable {
    /// For each idle session.
    let bytes: Int
    /// Events a second.
    let rate: Int
    /// The p50 and the p99 in nanoseconds, at each of the rates and then at saturation.
    var latencies: [[Int]] = []
    /// The share of the processors' time that a hypervisor took meanwhile.
    var stolen: Double?
  }

  func largePagesReport(arguments: [String]) -> String {
    let lines: [String] = ["table", "list", "upload"].map { mode in
      let (process, output): (Process, FileHandle) = startSelf(["measure-" + mode] + arguments)
      let line: Data? = try? output.readToEnd()
      process.waitUntilExit()
      guard let line, process.terminationStatus == 0 else { fail("Measuring \(mode) failed.") }
      return String(decoding: line, as: UTF8.self)
    }
    return "| Page | MB for each session | KB of HTML | KB to adopt it |\n|---|---|---|---|\n"
      + lines.joined()
  }

  /// Each measurement is a process of its own, and the rounds alternate them.
  func report(_ plan: Plan, arguments: [String]) -> String {
    let modes: [String] = ["sessions", "echo", "live"]
    let rounds: [[Figures]] = (0..<plan.rounds).map { _ in
      modes.map { mode in
        let (process, output): (Process, FileHandle) = startSelf(["measure-" + mode] + arguments)
        defer { process.waitUntilExit() }
        guard
          let figures = try? JSONDecoder().decode(Figures.self, from: output.readToEnd() ?? Data())
        else { fail("Measuring \(mode) failed.") }
        return figures
      }
    }
    func row(_ name: String, format: String, _ read: (Figures) -> Double?) -> String {
      let cells: [String] = modes.indices.map { mode in
        let texts: [String] = rounds.compactMap { read($0[mode]) }.sorted().map {
          String(format: format, $0)
        }
        return texts.isEmpty
          ? "" : "\(texts[texts.count / 2]) (\(texts[0]) to \(texts[texts.count - 1]))"
      }
      return "| " + ([name] + cells).joined(separator: " | ") + " |"
    }
    let loads: [String] =
      Plan.rates.map { "at \($0 * plan.busy) events a second" } + ["at saturation"]
    let rows: [String] =
      [
        "| | Sessions alone | Transport alone | Both, over loopback |",
        "|---|---|---|---|",
        row("KB for each of \(plan.sessions) idle sessions", format: "%.1f") {
          Double($0.bytes) / 1_000
        },
        row("Events a second, from \(plan.busy) busy sessions", format: "%.0f") { Double($0.rate) },
      ]
      + loads.indices.flatMap { load in
        ["p50", "p99"].enumerated().map { index, name in
          row("\(name) ms \(loads[load])", format: "%.2f") {
            $0.latencies.isEmpty ? nil : Double($0.latencies[load][index]) / 1e6
          }
        }
      }
    return
      (rows + [row("% of processor time stolen", format: "%.1f") { $0.stolen.map { $0 * 100 } }])
      .joined(separator: "\n")
  }
#endif
