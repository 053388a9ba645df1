import TokamakCore
import TokamakTestSupport

/// Runs one script on two roots. One is interrupted after every step, and resumes. The other
/// renders a sliced lane only when the first has committed it, in one go from the start, and has no
/// markup or `ForEach`.
///
/// Both must go through the same screens, with the same effects in the same order.
final class TwinSimulation: ScriptedSimulation {
  let resuming = ConcurrentSimulation()
  private let startingOver = ConcurrentSimulation(timeSlice: .seconds(3_600), mixesForms: false)
  private var differences: [Fault] = []
  private var comparedCommits = 0
  /// A short transition may go ahead of one that takes many slices, which the twin's never do. The
  /// twin also frees its lanes later, so its transitions may have to share one.
  private var haveParted = false
  /// For how many turns each transition of the first root has been under way.
  private var ages: [Lane: Int] = [:]

  var faults: [Fault] { resuming.faults + startingOver.faults + differences }

  func perform(_ step: ConcurrentStep) {
    switch step {
    case .turns(let count):
      for _ in 0..<count { runTurn() }
    case .mount, .edit, .write, .tick, .resolve, .reject, .reset:
      // With no interruption, a paused render would not see the step, and its twin would.
      for simulation in [resuming, startingOver] {
        simulation.perform(step)
        simulation.interrupt()
      }
    case .flush:
      for simulation in [resuming, startingOver] { simulation.perform(step) }
    default:
      return
    }
    let left = resuming.history.dropFirst(comparedCommits)
    let right = startingOver.history.dropFirst(comparedCommits)
    comparedCommits = resuming.history.count
    for case (let one?, let other?) in zip(left.map(\.transition), right.map(\.transition)) {
      if one != other { haveParted = true }
    }
    if startingOver.hasNoFreeLane { haveParted = true }
    guard !haveParted else { return }
    if !left.map(\.hosts).elementsEqual(right.map(\.hosts)) {
      differences.append(Fault("other hosts", detail: "\(left.suffix(1)), not \(right.suffix(1))"))
    } else if !left.map(\.effects).elementsEqual(right.map(\.effects)) {
      differences.append(
        Fault("other effects", detail: "\(left.suffix(1)), not \(right.suffix(1))"))
    }
  }

  /// Gives the first root one turn, and its twin as many as it takes to commit the same.
  private func runTurn() {
    let (counts, twinCounts) = (resuming.commitCounts, startingOver.commitCounts)
    let commits = resuming.history.count
    resuming.perform(.turns(1))
    noteAges(didCommitTransition: resuming.history[commits...].contains { $0.transition != nil })
    while startingOver.history.count < resuming.history.count, startingOver.runTurn() {}
    // A render of hidden content is not in the history, yet it changes what a reveal shows.
    for lane in ConcurrentSimulation.quietLanes where resuming.commitCounts[lane] != counts[lane] {
      while startingOver.commitCounts[lane] == twinCounts[lane], startingOver.owes(lane),
        startingOver.runTurn()
      {}
    }
  }

  /// Equal lanes do not rule out that one has gone ahead: a lane may hold another transition in the twin.
  private func noteAges(didCommitTransition: Bool) {
    ages = Dictionary(
      uniqueKeysWithValues: resuming.transitionLanes.map { ($0, ages[$0, default: 0] + 1) })
    if didCommitTransition, ages.values.contains(where: { $0 > 16 }) { haveParted = true }
  }

  func finish() {
    resuming.finish()
    startingOver.finish()
  }

  static func record(seed: UInt64, hasFailures: Bool, actions: Int) -> Recording<TwinSimulation> {
    Recording { twins, perform in
      var generator = StepGenerator(for: twins.resuming, seed: seed, hasFailures: hasFailures)
      generator.run(actions: actions, perform: perform)
      perform(.flush)
    }
  }
}
