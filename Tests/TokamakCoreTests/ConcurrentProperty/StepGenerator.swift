import TokamakTestSupport

/// Chooses random edits in random lanes, with a few turns after each, to suit the tree as it is.
struct StepGenerator {
  private let simulation: ConcurrentSimulation
  private var random: SeededGenerator
  /// Whether branches also throw and suspend.
  private let hasFailures: Bool
  private var lastNumber = 0

  init(for simulation: ConcurrentSimulation, seed: UInt64, hasFailures: Bool) {
    self.simulation = simulation
    random = SeededGenerator(seed: seed)
    self.hasFailures = hasFailures
  }

  /// Runs `actions` random actions. `willPerform` sees each step before it can crash.
  static func record(
    seed: UInt64, hasFailures: Bool, actions: Int,
    willPerform: (ConcurrentStep) -> Void = { _ in }
  ) -> Recording<ConcurrentSimulation> {
    Recording { simulation, perform in
      var generator = StepGenerator(for: simulation, seed: seed, hasFailures: hasFailures)
      generator.run(actions: actions) { step in
        willPerform(step)
        perform(step)
      }
    }
  }

  mutating func run(actions: Int, perform: (ConcurrentStep) -> Void) {
    for _ in 0..<actions where simulation.faults.isEmpty {
      if simulation.branchKeys.isEmpty { perform(.mount(lane())) }
      perform(action())
      let turns = random.number(below: 3)
      if turns > 0 { perform(.turns(turns)) }
    }
    // Some runs end in the middle of whatever is under way.
    if !random.oneIn(4) { perform(random.oneIn(2) ? .settle : .giveUp(lane())) }
  }

  mutating func action() -> ConcurrentStep {
    switch random.number(below: 100) {
    case 0..<48:
      return .edit(lane(), edits())
    case 48..<54:
      return .run(branch: random.pick(simulation.branchKeys + [0]), lane())
    case 54..<58:
      return .editDuringRender(lane(), edits())
    case 58..<64:
      return .tick(lane())
    case 64..<73:
      return .write(random.pick(Source.allCases))
    case 73..<75:
      return .writeDuringRender(random.pick(Source.allCases.filter(\.isShared)))
    case 75..<85 where !simulation.unresolvedNumbers.isEmpty:
      let number = random.pick(simulation.unresolvedNumbers)
      return random.oneIn(8) ? .reject(resource: number) : .resolve(resource: number)
    case 85..<91 where !simulation.failedKeys.isEmpty:
      return .reset(boundary: random.pick(simulation.failedKeys), lane())
    case 91:
      return .expire
    case 92..<94:
      return .flush
    case 94 where random.oneIn(4):
      return .unmount
    case 95 where simulation.staleCount > 0:
      return .setStale(position: random.number(below: simulation.staleCount))
    case 96:
      return .flushUrgent
    case 97 where hasFailures:
      return .giveUp(lane())
    default:
      return .turns(1)
    }
  }

  private mutating func edits() -> [EditRequest] {
    let targets = (simulation.branchKeys + simulation.goneKeys).shuffled(using: &random)
    return targets.prefix(1 + random.number(below: 3)).map {
      EditRequest(branch: $0, change: change(among: targets.count), isInPlace: !random.oneIn(2))
    }
  }

  private mutating func change(among branchCount: Int) -> Edit.Change {
    switch random.number(below: 46) {
    case 40...: .toggle
    case 0..<18 where branchCount < 30: .insert(child(), at: random.number(below: 9))
    case 18..<22: .reverse
    case 22..<26: .rotate
    case 26: .reshape
    case 27..<32: .recolour
    case 32 where hasFailures: .fail
    case 33..<37 where hasFailures: .wait(resource: nextNumber())
    case 37 where hasFailures: .mend
    default: .remove(at: random.number(below: 9))
    }
  }

  private mutating func child() -> ChildSpec {
    var child = ChildSpec(
      key: nextNumber(), isMemoised: random.oneIn(2), readsClock: random.oneIn(5),
      hasEchoes: random.oneIn(3), source: random.oneIn(2) ? random.pick(Source.allCases) : nil)
    child.isInActivity = random.oneIn(3)
    guard hasFailures else { return child }
    child.catchesErrors = !random.oneIn(3)
    child.catchesSuspensions = !random.oneIn(3)
    child.failsAtMount = child.catchesErrors && random.oneIn(12)
    child.waitsWhileOdd = child.catchesSuspensions && random.oneIn(4)
    if random.oneIn(5) { child.gate = nextNumber() }
    return child
  }

  private mutating func lane() -> LaneName { random.pick(LaneName.weighted) }

  private mutating func nextNumber() -> Int {
    lastNumber += 1
    return lastNumber
  }
}
