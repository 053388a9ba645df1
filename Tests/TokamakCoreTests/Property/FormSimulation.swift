import TokamakCore
import TokamakTestSupport

/// The same actions go to the engine and to the model, and after each batch the two must agree.
final class FormSimulation {
  private(set) var faults: [Fault] = []
  let app: BlueprintApp
  private let form: Form
  private let model = ReferenceModel()
  private lazy var fixture = makeFixture()

  init(_ form: Form) { (self.form, app) = (form, BlueprintApp(form)) }

  /// The labels of the mounted components that have state.
  var settableLabels: [Int] { model.stateful.keys.sorted() }

  func perform(_ step: UpdateStep) {
    collectFault {
      switch step {
      case .flush(let batch): try advance(batch, through: fixture.flush)
      case .turns(let batch): try advance(batch, through: fixture.runTurns)
      case .compareWithFreshMount: try checkAgainstAFreshMount()
      }
    }
  }

  func finish() {
    collectFault {
      try fixture.unmount()
      try checkAllIsReleased(app, fixture)
    }
  }

  /// Makes every root of a run, those of the fresh mounts too.
  private func makeFixture() -> Fixture {
    let fixture = Fixture()
    fixture.root.onBrokenInvariants { [weak self] in self?.faults.append(Fault(findings: $0)) }
    return fixture
  }

  private func collectFault(of work: () throws -> Void) {
    do { try work() } catch { faults.append(Fault(error)) }
  }

  private func advance(_ batch: [Action], through work: () throws -> HostCounts) throws {
    let before = model.hosts
    model.run(batch)
    (app.rendered, app.effects) = ([], [])
    for action in batch { app.perform(action, on: fixture.root) }
    let calls = try work()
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
      try check("serial", of: host.name, actual.serial, host.identity.serial)
    }
  }

  private func checkComponents() throws {
    try check(
      "states", app.states.mapValues(\.value.tally), model.stateful.compactMapValues(\.tally))
    try check("distinct ids", Set(app.ids.values).count, model.stateful.count)
    try check("live cells", app.cells.liveCount, model.stateful.count)
    try check("passive effects", app.announced.sorted(), model.captions.sorted())
    try check("renders", app.rendered.sorted(), Set(app.rendered).sorted())
  }

  private func checkAgainstAFreshMount() throws {
    let freshApp = BlueprintApp(form, presets: app.states.mapValues(\.value.tally))
    let fresh = makeFixture()
    for blueprint in model.blueprints { freshApp.perform(.render(blueprint), on: fresh.root) }
    try fresh.flush()
    try check("host tree, against a fresh mount", fixture.outline, fresh.outline)
    try check("ids, against a fresh mount", app.ids, freshApp.ids)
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
    _ kind: String, of owner: String = "", _ actual: Value, _ expected: Value
  ) throws {
    guard actual != expected else { return }
    throw Fault(kind, detail: "\(owner)\n  actual:   \(actual)\n  expected: \(expected)")
  }
}
