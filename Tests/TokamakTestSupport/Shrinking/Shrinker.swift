/// Cuts a failing script down to one that still has the same kind of fault.
package struct Shrinker<Step: ScriptStep> {
  /// The smallest script so far.
  package private(set) var script: [Step]
  /// The first fault of that script.
  package private(set) var fault: Fault
  package private(set) var runCount: Int = 0
  private let runLimit: Int
  private let run: ([Step]) -> Fault?

  /// `run` gives the first fault of a script, and is called at most `runLimit` times.
  package init(script: [Step], fault: Fault, runLimit: Int, run: @escaping ([Step]) -> Fault?) {
    self.script = script
    self.fault = fault
    self.runLimit = runLimit
    self.run = run
  }

  package var isExhausted: Bool { runCount == runLimit }

  /// Repeats its passes, because a simpler step can make another one needless.
  package mutating func shrink() {
    var before: [Step]
    repeat {
      before = script
      dropSteps()
      for rewrite in Step.rewrites(for: script) { adopt(script.map(rewrite)) }
      for index in script.indices { simplifyStep(at: index) }
    } while script != before
  }

  /// Halves the chunks down to single steps. It goes backwards, as later steps need earlier ones.
  private mutating func dropSteps() {
    var size: Int = script.count
    repeat {
      size = (size + 1) / 2
      var end: Int = script.count
      while end > 0 {
        let start: Int = max(0, end - size)
        // Two neighbours may only be able to go together, so the last chunks overlap.
        end = adopt(Array(script[..<start] + script[end...])) || size > 2 ? start : end - 1
      }
    } while size > 1
  }

  private mutating func simplifyStep(at index: Int) {
    var didSimplify: Bool
    repeat {
      didSimplify = script[index].simplifications.contains { step in
        var candidate: [Step] = script
        candidate[index] = step
        return adopt(candidate)
      }
    } while didSimplify
  }

  @discardableResult
  private mutating func adopt(_ candidate: [Step]) -> Bool {
    guard !isExhausted, candidate != script else { return false }
    runCount += 1
    guard let found: Fault = run(candidate), found.kind == fault.kind else { return false }
    (script, fault) = (candidate, found)
    return true
  }
}
