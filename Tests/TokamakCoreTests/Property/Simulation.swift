import TokamakTestSupport

/// Builds each tree in both forms. Each must agree with the model in its hosts, states and counts
/// of calls, and with the other in the order of its effects.
final class Simulation: ScriptedSimulation {
  private let nodes = FormSimulation(.nodes)
  private let typed = FormSimulation(.typed)
  private var differences: [Fault] = []

  var faults: [Fault] { nodes.faults + typed.faults + differences }
  var settableLabels: [Int] { nodes.settableLabels }

  func perform(_ step: UpdateStep) {
    nodes.perform(step)
    typed.perform(step)
    compareEffects()
  }

  func finish() {
    nodes.finish()
    typed.finish()
    compareEffects()
  }

  private func compareEffects() {
    guard nodes.app.effects != typed.app.effects else { return }
    differences.append(
      Fault("order of effects", detail: "\(typed.app.effects), not \(nodes.app.effects)"))
  }
}
