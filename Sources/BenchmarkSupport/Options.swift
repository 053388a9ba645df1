/// The command line of a benchmark executable.
package struct Options: Equatable {
  package enum Command: String, CaseIterable {
    case run, list
  }

  package enum Format: String, CaseIterable {
    case table, json
  }

  /// Bounds every duration, so that none overflows when it is turned into nanoseconds.
  static let maximumSeconds: Double = 86_400

  package var command: Command = .run
  package var filter: String?
  package var seconds: Double = 0.5
  package var format: Format = .table
  package var allocator: Allocator = .jemalloc
  package var wantsHelp: Bool = false
  private var chosenTimeLimit: Double?

  /// Seconds after which a workload's process is stopped.
  package var timeLimit: Double { chosenTimeLimit ?? 60 + 4 * seconds }

  /// Parses the arguments after the program's name. Both `--name value` and `--name=value` work.
  package init(parsing arguments: [String]) throws(BenchmarkError) {
    var remaining: ArraySlice<String> = arguments[...]
    var hasCommand: Bool = false
    while let argument: String = remaining.popFirst() {
      if argument == "--help" || argument == "-h" {
        wantsHelp = true
      } else if argument.hasPrefix("-") {
        try readOption(argument, from: &remaining)
      } else if hasCommand {
        throw BenchmarkError("unexpected argument '\(argument)'; choose workloads with --filter")
      } else {
        command = try Self.choice(argument, for: "the command")
        hasCommand = true
      }
    }
  }

  /// The names that the filter matches, in order. Selecting nothing is an error, never a pass.
  package func select(from names: [String]) throws(BenchmarkError) -> [String] {
    guard !names.isEmpty else { throw BenchmarkError("no workloads are declared") }
    var seen: Set<String> = []
    if let repeated: String = names.first(where: { !seen.insert($0).inserted }) {
      throw BenchmarkError("two workloads are named '\(repeated)'")
    }
    guard let filter else { return names }

    let pattern: Regex<AnyRegexOutput>
    do {
      pattern = try Regex(filter)
    } catch {
      throw BenchmarkError("--filter '\(filter)' is not a regular expression: \(error)")
    }
    let selected: [String] = names.filter { $0.contains(pattern) }
    guard !selected.isEmpty else {
      throw BenchmarkError(
        "no workload matches '\(filter)'; the names are \(names.joined(separator: ", "))")
    }
    return selected
  }

  package static func help(program: String) -> String {
    """
    usage: \(program) [run | list] [options]

    Commands:
      run   measure each workload in a process of its own (the default)
      list  print the names of the workloads

    Options:
      --filter REGEX               only the workloads whose name contains a match
      --seconds N                  sampling time for each workload (default: 0.5)
      --format table|json          how run prints its results (default: table)
      --allocator jemalloc|system  the malloc to run on; only jemalloc counts allocations
      --time-limit N               seconds before a workload is stopped (default: 60 + 4 x --seconds)
      -h, --help                   print this text

    Exit status: 0 success; 2 wrong call; 3 a workload crashed, timed out or gave a wrong result.
    """
  }

  private mutating func readOption(
    _ argument: String, from remaining: inout ArraySlice<String>
  ) throws(BenchmarkError) {
    let name: String = String(argument.prefix { $0 != "=" })
    func value() throws(BenchmarkError) -> String {
      if name != argument { return String(argument.dropFirst(name.count + 1)) }
      guard let next: String = remaining.popFirst() else {
        throw BenchmarkError("\(name) needs a value")
      }
      return next
    }

    switch name {
    case "--filter": filter = try value()
    case "--seconds": seconds = try Self.duration(value(), for: name)
    case "--format": format = try Self.choice(value(), for: name)
    case "--allocator": allocator = try Self.choice(value(), for: name)
    case "--time-limit": chosenTimeLimit = try Self.duration(value(), for: name)
    default: throw BenchmarkError("unknown option '\(argument)'")
    }
  }

  private static func duration(_ text: String, for name: String) throws(BenchmarkError) -> Double {
    guard let seconds: Double = Double(text), seconds > 0, seconds <= maximumSeconds else {
      throw BenchmarkError(
        "\(name) must be a number above 0 and at most \(Int(maximumSeconds)), not '\(text)'")
    }
    return seconds
  }

  private static func choice<Choice: RawRepresentable<String> & CaseIterable>(
    _ text: String, for name: String
  ) throws(BenchmarkError) -> Choice {
    guard let choice: Choice = Choice(rawValue: text) else {
      let choices: String = Choice.allCases.map(\.rawValue).joined(separator: " or ")
      throw BenchmarkError("\(name) must be \(choices), not '\(text)'")
    }
    return choice
  }
}
