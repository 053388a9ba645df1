import TokamakCore
import TokamakTestSupport

/// Tests the identity of components: lists that look alike come, go and trade places while renders
/// are interrupted and rows load. Each row must keep to its own props, state, load and id.
///
/// A script with loads blocks its thread, so run it inside `onOwnThread`.
final class ListSimulation: ScriptedSimulation {
  private let gate: LoadGate
  private let world: ListWorld
  private let renderer = ModelRenderer()
  private let tiesTransitions: Bool
  private var root: Root<ModelRenderer>?
  private var checker = ListChecker()
  private var ownFaults: [Fault] = []
  /// How many each instance was sent.
  private var presses: [Int: Int] = [:]
  /// What each commit left on screen, without what may differ between two runs of one script.
  private(set) var history: [[ListReport]] = []

  convenience init() { self.init(timeSlice: .milliseconds(1), tiesTransitions: false) }

  /// - Parameter tiesTransitions: Whether all transitions set one state, and so commit together.
  init(timeSlice: Duration, tiesTransitions: Bool) {
    self.tiesTransitions = tiesTransitions
    gate = LoadGate()
    world = ListWorld(gate: gate)
    root = Root(
      renderer: renderer, scheduler: world.scheduler, timeSlice: timeSlice,
      onError: { [unowned self] in ownFaults.append(Fault($0)) },
      onWarning: { [unowned self] in
        expect(checker.hasSeenDuplicates && "\($0)".contains("have the same"), "warning", $0)
      })
    root?.monitorTasks(with: gate.monitor)
    root?.onBrokenInvariants { [unowned self] in ownFaults.append(Fault(findings: $0)) }
    renderer.onCommit = { [unowned self] in noteCommit(of: world.reports(on: $0)) }
    root?.render(ListPage.node(world))
    perform(.flush)
  }

  static func record(seed: UInt64, hasLoads: Bool, hasDuplicates: Bool) -> Recording<ListSimulation>
  {
    let script = ListStepGenerator.script(
      seed: seed, hasLoads: hasLoads, hasDuplicates: hasDuplicates)
    return Recording { _, perform in script.forEach(perform) }
  }

  /// Violations come first, because the renderer ignores the call, which then fails other checks.
  var faults: [Fault] { renderer.violations.map { Fault($0) } + ownFaults }

  func perform(_ step: ListStep) {
    collectFault {
      switch step {
      case .show(let name, let lists):
        let number = checker.add(page: lists)
        update(in: name.lane) { world.page?.send((number, lists)) }
      case .startTransition(let lists):
        let number = checker.add(page: lists)
        checker.started.insert(number)
        // In the first lane, so that no commit comes before `isPending` is true.
        withLane(.immediate) {
          world.transition?.start {
            world.page?.send((number, lists))
            tieTransition()
          }
        }
      case .press(let name, let position):
        press(rowAt: position, in: name.lane)
      case .tick(let name):
        withLane(name.lane) { world.ticks?.set { $0 + 1 } }
      case .answer(let position):
        _ = try gate.answer(position: position)
      case .turns(let count):
        for _ in 0..<count { world.scheduler.runNext() }
      case .flush:
        try root?.flush()
      case .settle:
        try settle()
      }
    }
  }

  func finish() {
    renderer.onCommit = nil
    root = nil
    collectFault(of: runUntilIdle)
    expect(gate.monitor.runningCount == 0, "a load was not cancelled", gate.monitor.runningCount)
    expect(world.presses.isEmpty, "no cleanup", world.presses.keys)
    expect(renderer.liveCount == 0, "hosts are left", renderer.liveCount)
    gate.open()
  }

  /// An urgent render above all lists that changes nothing.
  func interrupt() {
    world.ticks?.set { $0 }
    collectFault { try root?.flushUrgent() }
  }

  /// - Returns: False if there was none.
  func runTurn() -> Bool { world.scheduler.runNext() }

  private func press(rowAt position: Int, in lane: Lane) {
    let rows = checker.visible.filter { $0.row != nil }
    guard !rows.isEmpty else { return }
    let instance = rows[position % rows.count].instance
    guard let state = world.presses[instance] else { return }
    presses[instance, default: 0] += 1
    update(in: lane) { state.set { $0 + 1 } }
  }

  private func update(in lane: Lane, _ body: () -> Void) {
    withLane(lane) {
      body()
      if lane == .transition { tieTransition() }
    }
  }

  private func tieTransition() {
    if tiesTransitions { world.ticks?.set { $0 } }
  }

  private func noteCommit(of reports: [ListReport]) {
    collectFault { try checker.check(reports) }
    history.append(
      reports.map { report in
        guard case .item(var item) = report else { return report }
        item.instance = 0
        if checker.isAmbiguous(item) { item.id = "" }
        return .item(item)
      })
  }

  private func settle() throws {
    var answers = 0
    repeat {
      try runUntilIdle()
      answers += 1
      guard answers < 1_000 else { throw Fault("loads start without end") }
    } while try gate.answer(position: 0)
    expect(!checker.hasFallback, "a fallback still shows", history.suffix(1))
    expect(
      checker.status?.pages == Array(checker.pages.indices), "a page is lost", history.suffix(1))
    for item in checker.visible {
      expect(item.presses == presses[item.instance, default: 0], "a press is lost", item)
    }
  }

  private func runUntilIdle() throws {
    for _ in 0..<10_000 where !runTurn() { return }
    throw Fault("the root does not come to rest")
  }

  private func collectFault(of work: () throws -> Void) {
    do { try work() } catch { ownFaults.append(Fault(error)) }
  }

  private func expect(_ holds: Bool, _ kind: String, _ detail: @autoclosure () -> Any) {
    if !holds { ownFaults.append(Fault(kind, detail: "\(detail())")) }
  }
}
