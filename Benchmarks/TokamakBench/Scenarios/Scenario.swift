import TokamakBenchmark
import TokamakCore

/// One state change, with what it must do. The expectations never come from the engine.
struct Step {
  let set: () throws -> Void
  let hostCalls: HostCounts
  let markup: () -> String
}

/// A root with any renderer, so that one scenario can be both timed and checked.
struct Stage {
  let form: Form
  let mount: (AnyNode) throws -> Void
  /// Runs the turns that setters have queued, which would pile up.
  let drain: () -> Void
  private let flush: () throws -> Void

  /// The bench drains its own root.
  init(_ bench: Bench, form: Form) {
    (self.form, mount, drain, flush) = (form, bench.render, {}, bench.flush)
  }

  init(renderer: some HostRenderer, form: Form = .map) {
    let scheduler: ManualScheduler = ManualScheduler()
    (self.form, drain) = (form, { scheduler.runAll() })
    let root: Root = Root(renderer: renderer, scheduler: scheduler)
    flush = root.flush
    mount = { node in
      root.render(node)
      try root.flush()
      scheduler.runAll()
    }
  }

  /// Calls a setter and does all the work that follows from it.
  func commit(_ set: () throws -> Void) throws {
    try set()
    try flush()
  }
}

struct WrongResult: Error, CustomStringConvertible {
  let description: String
}

/// A workload whose step is one setter and a flush.
struct Scenario {
  /// Restores the starting point and gives the next step.
  typealias Prepare = () throws -> Step

  /// More than one, since a toggling scenario is right every other time even if updates are lost.
  private static let replayedSteps: Int = 3

  let name: String
  /// The components and hosts that one step mounts, compares or unmounts.
  let nodes: Int
  let setUp: (Stage) throws -> Prepare

  /// On the null renderer.
  func workload(_ form: Form) -> Workload {
    Workload(form == .map ? name : "\(form.rawValue)-\(name)") { bench in
      let stage: Stage = Stage(bench, form: form)
      try bench.measure(
        nodes: nodes, prepare: setUp(stage), step: { try stage.commit($0.set) },
        check: { step, calls in try calls.verify(step.hostCalls) })
      try replay(form)
    }
  }

  /// On a host that links a tree, as React's does.
  func linkedWorkload(_ form: Form) -> Workload {
    Workload("linked-\(form.rawValue)-\(name)") { bench in
      let renderer: LinkedRenderer = LinkedRenderer()
      let stage: Stage = Stage(renderer: renderer, form: form)
      let prepare: Prepare = try setUp(stage)
      var markup: () -> String = { "" }
      func next() throws -> Step {
        let step: Step = try prepare()
        stage.drain()
        (renderer.counts, markup) = (HostCounts(), step.markup)
        return step
      }
      try bench.measure(
        nodes: nodes, prepare: next, step: { try stage.commit($0.set) },
        check: { step, _ in try renderer.counts.verify(step.hostCalls) })
      try require(renderer.markup() == markup(), "the linked hosts are not the expected ones")
      try replay(form)
    }
  }

  /// Checks the output, and that every call is legal.
  private func replay(_ form: Form) throws {
    let renderer: CheckingRenderer = CheckingRenderer()
    let stage: Stage = Stage(renderer: renderer, form: form)
    let prepare: Prepare = try setUp(stage)
    for _ in 0..<Self.replayedSteps {
      let step: Step = try prepare()
      try stage.commit(step.set)
      try renderer.verify(markup: step.markup())
    }
  }
}
