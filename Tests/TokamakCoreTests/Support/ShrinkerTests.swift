import Testing
import TokamakTestSupport

private enum Entry: ScriptStep {
  case add(Int)
  case note(String, isLoud: Bool)
  case audit

  var simplifications: [Entry] {
    if case .add(let amount) = self, amount > 0 { [.add(amount - 1)] } else { [] }
  }

  static func rewrites(for script: [Entry]) -> [(Entry) -> Entry] {
    [{ if case .note(let text, _) = $0 { .note(text, isLoud: false) } else { $0 } }]
  }
}

/// An audit fails from a sum of 10 on, and in another way if it has no note.
private final class Ledger: ScriptedSimulation {
  private(set) var faults: [Fault] = []
  private var sum = 0
  private var hasNote = false

  func perform(_ step: Entry) {
    switch step {
    case .add(let amount): sum += amount
    case .note: hasNote = true
    case .audit where !hasNote: faults.append(Fault("no note"))
    case .audit: if sum >= 10 { faults.append(Fault("too much", detail: "\(sum)")) }
    }
  }

  func finish() {
    if sum > 0 { faults.append(Fault("left over")) }
  }
}

struct ShrinkerTests {
  private let padding = Array(repeating: Entry.add(0), count: 30)
  private var script: [Entry] {
    padding + [.note("a \"b\"", isLoud: true)] + padding + [.add(25)] + padding + [.audit]
  }

  @Test func aFailureNamesItsSeedItsCauseAndTheSmallestScriptOfThatKind() throws {
    let recording = Recording<Ledger> { _, perform in (script + padding).forEach(perform) }
    let report = try #require(throws: Counterexample.self) { try recording.check(seed: 7) }
    #expect(
      report.description.replacing(#/\d+ runs/#, with: "N runs") == #"""
        Seed 7 failed: too much: 10
        Shrunk from 93 steps to 3 in N runs. Paste this into a test:

            let script: [Entry] = [.note("a \"b\"", isLoud: false), .add(10), .audit]
            #expect(Ledger.replay(script) == [])

        """#)
  }

  @Test func faultsAtTheEndCountOnlyIfNoneCameBefore() {
    #expect(Ledger.replay([.add(1)]) == [Fault("left over")])
    #expect(Ledger.replay([.add(1), .audit, .audit]) == [Fault("no note")])
  }

  @Test(arguments: [0, 1, 20])
  func itStopsAtItsLimitWithAScriptThatStillFails(limit: Int) {
    var runs = 0
    var shrinker = Shrinker(script: script, fault: Ledger.replay(script)[0], runLimit: limit) {
      runs += 1
      return Ledger.replay($0).first
    }
    shrinker.shrink()
    #expect(runs == limit)
    #expect(Ledger.replay(shrinker.script).map(\.kind) == ["too much"])
  }
}
