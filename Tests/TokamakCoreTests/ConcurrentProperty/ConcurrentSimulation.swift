import TokamakTestSupport

@testable import TokamakCore

/// Performs steps on a tree of branches, and checks every commit.
final class ConcurrentSimulation: ScriptedSimulation {
  private let world = World()
  private let renderer = ModelRenderer()
  private(set) var root: Root<ModelRenderer>?
  private var checker = CommitChecker()
  /// Whether a step has given some branch a reason to throw or suspend.
  private var expectsErrors = false
  private var lastBatch = 0
  private var runCounts: [Int: Int] = [:]
  private var unresolved: [Int: Resource<Int>] = [:]
  /// Kept after their branches are gone, for late sets.
  private var staleStates: [State<[Edit]>] = []

  /// What each commit left on screen, and the effects until then.
  private(set) var history: [(hosts: [Report], effects: [String], transition: Lane?)] = []
  /// By lane, with those that changed nothing on screen.
  private(set) var commitCounts: [Lane: Int] = [:]
  /// Those that may render hidden content.
  static let quietLanes: [Lane] = [.retry, .idle]

  convenience init() { self.init(timeSlice: .milliseconds(1), mixesForms: true) }

  init(timeSlice: Duration, mixesForms: Bool) {
    world.mixesForms = mixesForms
    renderer.expectsHiddenHosts = true
    root = Root(
      renderer: renderer, scheduler: world.scheduler, timeSlice: timeSlice,
      onError: { [unowned self] in noteUncaught($0) },
      onWarning: { [world] in world.faults.append(Fault("warning", detail: "\($0)")) })
    root?.onBrokenInvariants { [world] in world.faults.append(Fault(findings: $0)) }
    renderer.onCommit = { [unowned self, weak cursor = root?.gate.cursor] renderer in
      let reports = renderer.visibleHosts.filter { !$0.name.hasPrefix("-") }.map {
        world.reports[Int($0.name)!]
      }
      if let lane = cursor?.scope.lane { commitCounts[lane, default: 0] += 1 }
      // A render that is set aside may cause a retry, or an invalidation, that comes to nothing.
      // A hidden `Activity` renders ahead for new props, which a `ForEach` spares it.
      if ![.retry, .immediate, .idle].contains(cursor?.scope.lane)
        || history.last?.hosts != reports.map(\.withoutInstance)
      {
        let transition = (cursor?.scope.lane).flatMap { $0.isOfOneTransition ? $0 : nil }
        history.append((reports.map(\.withoutInstance), world.effectLog, transition))
        world.effectLog = []
      }
      do {
        try checker.check(reports)
      } catch {
        world.faults.append(Fault(error))
      }
    }
  }

  /// Violations come first, because the renderer ignores the call, which then fails other checks.
  var faults: [Fault] { renderer.violations.map { Fault($0) } + world.faults }

  // What a step can aim at, in an order that is the same in every process.
  var branchKeys: [Int] { world.mounted.keys.sorted().compactMap { world.keys[$0] } }
  /// The last few that have been hidden or removed.
  var goneKeys: [Int] {
    Set(world.instances.keys).subtracting(branchKeys).sorted().suffix(6)
  }
  var failedKeys: [Int] { world.resets.keys.sorted() }
  var unresolvedNumbers: [Int] { unresolved.keys.sorted() }
  var staleCount: Int { staleStates.count }

  func perform(_ step: ConcurrentStep) {
    switch step {
    case .mount(let name):
      withLane(name.lane) { root?.render(Clock.node(world)) }
    case .edit(let name, let requests):
      lastBatch += 1
      withLane(name.lane) { requests.forEach(issue) }
    case .editDuringRender(let name, let requests):
      world.intrusions.append { [unowned self] in perform(.edit(name, requests)) }
    case .write(let source):
      world.sources.write(source)
    case .writeDuringRender(let source):
      world.intrusions.append { [sources = world.sources] in sources.write(source) }
    case .tick(let name):
      withLane(name.lane) { world.ticks?.set { $0 + 1 } }
    case .run(let key, let name):
      guard let instance = world.instances[key], let action = world.actions[instance] else {
        return
      }
      runCounts[instance, default: 0] += 1
      action.run(name)
    case .resolve(let number):
      unresolved.removeValue(forKey: number)?.resolve(0)
    case .reject(let number):
      unresolved.removeValue(forKey: number)?.fail(World.Planned())
    case .reset(let key, let name):
      let reset = world.resets[key]
      withLane(name.lane) { reset?.value(()) }
    case .expire:
      world.scheduler.advance(by: .seconds(6))
    case .flush:
      do { try root?.flush() } catch { noteUncaught(error) }
    case .flushUrgent:
      do { try root?.flushUrgent() } catch { noteUncaught(error) }
    case .unmount:
      staleStates += world.mounted.sorted { $0.key < $1.key }.map(\.value)
      root?.unmount()
    case .setStale(let position):
      guard staleCount > 0 else { return }
      let edit = Edit(batch: -1, change: .fail, token: world.lifetimes.token())
      staleStates[position % staleCount].set([edit])
    case .turns(let count):
      for _ in 0..<count { world.scheduler.runNext() }
    case .settle:
      settle { for number in unresolvedNumbers { perform(.resolve(resource: number)) } }
    case .giveUp(let name):
      let keys = world.instances.keys.sorted()
      settle { perform(.edit(name, keys.map { EditRequest(branch: $0, change: .mend) })) }
    }
  }

  func finish() {
    world.intrusions = []
    root = nil
    staleStates = []
    runUntilIdle()
    (world.states, world.reducers, world.actions) = ([:], [:], [:])
    world.expect(world.activeEffects.isEmpty, "no cleanup", "\(world.activeEffects)")
    world.expect(world.sources.subscriberCount == 0, "a subscription is left")
    world.expect(renderer.liveCount == 0, "hosts are left", "\(renderer.liveCount)")
    world.expect(world.lifetimes.liveCount == 0, "values are left", "\(world.lifetimes.liveCount)")
  }

  private func issue(_ request: EditRequest) {
    guard let instance = world.instances[request.branch] else { return }
    var resource: Resource<Int>?
    if let number = request.change.resource {
      resource = unresolved[number] ?? Resource()
      unresolved[number] = resource
    }
    let edit = Edit(
      batch: lastBatch, change: request.change, resource: resource, token: world.lifetimes.token())
    if edit.change.canThrow { expectsErrors = true }
    checker.issued[instance, default: []].append(edit.batch)
    world.reducers[instance]?.send(edit.batch)
    if request.isInPlace {
      world.states[instance]?.set { $0.append(edit) }
    } else {
      world.states[instance]?.set { $0 + [edit] }
    }
  }

  private func noteUncaught(_ error: any Error) {
    let isPlanned = error is World.Planned || "\(error)".contains("no Suspense boundary")
    world.expect(expectsErrors && isPlanned, "unexpected error", "\(error)")
  }

  /// Once nothing is left to wait for, every branch shows all its edits in the order issued.
  private func settle(endingWaits: () -> Void) {
    world.letOthersIntrude()
    endingWaits()
    runUntilIdle()
    for source in Source.allCases {
      while world.sources.value(of: source) % 2 == 1 { world.sources.write(source) }
    }
    runUntilIdle()
    world.expect(checker.waitingCount == 0, "a fallback still shows")
    let visible = Set(checker.visible.map(\.instance))
    world.expect(visible == Set(world.mounted.keys), "mounted branches are not the visible ones")
    world.expect(world.activeEffects.count == 2 * visible.count, "effects are missing or left over")
    for branch in checker.visible {
      let issued = checker.issued[branch.instance] ?? []
      world.expect(branch.batches == issued, "a branch lacks edits", "\(branch)")
      world.expect(branch.storeValue == branch.source.map(world.sources.value), "a store is stale")
      guard let echoes = branch.echoes else { continue }
      world.expect(echoes.deferred == issued, "a deferred value stays behind", "\(branch)")
      let runs = runCounts[branch.instance] ?? 0
      world.expect(
        (echoes.saved, echoes.expected, echoes.isPending) == (runs, runs, false),
        "an action has not ended", "\(branch)")
      world.expect(world.taskResults[branch.instance] == issued, "a task has not run", "\(branch)")
    }
  }

  /// An urgent render above all branches that changes nothing.
  func interrupt() {
    world.ticks?.set { $0 }
    perform(.flushUrgent)
  }

  /// Those of the transitions that have not committed.
  var transitionLanes: [Lane] {
    Array(sequence(state: lanesInUse.intersection(.transitions)) { $0.popMostUrgent() })
  }

  /// Whether a further transition would have to share a lane.
  var hasNoFreeLane: Bool { lanesInUse.isSuperset(of: .transitions) }

  private var lanesInUse: Lanes {
    root.map { $0.gate.pendingLanes.union($0.gate.suspendedLanes) } ?? []
  }

  func owes(_ lane: Lane) -> Bool { root?.gate.pendingLanes.has(lane) == true }

  /// - Returns: False if there was none.
  func runTurn() -> Bool { world.scheduler.runNext() }

  private func runUntilIdle() {
    for _ in 0..<10_000 where !world.scheduler.runNext() { return }
    world.faults.append(Fault("the root does not come to rest"))
  }
}
