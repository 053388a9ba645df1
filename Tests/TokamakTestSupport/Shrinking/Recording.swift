import TokamakCore

/// Keeps them reachable, or LeakSanitizer would report them.
private let brokenSimulations: Recorder<Kept<AnyObject>> = Recorder()

/// One finished run of a simulation: the steps that it took, and what went wrong.
package struct Recording<Subject: ScriptedSimulation> {
  package let script: [Subject.Step]
  package let faults: [Fault]

  /// `drive` may look at the simulation to choose each step that it performs.
  package init(_ drive: (Subject, _ perform: (Subject.Step) -> Void) -> Void) {
    let simulation: Subject = Subject()
    var script: [Subject.Step] = []
    drive(simulation) { step in
      guard simulation.faults.isEmpty else { return }
      script.append(step)
      simulation.perform(step)
    }
    if simulation.faults.isEmpty {
      simulation.finish()
    } else {
      // Taking a broken tree down could crash before the cause is printed, so it is left standing.
      brokenSimulations.add(Kept(object: simulation))
    }
    self.script = script
    faults = simulation.faults
  }

  /// Throws the shrunk script if anything went wrong.
  package func check(seed: UInt64) throws(Counterexample) {
    guard let fault: Fault = faults.first else { return }
    // A candidate may crash an engine that is already known to be broken.
    printToStandardError("shrinking the script of seed \(seed), which failed with: \(fault.kind)")
    throw Counterexample(
      of: Subject.self, seed: seed, script: script, fault: fault, runLimit: 2000,
      run: { Subject.replay($0).first })
  }
}
