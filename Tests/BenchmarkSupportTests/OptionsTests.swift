import Testing

@testable import BenchmarkSupport

struct OptionsTests {
  @Test func defaultsToATableOfEveryWorkload() throws {
    let options = try Options(parsing: [])
    #expect(options.command == .run)
    #expect(options.format == .table)
    #expect(options.allocator == .jemalloc)
    #expect(try options.select(from: ["b", "a"]) == ["b", "a"])
  }

  @Test func readsBothSpellingsInAnyOrder() throws {
    let options = try Options(parsing: [
      "--seconds", "2", "list", "--filter=a=b", "--format=json", "--allocator", "system", "-h",
    ])
    #expect(options.command == .list)
    #expect(options.seconds == 2)
    #expect(options.filter == "a=b")
    #expect(options.format == .json)
    #expect(options.allocator == .system)
    #expect(options.wantsHelp)
  }

  @Test func timeLimitGrowsWithSamplingTimeUnlessChosen() throws {
    #expect(try Options(parsing: ["--seconds", "100"]).timeLimit == 460)
    #expect(try Options(parsing: ["--time-limit", "3", "--seconds", "1"]).timeLimit == 3)
  }

  @Test(arguments: [
    (["walk"], "the command must be run or list, not 'walk'"),
    (["run", "swap"], "unexpected argument 'swap'; choose workloads with --filter"),
    (["--fast"], "unknown option '--fast'"),
    (["--filter"], "--filter needs a value"),
    (["--format", "xml"], "--format must be table or json, not 'xml'"),
  ])
  func namesTheCauseOfAWrongCall(arguments: [String], message: String) {
    #expect(throws: BenchmarkError(message)) { try Options(parsing: arguments) }
  }

  @Test(arguments: ["0", "-1", "nan", "inf", "1e30", "soon", ""])
  func refusesAnUnusableDuration(text: String) {
    let message = "--seconds must be a number above 0 and at most 86400, not '\(text)'"
    #expect(throws: BenchmarkError(message)) { try Options(parsing: ["--seconds", text]) }
  }

  @Test func filterMatchesAnywhereUnlessAnchored() throws {
    let names = ["create-1k", "create-10k", "leaf-1k"]
    #expect(
      try Options(parsing: ["--filter", "1k"]).select(from: names) == ["create-1k", "leaf-1k"])
    #expect(try Options(parsing: ["--filter", "^(leaf|10k)"]).select(from: names) == ["leaf-1k"])
  }

  @Test(arguments: [
    ("z", ["a", "b"], "no workload matches 'z'; the names are a, b"),
    ("(", ["a"], "--filter '(' is not a regular expression"),
    ("a", ["a", "b", "b"], "two workloads are named 'b'"),
    ("a", [], "no workloads are declared"),
  ])
  func refusesAnUnusableSelection(filter: String, names: [String], message: String) {
    let error = #expect(throws: BenchmarkError.self) {
      try Options(parsing: ["--filter", filter]).select(from: names)
    }
    #expect(error?.description.hasPrefix(message) == true)
  }

  #if os(Linux)
    @Test func systemAllocatorKeepsWhatIsAlreadyPreloaded() throws {
      let environment = ["LD_PRELOAD": "tracer.so", "HOME": "/home"]
      #expect(try Allocator.jemalloc.applied(to: environment) == environment)
      #expect(
        try Allocator.system.applied(to: environment)
          == ["LD_PRELOAD": "tracer.so:libc.so.6:libstdc++.so.6", "HOME": "/home"])
    }
  #endif
}
