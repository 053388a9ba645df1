import TokamakBenchmark
import TokamakCore

/// One state change, with what it must do. The expectations never come from the engine.
struct Step {
  let set: () -> Void
  let hostCalls: HostCounts
  let markup: () -> String
}

/// A root with any renderer, so that one scenario can be both timed and checked.
struct Stage {
  let mount: (AnyNode) throws -> Void
  private let flush: () throws -> Void

  init(_ bench: Bench) {
    (mount, flush) = (bench.render, bench.flush)
  }

  init(renderer: some Renderer) {
    let scheduler: ManualScheduler = ManualScheduler()
    let root: Root = Root(renderer: renderer, scheduler: scheduler)
    flush = root.flush
    mount = { node in
      root.render(node)
      try root.flush()
      scheduler.runAll()
    }
  }

  /// Calls a setter and does all the work that follows from it.
  func commit(_ set: () -> Void) throws {
    set()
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

  var workload: Workload {
    Workload(name) { bench in
      try time(on: bench)
      try replay()
    }
  }

  private func time(on bench: Bench) throws {
    let stage: Stage = Stage(bench)
    try bench.measure(
      nodes: nodes, prepare: setUp(stage), step: { try stage.commit($0.set) },
      check: { step, calls in try calls.verify(step.hostCalls) })
  }

  /// The null renderer keeps no tree, so the output is checked on a renderer that does.
  private func replay() throws {
    let renderer: CheckingRenderer = CheckingRenderer()
    let stage: Stage = Stage(renderer: renderer)
    let prepare: Prepare = try setUp(stage)
    for _ in 0..<Self.replayedSteps {
      let step: Step = try prepare()
      try stage.commit(step.set)
      try renderer.verify(markup: step.markup())
    }
  }
}
