import Foundation
import TextTables

/// Carries out a user's command line.
package struct Driver {
  private let names: [String]
  private let toolchain: String
  private let jemallocVersion: String

  package init(names: [String], toolchain: String, jemallocVersion: String) {
    self.names = names
    self.toolchain = toolchain
    self.jemallocVersion = jemallocVersion
  }

  package func main(arguments: [String]) -> ExitStatus {
    let program: String = ProcessInfo.processInfo.processName
    do {
      if arguments.count == 2, arguments[0] == WorkerJob.namesFlag {
        try JSONEncoder().encode(names).write(to: URL(filePath: arguments[1]))
        return .holds
      }
      let options: Options = try Options(parsing: arguments)
      if options.wantsHelp {
        print(help(program: program))
        return .holds
      }
      return try execute(options)
    } catch {
      Terminal.complain("\(program): \("\(error)".printable)\nSee '\(program) --help'.")
      return .wrongCall
    }
  }

  private func execute(_ options: Options) throws -> ExitStatus {
    if let name = names.firstRepeated { throw BenchmarkError("two workloads are named '\(name)'") }
    if let name = names.first(where: { $0.isEmpty || $0 != $0.printable }) {
      throw BenchmarkError("a workload's name must be one line of text, not '\(name)'")
    }
    let file: OutputFile? = try options.output.map {
      try OutputFile($0, inputs: options.command == .profile ? [] : options.operands)
    }
    let comparison: Comparison
    switch options.command {
    case .profile:
      return try profile(options.operands[0], options: options)
    case .list:
      print(try options.select(from: names).joined(separator: "\n"))
      return .holds
    case .run:
      let results: RunResults = try run(
        options.select(from: names), options: options, instructions: options.instructions ?? .off)
      // What is there may be a baseline.
      let keepsFile: Bool =
        results.failures != nil && options.format == .json && file?.exists == true
      if keepsFile {
        Terminal.complain("A workload failed, so the file of --output is left as it was.")
      }
      let page: Page = options.format == .brief ? results.briefPage : results.page
      try show(page, results: results, as: options.format, in: keepsFile ? nil : file)
      return results.failures == nil ? .holds : .workloadFailed
    case .check:
      comparison = try check(against: RunResults(contentsOf: options.operands[0]), options: options)
    case .compare:
      let runs: [RunResults] = try options.operands.map { try RunResults(contentsOf: $0) }
      comparison = Comparison(
        try options.select(from: runs[1].names + runs[0].names), old: runs[0], new: runs[1],
        thresholds: options.thresholds)
    case .paired:
      comparison = try PairedRun(options: options).compare()
    }
    try show(comparison.page, results: nil, as: options.format, in: file)
    return comparison.exitStatus
  }

  private func check(against old: RunResults, options: Options) throws -> Comparison {
    let selected: [String] = try options.select(from: names + old.names)
    // Only the baseline's counter gives counts that can be compared.
    let stored: InstructionCounter.Choice? = old.instructionCounter.map {
      $0 == .perf ? .perf : .valgrind
    }
    let instructions: InstructionCounter.Choice =
      options.instructions == .auto ? stored ?? .auto : options.instructions ?? stored ?? .off
    var new: RunResults = try run(
      selected.filter(Set(names).contains), options: options, instructions: instructions)
    let first: Comparison = Comparison(selected, old: old, new: new, thresholds: options.thresholds)
    new.addCauses(for: first, from: try ownBuild(options))
    return Comparison(selected, old: old, new: new, thresholds: options.thresholds)
  }

  private func profile(_ name: String, options: Options) throws -> ExitStatus {
    guard names.contains(name) else {
      throw BenchmarkError(
        "there is no workload '\(name)'; the names are \(names.joined(separator: ", "))")
    }
    let path: String = options.output ?? "profile.html"
    let file: OutputFile = try OutputFile(path, inputs: [])
    // Also those that are damaged or of a later format.
    guard
      FileManager.default.contents(atPath: path)?.range(of: Data(#""formatVersion""#.utf8)) == nil
    else {
      throw BenchmarkError("--output '\(path)' would replace a file of results")
    }
    let views: WorkerJob.ProfileViews?
    do {
      views = try ownBuild(options).profile(of: name)
    } catch {
      Terminal.complain("\(name) failed: \(error)".printable)
      return .workloadFailed
    }
    guard let views else { throw BenchmarkError("'\(name)' gave no profile") }
    try file.write(options.format == .json ? views.trace : views.page)
    print("\(views.summary)\nWrote \(path.printable).")
    return .holds
  }

  private func ownBuild(_ options: Options) throws -> Build {
    guard let executable = Bundle.main.executableURL else {
      throw BenchmarkError("cannot find its own executable")
    }
    return Build(executable, options: options)
  }

  private func run(_ selected: [String], options: Options, instructions: InstructionCounter.Choice)
    throws -> RunResults
  {
    let build: Build = try ownBuild(options)
    let counter: InstructionCounter? = try InstructionCounter(instructions)
    var results: RunResults = RunResults()
    results.instructionCounter = counter
    (results.machine, results.toolchain, results.commit) = (.current, toolchain, currentCommit())
    results.allocator = options.allocator == .jemalloc ? "jemalloc \(jemallocVersion)" : "system"
    defer { Terminal.showProgress("") }
    for (index, name) in selected.enumerated() {
      Terminal.showProgress("[\(index + 1)/\(selected.count)] \(name)")
      results.add(name) {
        var result: WorkloadResult = try build.run(.whole, of: name)
        try build.addCounts(to: &result, instructions: counter)
        // Only stored results have a place for them.
        if options.format == .json { try build.addCauses(to: &result) }
        return result
      }
    }
    return results
  }

  /// With a file, the terminal still gets the table.
  private func show(
    _ page: Page, results: RunResults?, as format: Options.Format, in file: OutputFile?
  ) throws {
    let text: String =
      switch (format, results) {
      case (.json, let results?): try results.json()
      case (.action, let results?): try results.actionJSON()
      case (.markdown, _): page.markdown
      default: page.text(inColor: file == nil && Terminal.usesColor)
      }
    try file?.write(text)
    print(file == nil ? text : page.text(inColor: Terminal.usesColor))
    guard file == nil, format != .table, format != .brief else { return }
    for failure in results?.failures ?? [] {
      Terminal.complain("\(failure.name) failed: \(failure.reason)".printable)
    }
  }
}
