/// The report of a failed seed, with its script shrunk and ready to paste into a test.
package struct Counterexample: Error, CustomStringConvertible {
  package let description: String

  package init<Subject: ScriptedSimulation>(
    of _: Subject.Type, seed: UInt64, script: [Subject.Step], fault: Fault, runLimit: Int,
    run: @escaping ([Subject.Step]) -> Fault?
  ) {
    var shrinker: Shrinker<Subject.Step> = Shrinker(
      script: script, fault: fault, runLimit: runLimit, run: run)
    shrinker.shrink()
    description = """
      Seed \(seed) failed: \(shrinker.fault)
      Shrunk from \(script.count) steps to \(shrinker.script.count) in \(shrinker.runCount) \
      runs\(shrinker.isExhausted ? ", the limit" : ""). Paste this into a test:

      \(Subject.testSource(for: shrinker.script))

      """
  }
}
