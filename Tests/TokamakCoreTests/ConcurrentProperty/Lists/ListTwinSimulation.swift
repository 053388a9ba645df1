import TokamakTestSupport

/// Runs one script of lists on two roots, which must commit the same rows, states and ids. One is
/// interrupted after every step, and resumes. The other renders a sliced lane only when the first
/// has committed it, in one go from the start.
///
/// Its scripts have no loads: the first root would start them sooner, and so see other answers. Its
/// transitions are tied: in the first root alone, a new one could go ahead of a long one.
final class ListTwinSimulation: ScriptedSimulation {
  private let resuming = ListSimulation(timeSlice: .milliseconds(1), tiesTransitions: true)
  private let startingOver = ListSimulation(timeSlice: .seconds(3_600), tiesTransitions: true)
  private var differences: [Fault] = []
  private var comparedCommits = 0

  static func record(seed: UInt64, hasDuplicates: Bool) -> Recording<ListTwinSimulation> {
    let script = ListStepGenerator.script(seed: seed, hasLoads: false, hasDuplicates: hasDuplicates)
    return Recording { _, perform in script.forEach(perform) }
  }

  var faults: [Fault] { resuming.faults + startingOver.faults + differences }

  func perform(_ step: ListStep) {
    if case .turns(let count) = step {
      for _ in 0..<count where resuming.runTurn() {
        while startingOver.history.count < resuming.history.count, startingOver.runTurn() {}
      }
    } else {
      // With no interruption, a paused render would not see the step, and its twin would.
      for simulation in [resuming, startingOver] {
        simulation.interrupt()
        simulation.perform(step)
        simulation.interrupt()
      }
    }
    let left = resuming.history.dropFirst(comparedCommits)
    let right = startingOver.history.dropFirst(comparedCommits)
    if left != right { differences.append(Fault("other hosts", detail: "\(left), not \(right)")) }
    comparedCommits = resuming.history.count
  }

  func finish() {
    resuming.finish()
    startingOver.finish()
  }
}
