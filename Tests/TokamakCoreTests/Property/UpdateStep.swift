import TokamakTestSupport

/// One step of a `Simulation`. A set on a label that is not mounted does nothing.
enum UpdateStep: ScriptStep {
  /// Performs the actions, and does their work through `Root.flush`.
  case flush([Action])
  /// Performs the actions, and does their work through the scheduler's turns.
  case turns([Action])
  case compareWithFreshMount

  var simplifications: [UpdateStep] {
    let batches = actions.droppingEach + actions.replacingEach(with: \.simplifications)
    if case .turns = self { return [.flush(actions)] + batches.map(with) }
    return batches.map(with)
  }

  /// A fault lies in how one tree differs from the next, so a node changes in all of them at once.
  static func rewrites(for script: [UpdateStep]) -> [(UpdateStep) -> UpdateStep] {
    let trees = script.flatMap(\.actions).compactMap(\.tree)
    return Blueprint.rewrites(for: trees).map { rewrite in
      { step in step.with(step.actions.map { $0.tree.map { .render(rewrite($0)) } ?? $0 }) }
    }
  }

  private var actions: [Action] {
    switch self {
    case .flush(let actions), .turns(let actions): actions
    case .compareWithFreshMount: []
    }
  }

  private func with(_ actions: [Action]) -> UpdateStep {
    switch self {
    case .flush: .flush(actions)
    case .turns: .turns(actions)
    case .compareWithFreshMount: self
    }
  }
}

extension Action {
  fileprivate var tree: Blueprint? {
    if case .render(let tree) = self { tree } else { nil }
  }

  fileprivate var simplifications: [Action] {
    guard case .set(let label, let change) = self else { return [] }
    if case .assign = change { return [] }
    return Arrangement.allCases.indices.map { .set(label: label, .assign($0)) }
  }
}
