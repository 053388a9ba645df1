import TokamakCore
import TokamakTestSupport

/// Drives a tree of branches with random edits in random lanes, a few turns at a time.
final class ConcurrentSimulation {
  private let world = World()
  private let renderer = ModelRenderer()
  private var root: Root<ModelRenderer>?
  private var random: SeededGenerator
  private var checker = CommitChecker()
  /// Whether branches also throw and suspend.
  private let hasFailures: Bool
  private var lastNumber = 0
  private var unresolved: [Resource<Int>] = []
  /// Kept after their branches are gone, for late sets.
  private var staleStates: [State<[Edit]>] = []

  init(seed: UInt64, hasFailures: Bool) {
    random = SeededGenerator(seed: seed)
    self.hasFailures = hasFailures
    root = Root(
      renderer: renderer, scheduler: world.scheduler,
      onError: { [unowned self] in noteUncaught($0) },
      onWarning: { [world] in world.faults.append("\($0)") })
    renderer.onCommit = { [unowned self] renderer in
      do {
        try checker.check(renderer.visibleHosts.map { world.reports[Int($0.name)!] })
      } catch {
        world.faults.append("\(error)")
      }
    }
  }

  /// - Returns: What went wrong.
  func run(steps: Int) -> [String] {
    for _ in 0..<steps where world.faults.isEmpty {
      if world.mounted.isEmpty { mount() }
      act()
      for _ in 0..<random.number(below: 3) { world.scheduler.runNext() }
    }
    // Some runs end in the middle of whatever is under way.
    if !random.oneIn(4) { settle() }
    tearDown()
    return world.faults + renderer.violations.map { "\($0)" }
  }

  private func mount() {
    withLane(randomLane()) { root?.render(Branch.node(.init(world: world, spec: .init(key: 0)))) }
  }

  private func act() {
    switch random.number(below: 100) {
    case 0..<70:
      editBranches()
    case 70..<75:
      world.store.value += 1
      world.store.notify()
    case 75..<85 where !unresolved.isEmpty:
      let resource = unresolved.remove(at: random.number(below: unresolved.count))
      if random.oneIn(8) { resource.fail(World.Planned()) } else { resource.resolve(0) }
    case 85..<91 where !world.resets.isEmpty:
      let reset = world.resets[random.pick(world.resets.keys.sorted())]
      withLane(randomLane()) { reset?.value(()) }
    case 91:
      world.scheduler.advance(by: .seconds(6))
    case 92..<94:
      do { try root?.flush() } catch { noteUncaught(error) }
    case 94 where random.oneIn(4):
      staleStates += world.mounted.sorted { $0.key < $1.key }.map(\.value)
      root?.unmount()
    case 95 where !staleStates.isEmpty:
      random.pick(staleStates).set([Edit(batch: -1, change: .fail, token: world.lifetimes.token())])
    default:
      world.scheduler.runNext()
    }
  }

  private func editBranches() {
    let batch = nextNumber()
    let targets = world.mounted.keys.sorted().shuffled(using: &random)
    withLane(randomLane()) {
      for instance in targets.prefix(1 + random.number(below: 3)) {
        let edit = Edit(batch: batch, change: randomChange(), token: world.lifetimes.token())
        checker.issued[instance, default: []].append(batch)
        if random.oneIn(2) {
          world.mounted[instance]?.set { $0 + [edit] }
        } else {
          world.mounted[instance]?.set { $0.append(edit) }
        }
      }
    }
  }

  private func randomChange() -> Edit.Change {
    switch random.number(below: 40) {
    case 0..<18 where world.mounted.count < 30: .insert(randomChild(), at: random.number(below: 9))
    case 18..<22: .reverse
    case 22..<26: .rotate
    case 26: .reshape
    case 27..<32: .recolour
    case 32 where hasFailures: .fail
    case 33..<37 where hasFailures: .wait(newResource())
    default: .remove(at: random.number(below: 9))
    }
  }

  private func randomChild() -> ChildSpec {
    var child = ChildSpec(
      key: nextNumber(), isMemoised: random.oneIn(2), readsStore: random.oneIn(4))
    guard hasFailures else { return child }
    child.catchesErrors = !random.oneIn(3)
    child.catchesSuspensions = !random.oneIn(3)
    child.failsAtMount = child.catchesErrors && random.oneIn(12)
    if random.oneIn(5) { child.gate = newResource() }
    return child
  }

  private func newResource() -> Resource<Int> {
    unresolved.append(Resource())
    return unresolved[unresolved.count - 1]
  }

  private func randomLane() -> Lane {
    random.pick([.immediate, .input, .normal, .transition, .transition, .transition, .idle])
  }

  private func nextNumber() -> Int {
    lastNumber += 1
    return lastNumber
  }

  private func noteUncaught(_ error: any Error) {
    let isPlanned = error is World.Planned || "\(error)".contains("no Suspense boundary")
    expect(hasFailures && isPlanned, "unexpected error: \(error)")
  }

  /// Once nothing is left to wait for, every branch shows all its edits in the order issued.
  private func settle() {
    runUntilIdle()
    for resource in unresolved { resource.resolve(0) }
    runUntilIdle()
    expect(checker.waitingCount == 0, "a fallback still shows")
    let visible = Set(checker.visible.map(\.instance))
    expect(visible == Set(world.mounted.keys), "mounted branches are not the visible ones")
    expect(world.activeEffects.count == 2 * visible.count, "effects are missing or left over")
    for branch in checker.visible {
      expect(branch.batches == checker.issued[branch.instance] ?? [], "\(branch) lacks edits")
      expect(branch.storeValue ?? world.store.value == world.store.value, "the store is stale")
    }
  }

  private func runUntilIdle() {
    for _ in 0..<10_000 where !world.scheduler.runNext() { return }
    expect(false, "the root does not come to rest")
  }

  private func tearDown() {
    root = nil
    staleStates = []
    runUntilIdle()
    expect(world.activeEffects.isEmpty, "no cleanup for \(world.activeEffects)")
    expect(world.store.subscriberCount == 0, "a subscription is left")
    expect(renderer.liveCount == 0, "\(renderer.liveCount) hosts are left")
    expect(world.lifetimes.liveCount == 0, "\(world.lifetimes.liveCount) values are left")
  }

  private func expect(_ holds: Bool, _ fault: @autoclosure () -> String) {
    if !holds { world.faults.append(fault()) }
  }
}
