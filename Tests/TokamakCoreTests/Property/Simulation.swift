import TokamakCore
import TokamakTestSupport

/// One seeded run: the same random actions go to the engine and to the model, and after each batch
/// the two must agree.
final class Simulation {
  struct Failure: Error, CustomStringConvertible {
    let seed: UInt64
    let step: Int
    let cause: any Error

    var description: String { "Seed \(seed) failed at step \(step): \(cause)" }
  }

  private struct Mismatch: Error, CustomStringConvertible {
    let description: String
  }

  private let seed: UInt64
  private var generator: ActionGenerator
  private let model = ReferenceModel()
  private let app = BlueprintApp()
  private let fixture = Fixture()
  private var step = 0

  init(seed: UInt64) {
    self.seed = seed
    generator = ActionGenerator(seed: seed)
  }

  func run(steps: Int) throws(Failure) {
    do {
      try advance([generator.mount()])
      while step < steps {
        step += 1
        try advance(generator.batch(settable: model.stateful.keys.sorted()))
        if step.isMultiple(of: 10) || step == steps { try checkAgainstAFreshMount() }
      }
      try fixture.unmount()
      try checkAllIsReleased(app, fixture)
    } catch {
      throw Failure(seed: seed, step: step, cause: error)
    }
  }

  private func advance(_ batch: [Action]) throws {
    let before = model.hosts
    model.run(batch)
    app.rendered = []
    for action in batch { app.perform(action, on: fixture.root) }
    let calls = try step.isMultiple(of: 2) ? fixture.flush() : fixture.runTurns()
    let after = model.hosts
    try checkHosts(after)
    try check("host calls", calls, before.calls(toBecome: after))
    try checkComponents()
    try check("errors", fixture.errors.drain().map { "\($0)" }, [])
    try check("warnings", fixture.warnings.drain(), [])
  }

  private func checkHosts(_ hosts: [ReferenceModel.Host]) throws {
    try check("host tree", fixture.outline, hosts.outline)
    let visible = fixture.renderer.visibleHosts
    try check("live hosts", fixture.renderer.liveCount, visible.count)
    for (host, actual) in zip(hosts.inDocumentOrder, visible) {
      host.identity.serial = host.identity.serial ?? actual.serial
      try check("serial of \(host.name)", actual.serial, host.identity.serial)
    }
  }

  private func checkComponents() throws {
    try check(
      "states", app.states.mapValues(\.value.tally), model.stateful.compactMapValues(\.tally))
    try check("live cells", app.cells.liveCount, model.stateful.count)
    try check("passive effects", app.announced.sorted(), model.captions.sorted())
    try check("renders", app.rendered.sorted(), Set(app.rendered).sorted())
  }

  private func checkAgainstAFreshMount() throws {
    let freshApp = BlueprintApp(presets: app.states.mapValues(\.value.tally))
    let fresh = Fixture()
    for blueprint in model.blueprints { freshApp.perform(.render(blueprint), on: fresh.root) }
    try fresh.flush()
    try check("host tree, against a fresh mount", fixture.outline, fresh.outline)
    try fresh.render(Null.node())
    try checkAllIsReleased(freshApp, fresh)
  }

  private func checkAllIsReleased(_ app: BlueprintApp, _ fixture: Fixture) throws {
    try check("hosts left", fixture.renderer.liveCount, 0)
    try check("layout effects left", app.states.count, 0)
    try check("passive effects left", app.announced, [])
    try check("cells left", app.cells.liveCount, 0)
    try check("values left", app.values.liveCount, 0)
  }

  private func check<Value: Equatable>(
    _ subject: @autoclosure () -> String, _ actual: Value, _ expected: Value
  ) throws {
    guard actual != expected else { return }
    throw Mismatch(description: "\(subject())\n  actual:   \(actual)\n  expected: \(expected)")
  }
}
