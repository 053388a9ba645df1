import TokamakCore
import TokamakTestSupport

/// What the branches of one run share with the test that drives them.
final class World: Equatable {
  struct Planned: Error {}

  /// Whether the branches with even keys are written with markup and a `ForEach`, whose rows are
  /// components for every other one, and whether every third branch gives its box itself.
  var mixesForms = true
  let scheduler = ManualScheduler()
  let sources = Sources()
  /// What branches wait for while their source is odd.
  let never = Resource<Int>()
  let lifetimes = LifetimeCounter()
  /// The states of the branches whose mount has committed, by instance.
  var mounted: [Int: State<[Edit]>] = [:]
  /// The same, and it keeps those that have been hidden or removed since.
  var states: [Int: State<[Edit]>] = [:]
  /// The key of each instance that has mounted.
  var keys: [Int: Int] = [:]
  /// The instance that has mounted last with each key.
  var instances: [Int: Int] = [:]
  /// The reducers and the actions of the branches that have one, by instance.
  var reducers: [Int: ReducerState<[Int], Int>] = [:]
  var actions: [Int: AsyncAction<LaneName>] = [:]
  /// The batches that the last task of each instance saw, if it ran before it was cancelled.
  var taskResults: [Int: [Int]] = [:]
  var resets: [Int: Handler<()>] = [:]
  var activeEffects: Set<String> = []
  /// The starts and ends of effects, by the keys of their branches.
  var effectLog: [String] = []
  var ticks: State<Int>?
  /// What another thread will do while the next branch renders.
  var intrusions: [() -> Void] = []
  var faults: [Fault] = []
  private(set) var reports: [Report] = []
  private var reportIndices: [Report: Int] = [:]
  private var lastInstance = 0

  static func == (lhs: World, rhs: World) -> Bool { lhs === rhs }

  func newInstance() -> Int {
    lastInstance += 1
    return lastInstance
  }

  /// Equal reports get the same name, so that their hosts are equal.
  func name(for report: Report) -> String {
    if reportIndices[report] == nil {
      reportIndices[report] = reports.count
      reports.append(report)
    }
    return "\(reportIndices[report]!)"
  }

  func beginEffect(_ kind: String, instance: Int, key: Int) -> () -> Void {
    let name = "\(kind) \(instance)"
    expect(activeEffects.insert(name).inserted, "an effect ran before its cleanup", name)
    effectLog.append("\(kind)+\(key)")
    return {
      self.expect(self.activeEffects.remove(name) != nil, "an effect ended twice", name)
      self.effectLog.append("\(kind)-\(key)")
    }
  }

  func letOthersIntrude() {
    while !intrusions.isEmpty { onAnotherThread(intrusions.removeFirst()) }
  }

  func expect(_ holds: Bool, _ kind: String, _ detail: @autoclosure () -> String = "") {
    if !holds { faults.append(Fault(kind, detail: detail())) }
  }
}

/// The top of the tree. Its state sits above every branch, and some read it as a context.
struct Clock: LeafComponent {
  typealias Props = World

  static let time = Context(default: 0)

  static func render(props world: World, hooks: Hooks) -> AnyNode {
    let ticks = hooks.state(0)
    // tokamak-ignore: stale-capture
    hooks.effect(Null()) { world.ticks = ticks }
    return time.provider(ticks.value, Branch.node(.init(world: world)))
  }
}

/// A component that shows its report and then its keyed children, in a box or a fragment.
struct Branch: LeafComponent {
  struct Props: Equatable {
    let world: World
    var spec = ChildSpec()
    var gate: Resource<Int>?
    var parentBatches: [Int]?
    var isHidden = false
  }

  static let colour = Context(default: 0)

  static func render(props: Props, hooks: Hooks) throws -> AnyNode {
    let world = props.world
    world.scheduler.advance(by: .microseconds(400))
    world.letOthersIntrude()
    let key = props.spec.key
    let instance = hooks.ref(world.lifetimes.token(world.newInstance())).value.number
    let edits = hooks.state([Edit]())
    let batches = edits.value.map(\.batch)
    let id = hooks.id()
    // tokamak-ignore: hook-order
    let echoes = props.spec.hasEchoes ? hooks.echoes(of: batches, for: instance, in: world) : nil
    let colourRead = hooks.context(colour)
    // tokamak-ignore: hook-order
    let time = props.spec.readsClock ? hooks.context(Clock.time) : nil
    // tokamak-ignore: hook-order
    let storeValue = props.spec.source.map { world.sources.read($0, hooks) }
    hooks.finalizedLayoutEffect { world.beginEffect("layout", instance: instance, key: key) }
    hooks.finalizedEffect { world.beginEffect("passive", instance: instance, key: key) }
    // tokamak-ignore: stale-capture
    hooks.finalizedEffect(Null()) {
      (world.mounted[instance], world.states[instance]) = (edits, edits)
      (world.keys[instance], world.instances[key]) = (key, instance)
      return { world.mounted[instance] = nil }
    }

    let plan = Plan(edits.value)
    for resource in plan.resources + [props.gate].compactMap(\.self) {
      _ = try hooks.use(resource)
    }
    if props.spec.waitsWhileOdd, (storeValue ?? 0) % 2 == 1 { _ = try hooks.use(world.never) }
    if plan.fails || props.spec.failsAtMount { throw World.Planned() }

    let colourGiven = plan.colour == 0 ? colourRead : plan.colour
    let name = world.name(
      for: .shown(
        .init(
          key: props.spec.key, instance: instance, id: id, batches: batches,
          childKeys: plan.children.filter { !$0.isHidden }.map(\.spec.key),
          parentBatches: props.parentBatches,
          colourRead: colourRead, colourGiven: colourGiven, time: time, source: props.spec.source,
          storeValue: storeValue, echoes: echoes)))
    let isTyped = world.mixesForms && key % 2 == 0
    let list =
      isTyped
      ? rows(plan.children, asComponents: key % 4 == 0, in: world, under: batches)
      : Fragment.node(plan.children.map { child($0, in: world, under: batches) })
    let children = colour.provider(colourGiven, list)
    guard plan.hasBox else { return Fragment.node([Leaf.node(name), children]) }
    guard world.mixesForms, key % 3 == 0 else {
      return isTyped ? MarkupShell.node(name, children) : Shell.node(name, children)
    }
    return isTyped
      ? AnyNode(MarkupShell.markup(name, children)) : Shell.render(props: name, children: children)
  }

  private static func rows(
    _ children: [Child], asComponents: Bool, in world: World, under batches: [Int]
  ) -> AnyNode {
    func observed(_ child: Child) -> [Int]? { child.spec.isMemoised ? nil : batches }
    guard asComponents else {
      // tokamak-ignore: stale-capture
      return ForEach.node(children, id: \.spec.key, observed: observed) {
        child($0, in: world, under: batches)
      }
    }
    // tokamak-ignore: stale-capture
    return ForEach.node(children, id: BranchRow.id, observed: observed) {
      BranchRow.node(
        Props(
          world: world, spec: $0.spec, gate: $0.gate, parentBatches: observed($0),
          isHidden: $0.isHidden))
    }
  }

  private static func child(_ planned: Child, in world: World, under batches: [Int]) -> AnyNode {
    let spec = planned.spec
    let parentBatches = spec.isMemoised ? nil : batches
    return guarded(
      Props(
        world: world, spec: spec, gate: planned.gate, parentBatches: parentBatches,
        isHidden: planned.isHidden))
  }

  /// A branch inside the boundaries that its spec asks for.
  fileprivate static func guarded(_ props: Props) -> AnyNode {
    let (world, spec) = (props.world, props.spec)
    var child = node(props)
    if spec.catchesSuspensions {
      child = Suspense.node(child, fallback: Leaf.node(world.name(for: .waiting(key: spec.key))))
    }
    if spec.catchesErrors {
      child = ErrorBoundary.node(child) { _, reset in
        component { hooks in
          hooks.finalizedEffect(Null()) {
            world.resets[spec.key] = reset
            return { world.resets[spec.key] = nil }
          }
          return Leaf.node(world.name(for: .failed(key: spec.key)))
        }
      }
    }
    if spec.isInActivity { child = Activity.node(.init(isVisible: !props.isHidden), child) }
    return child.key(spec.key)
  }
}

/// A row that is one component: the branch itself, unless that has boundaries.
private struct BranchRow: LeafComponent {
  typealias Props = Branch.Props

  static func id(of child: Child) -> Int { 2 * child.spec.key + (isGuarded(child.spec) ? 1 : 0) }

  private static func isGuarded(_ spec: ChildSpec) -> Bool {
    spec.catchesSuspensions || spec.catchesErrors || spec.isInActivity
  }

  static func render(props: Props, hooks: Hooks) throws -> AnyNode {
    // tokamak-ignore: hook-order
    isGuarded(props.spec) ? Branch.guarded(props) : try Branch.render(props: props, hooks: hooks)
  }
}

/// A box with hosts around its content, which no check reads.
private struct Shell: PureComponent {
  typealias Props = String
  typealias Children = AnyNode

  static func render(props name: String, children: AnyNode) -> AnyNode {
    Box.node(name) {
      Leaf.node("-")
      Box.node("-") {
        children
        Leaf.node("-\(name)")
      }
    }
  }
}

private struct MarkupShell: CompositeMarkupComponent {
  typealias Props = String
  typealias Children = AnyNode

  static func body(props name: String, children: AnyNode, hooks: Hooks) -> some Markup {
    markup(name, children)
  }

  static func markup(_ name: String, _ children: AnyNode) -> some Markup {
    Box.with(name) {
      Leaf.with("-")
      Box.with("-") {
        children
        Leaf.with("-\(name)")
      }
      Filler.node(name)
    }
  }
}

/// Its host changes with its props, and so does the arm below that.
private struct Filler: MarkupComponent {
  typealias Props = String

  static func body(props name: String, hooks: Hooks) -> some Markup {
    let number = Int(name)!
    if number % 3 == 0 {
      Leaf.with("-\(name)")
    } else {
      Box.with("-") {
        if number % 3 == 1 { Filler.node("0") } else { Box.with("-") { Leaf.with("-\(name)") } }
      }
    }
  }
}
