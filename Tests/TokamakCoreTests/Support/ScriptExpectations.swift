import Foundation
import Testing
import TokamakTestSupport

/// Expects the calling file to hold the text that a failure of `script` would print. The compiler
/// has then read that text, and it gave this script.
func expectPasted<Subject: ScriptedSimulation>(
  _ script: [Subject.Step], of _: Subject.Type, file: String = #filePath,
  sourceLocation: SourceLocation = #_sourceLocation
) throws {
  let printed = Subject.testSource(for: script)
  let isInFile = try String(contentsOfFile: file, encoding: .utf8).contains("\n\(printed)\n")
  #expect(isInFile, "The script prints as:\n\(printed)", sourceLocation: sourceLocation)
}

/// Expects random candidates of the shrinker to pass. One that failed on a sound engine could take
/// the place of a real fault.
func expectValidCandidates<Subject: ScriptedSimulation>(
  of _: Subject.Type, from script: [Subject.Step], seed: UInt64,
  sourceLocation: SourceLocation = #_sourceLocation
) {
  var random = SeededGenerator(seed: seed)
  for _ in 0..<5 {
    var candidate = script.filter { _ in !random.oneIn(4) }.map {
      random.oneIn(3) ? random.pick([$0] + $0.simplifications) : $0
    }
    for rewrite in Subject.Step.rewrites(for: candidate) where random.oneIn(30) {
      candidate = candidate.map(rewrite)
    }
    #expect(
      Subject.replay(candidate) == [], "\(Subject.testSource(for: candidate))",
      sourceLocation: sourceLocation)
  }
}
