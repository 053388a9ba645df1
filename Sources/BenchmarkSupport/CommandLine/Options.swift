/// The command line of a benchmark executable.
struct Options: Equatable {
  enum Command: String, CaseIterable {
    case run, list, check, compare, paired, profile

    var operands: [String] {
      switch self {
      case .run, .list: []
      case .check: ["BASELINE"]
      case .compare: ["OLD.json", "NEW.json"]
      case .paired: ["OLD-EXECUTABLE", "NEW-EXECUTABLE"]
      case .profile: ["WORKLOAD"]
      }
    }

    var options: [String] {
      let output: [String] = ["--filter", "--format", "--output"]
      let measuring: [String] = ["--seconds", "--allocator", "--time-limit", "--instructions"]
      return switch self {
      case .list: ["--filter"]
      case .run: output + measuring
      case .check: output + measuring + ["--threshold"]
      case .compare: output + ["--threshold"]
      case .paired: output + measuring + ["--threshold", "--rounds"]
      case .profile: ["--output", "--allocator", "--time-limit"]
      }
    }
  }

  enum Format: String, CaseIterable {
    case table, brief, json, markdown
    case action = "github-action-benchmark"
  }

  /// Bounds every duration, so that none overflows when it is turned into nanoseconds.
  private static let maximumSeconds: Double = 86_400
  private static let maximumRounds: Int = 200

  private(set) var command: Command = .run
  private(set) var operands: [String] = []
  private(set) var filter: String?
  private(set) var output: String?
  private(set) var allocator: Allocator = .jemalloc
  private(set) var thresholds: Thresholds = Thresholds()
  /// Nil leaves it to the command.
  private(set) var instructions: InstructionCounter.Choice?
  private(set) var rounds: Int = 20
  private(set) var wantsHelp: Bool = false
  private var chosenFormat: Format?
  private var chosenSeconds: Double?
  private var chosenTimeLimit: Double?

  var seconds: Double { chosenSeconds ?? (command == .paired ? 0.05 : 0.5) }
  var timeLimit: Double { chosenTimeLimit ?? 60 + 120 * seconds }

  var format: Format {
    let name: String = output?.lowercased() ?? ""
    return chosenFormat
      ?? (name.hasSuffix(".json") ? .json : name.hasSuffix(".md") ? .markdown : .table)
  }

  /// Parses the arguments after the program's name. Both `--name value` and `--name=value` work.
  init(parsing arguments: [String]) throws(BenchmarkError) {
    wantsHelp =
      arguments.contains("--help") || arguments.contains("-h") || arguments.first == "help"
    if wantsHelp { return }
    var remaining: ArraySlice<String> = arguments[...]
    var given: [String] = []
    while let argument = remaining.popFirst() {
      guard argument.hasPrefix("-") else {
        operands.append(argument)
        continue
      }
      let name: String = String(argument.prefix { $0 != "=" })
      guard Command.paired.options.contains(name) else {
        throw BenchmarkError("unknown option '\(argument)'")
      }
      guard
        let value = name == argument
          ? remaining.popFirst() : String(argument.dropFirst(name.count + 1))
      else { throw BenchmarkError("\(name) needs a value") }
      guard name == "--threshold" || !given.contains(name) else {
        throw BenchmarkError("\(name) is given twice")
      }
      given.append(name)
      try set(name, to: value)
    }
    if !operands.isEmpty { command = try choice(operands.removeFirst(), for: "the command") }
    try validate(given)
    if command == .check, instructions == .off {
      thresholds.rules.insert(
        Thresholds.Rule(workload: nil, metric: .instructions, percent: nil), at: 0)
    }
  }

  /// The names that the filter matches, in order. Selecting nothing is an error, never a pass.
  func select(from names: [String]) throws(BenchmarkError) -> [String] {
    var seen: Set<String> = []
    let all: [String] = names.filter { seen.insert($0).inserted }
    guard !all.isEmpty else { throw BenchmarkError("there are no workloads") }
    if let name = thresholds.rules.compactMap(\.workload).first(where: { !seen.contains($0) }) {
      throw BenchmarkError("--threshold names '\(name)', which is not a workload")
    }
    guard let filter else { return all }
    let pattern: Regex<AnyRegexOutput>
    do {
      pattern = try Regex(filter)
    } catch {
      throw BenchmarkError("--filter '\(filter)' is not a regular expression: \(error)")
    }
    let selected: [String] = all.filter { $0.firstMatch(of: pattern) != nil }
    guard !selected.isEmpty else {
      throw BenchmarkError(
        "no workload matches '\(filter)'; the names are \(all.joined(separator: ", "))")
    }
    return selected
  }

  private mutating func set(_ name: String, to value: String) throws(BenchmarkError) {
    switch name {
    case "--filter": filter = value
    case "--output": output = value
    case "--format": chosenFormat = try choice(value, for: name)
    case "--allocator": allocator = try choice(value, for: name)
    case "--instructions": instructions = try choice(value, for: name)
    case "--seconds": chosenSeconds = try Self.duration(value, for: name)
    case "--time-limit": chosenTimeLimit = try Self.duration(value, for: name)
    case "--threshold": thresholds.rules.append(try Thresholds.Rule(parsing: value))
    default:
      guard let count = Int(value), (1...Self.maximumRounds).contains(count) else {
        throw BenchmarkError("\(name) must be from 1 to \(Self.maximumRounds), not '\(value)'")
      }
      rounds = count
    }
  }

  private func validate(_ given: [String]) throws(BenchmarkError) {
    guard operands.count == command.operands.count else {
      throw BenchmarkError(
        command.operands.isEmpty
          ? "unexpected argument '\(operands[0])'; choose workloads with --filter"
          : "\(command) takes \(command.operands.joined(separator: " and "))")
    }
    if let stray = given.first(where: { !command.options.contains($0) }) {
      throw BenchmarkError("\(stray) does not apply to \(command)")
    }
    guard command == .run || command == .profile || format == .table || format == .markdown else {
      throw BenchmarkError("\(command) writes a table or markdown; only run has the other formats")
    }
    #if !os(Linux)
      if allocator == .system { throw BenchmarkError("--allocator system works on Linux only") }
    #endif
  }

  private static func duration(_ text: String, for name: String) throws(BenchmarkError) -> Double {
    guard let seconds = Double(text), seconds > 0, seconds <= maximumSeconds else {
      throw BenchmarkError(
        "\(name) must be a number above 0 and at most \(Int(maximumSeconds)), not '\(text)'")
    }
    return seconds
  }
}

func choice<Choice: RawRepresentable<String> & CaseIterable>(
  _ text: String, for name: String
) throws(BenchmarkError) -> Choice {
  guard let choice = Choice(rawValue: text) else {
    let choices: String = Choice.allCases.map(\.rawValue).joined(separator: ", ")
    throw BenchmarkError("\(name) must be one of \(choices); not '\(text)'")
  }
  return choice
}
