import Testing
import TextTables

@testable import BenchmarkSupport

struct GatingTests {
  private func run(allocations: Int? = 100, renders: Int? = 1, p50: Double = 1) -> RunResults {
    var result = WorkloadResult(name: "a:b")
    (result.allocations, result.renders, result.p50Microseconds) = (allocations, renders, p50)
    var run = RunResults()
    run.workloads = [result]
    return run
  }

  private func status(_ old: RunResults, _ new: RunResults, _ rules: String...) throws -> Int32 {
    let thresholds = Thresholds(rules: try rules.map { try Thresholds.Rule(parsing: $0) })
    return Comparison(["a:b"], old: old, new: new, thresholds: thresholds).exitStatus.rawValue
  }

  @Test func aCountMayRiseByExactlyItsThreshold() throws {
    #expect(try status(run(), run(allocations: 101)) == 1)
    #expect(try status(run(), run(allocations: 115), "allocations=15%") == 0)
    #expect(try status(run(), run(allocations: 116), "allocations=15%") == 1)
    #expect(try status(run(allocations: 0), run(allocations: 1), "allocations=900") == 1)
    #expect(try status(run(), run(allocations: 109), "a:b:allocations=10", "allocations=1") == 0)
  }

  @Test func timeIsGatedOnlyOnRequest() throws {
    #expect(try status(run(), run(p50: 9)) == 0)
    #expect(try status(run(), run(p50: 9), "p50=50") == 1)
  }

  @Test func whatIsMissingNeverPasses() throws {
    #expect(try status(run(), run(renders: nil)) == 1)
    #expect(try status(run(renders: nil), run()) == 1)
    #expect(try status(run(), run(), "p99=5") == 1)
    #expect(try status(run(), RunResults()) == 1)
    #expect(try status(run(), run(), "allocations=off", "renders=off") == 1)
    #expect(try status(run(allocations: nil), run(allocations: nil)) == 1)
    #expect(try status(run(allocations: nil), run(allocations: nil), "allocations=off") == 0)
  }

  private func text(_ old: RunResults, _ new: RunResults) -> String {
    Comparison(["a:b"], old: old, new: new, thresholds: Thresholds()).page.text(inColor: false)
  }

  @Test func aFailureNeverReadsAsNoChange() {
    #expect(text(run(allocations: 3_000_000), run(allocations: 3_000_001)).contains("+0.00003%"))
    #expect(text(run(allocations: 0), run(allocations: 2)).contains(/2 +\+2 +\+0%/))
  }

  @Test func aTimeFarOffWarnsAndNamesTheSlowerComponent() {
    func timed(_ time: Double) -> RunResults {
      var results = run(p50: time + 10)
      results.workloads[0].causes = [("Slow", time), ("Same", 10)].map {
        RenderCause(component: $0, reason: "mounted", sites: nil, renders: 1, microseconds: $1)
      }
      return results
    }
    let warned = text(timed(2), timed(100))
    #expect(warned.contains("Warning: over 3 times") && warned.contains("Holds"))
    #expect(warned.contains(/Slow +2 µs +100 µs/) && !warned.contains("Same"))
    #expect(!text(timed(2), timed(20)).contains("Warning"))
  }

  @Test func aHookThatMovedToAnotherLineIsNotBlamed() {
    func caused(_ renders: Int, line: Int) -> RunResults {
      var results = run(renders: renders + 5)
      results.workloads[0].causes = [("state Int was set", 5), ("props changed", renders)].map {
        RenderCause(
          component: "Row", reason: $0, sites: "a.swift:\(line)", renders: $1, microseconds: 1)
      }
      return results
    }
    let page = text(caused(1, line: 1), caused(501, line: 2))
    #expect(page.contains(/Row +1 +501 +\+500 renders +props changed/) && !page.contains("state"))
  }

  @Test func countsOfTwoCountersAreNeverCompared() throws {
    var (old, new) = (run(), run())
    (old.workloads[0].instructions, new.workloads[0].instructions) = (100, 100)
    (old.instructionCounter, new.instructionCounter) = (.perf, .valgrind)
    #expect(
      try status(old, new) == 1 && status(old, old) == 0
        && status(old, new, "instructions=off") == 0)
    #expect(text(old, new).contains("counted by perf and the new by valgrind"))
  }

  @Test func formatOneGatesWhatItHas() throws {
    var (old, new) = (run(), run())
    old.formatVersion = 1
    new.workloads[0].htmlBytes = 9
    new.workloads[0].causes = [
      RenderCause(component: "Row", reason: "mounted", sites: nil, renders: 2, microseconds: 1)
    ]
    #expect(
      try status(old, new) == 0 && status(old, new, "html-bytes=5") == 1 && status(run(), new) == 1)
    new.workloads[0].renders = 2
    #expect(try status(old, new) == 1 && text(old, new).contains(/Row +- +2 +- +mounted/))
  }

  @Test(arguments: [1, 2]) func aBaselineWithNoSelectorsGatesTheRestAndSaysSo(format: Int) throws {
    var (old, new) = (run(), run())
    old.formatVersion = format
    new.workloads[0].selectors = 9
    #expect(try status(old, new) == 0 && status(old, new, "selectors=5") == 1)
    #expect(text(old, new).contains(/no (count of )?selectors.*not gated/))
    new.workloads[0].renders = 2
    #expect(try status(old, new) == 1)
  }

  @Test func selectorsAreGatedOnceTheBaselineHasThem() throws {
    var (old, new) = (run(), run())
    (old.workloads[0].selectors, new.workloads[0].selectors) = (0, 1)
    #expect(try status(old, old) == 0 && status(old, new) == 1 && status(old, run()) == 1)
  }

  @Test func anotherToolchainIsNamed() {
    var (old, new) = (run(), run())
    (old.toolchain, new.toolchain) = ("Swift 6.2.0", "Swift 6.3.1")
    let page = Comparison(["a:b"], old: old, new: new, thresholds: Thresholds()).page
    #expect(page.markdown.contains("another toolchain: Swift 6.2.0, not Swift 6.3.1"))
  }

  @Test func anAddressStaysTextInMarkdown() {
    #expect("a@b.co".markdownText == "a<wbr>@b.co" && "www.b.co".markdownText == #"www\.b.co"#)
  }

  /// Against a count of all the ways to give signs to the ranks.
  @Test(arguments: 5...12)
  func theIntervalTrimsAsManyMeansAsItsRiskAllows(pairs: Int) {
    let sums = (0..<1 << pairs).map { signs in
      (1...pairs).filter { signs >> ($0 - 1) & 1 == 1 }.reduce(0, +)
    }
    let expected = (0...pairs * pairs).last { limit in 40 * sums.count { $0 <= limit } <= sums.count
    }
    #expect(RatioInterval.trimmed(pairs: pairs, risk: 0.025) == expected)
  }

  @Test func aFewDisturbedRoundsDoNotHideASlowdown() throws {
    let ratios = Array(repeating: 1.3, count: 18) + [0.2, 9]
    let interval = try #require(RatioInterval(ratios: ratios, risk: 0.025))
    #expect(abs(interval.low - 1.3) < 1e-9 && abs(interval.high - 1.3) < 1e-9)
  }

  @Test func colourNeedsATerminalAndRespectsNoColor() {
    #expect(Terminal.wantsColor(["NO_COLOR": ""], isTerminal: true))
    #expect(!Terminal.wantsColor(["NO_COLOR": "1"], isTerminal: true))
    #expect(!Terminal.wantsColor([:], isTerminal: false))
  }
}
