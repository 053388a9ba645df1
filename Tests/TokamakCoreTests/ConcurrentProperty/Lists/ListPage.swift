import TokamakCore
import TokamakTestSupport

/// What the components of one page share with the simulation that drives them.
final class ListWorld: Equatable {
  /// A page of lists, and its number among those that were sent.
  typealias Page = (number: Int, lists: [ListSpec])

  let scheduler = ManualScheduler()
  /// Nil for a root whose rows skip their loads, and so all show at once.
  let gate: LoadGate?
  var page: ReducerState<(numbers: [Int], lists: [ListSpec]), Page>?
  var transition: Transition?
  var ticks: State<Int>?
  /// The states of the mounted rows, by instance.
  var presses: [Int: State<Int>] = [:]
  private var reports: [ListReport] = []
  private var names: [ListReport: String] = [:]
  private var lastNumber = 0

  init(gate: LoadGate?) { self.gate = gate }

  static func == (lhs: ListWorld, rhs: ListWorld) -> Bool { lhs === rhs }

  func newNumber() -> Int {
    lastNumber += 1
    return lastNumber
  }

  /// Equal reports give equal hosts.
  func host(showing report: ListReport) -> AnyNode {
    if names[report] == nil {
      names[report] = "\(reports.count)"
      reports.append(report)
    }
    return Leaf.node(names[report]!)
  }

  /// In document order. The boxes around lists have no number, and show nothing.
  func reports(on renderer: ModelRenderer) -> [ListReport] {
    renderer.visibleHosts.compactMap { Int($0.name).map { reports[$0] } }
  }

  /// Two renders use up a slice.
  fileprivate func spendTime() { scheduler.advance(by: .microseconds(500)) }

  fileprivate func boundary(around content: AnyNode, items: Int) -> AnyNode {
    Suspense.node(content, fallback: host(showing: .waiting(items: items)))
  }
}

/// Shows its status, and then sibling lists under one boundary.
struct ListPage: LeafComponent {
  typealias Props = ListWorld

  static func render(props world: ListWorld, hooks: Hooks) -> AnyNode {
    let page = hooks.reducer((numbers: [Int](), lists: [ListSpec]())) {
      (shown, page: ListWorld.Page) in shown = (shown.numbers + [page.number], page.lists)
    }
    let (transition, ticks) = (hooks.transition(), hooks.state(0))
    // tokamak-ignore: stale-capture
    hooks.layoutEffect(Null()) {
      (world.page, world.transition, world.ticks) = (page, transition, ticks)
    }
    let status = ListReport.Status(
      pages: page.value.numbers, isPending: transition.isPending, ticks: ticks.value)
    let lists = page.value.lists
    let content = Fragment.node(lists.enumerated().map { section($1, at: $0, in: world) })
    return Fragment.node([
      world.host(showing: .status(status)),
      world.boundary(around: content, items: lists.map(\.hostCount).reduce(0, +)),
    ])
  }

  private static func section(_ spec: ListSpec, at position: Int, in world: ListWorld) -> AnyNode {
    var list = list(spec, titled: spec.title(at: position), in: world)
    if spec.hasBoundary { list = world.boundary(around: list, items: spec.rows.count) }
    let section =
      switch spec.wrapper {
      case nil: list
      case .nodes: Box.node("box", [Field.node(world), list])
      case .markup:
        AnyNode(
          Box.with("markup") {
            Field.node(world)
            list
          })
      }
    return spec.key.map { section.key($0) } ?? section
  }

  /// The rows capture `title` and observe nothing, so only the list's identity keeps them right.
  private static func list(_ spec: ListSpec, titled title: String, in world: ListWorld) -> AnyNode {
    func props(_ row: RowSpec) -> Row.Props {
      Row.Props(world: world, row: RowProps(title: title, spec: row))
    }
    func row(_ row: RowSpec) -> AnyNode { Slot.render(props: props(row)) }
    return switch spec.site {
    // tokamak-ignore: stale-capture
    case .first: ForEach.node(spec.rows, id: \.id, observed: Null(), row: row)
    // tokamak-ignore: stale-capture
    case .second: ForEach.node(spec.rows, id: \.id, observed: Null(), row: row)
    // tokamak-ignore: stale-capture
    case .components: ForEach.node(spec.rows, id: \.id, observed: Null()) { Slot.node(props($0)) }
    case .map: Fragment.node(spec.rows.map { Fragment.node([row($0)]).key($0.id) })
    }
  }
}

/// All fields have equal props and no key, so only their ancestors tell them apart.
private struct Field: LeafComponent {
  typealias Props = ListWorld

  static func render(props world: ListWorld, hooks: Hooks) -> AnyNode {
    world.spendTime()
    let instance = hooks.ref(world.newNumber()).value
    return world.host(showing: .item(.init(id: hooks.id(), instance: instance)))
  }
}

/// A row, and its boundary if it has one.
private struct Slot: PureLeafComponent {
  typealias Props = Row.Props

  static func render(props: Props) -> AnyNode {
    // A row that begins to load calls one more hook, and so must be a new component.
    let node = Row.node(props).key(props.row.spec.loads)
    return props.row.spec.hasBoundary ? props.world.boundary(around: node, items: 1) : node
  }
}

private struct Row: LeafComponent {
  struct Props: Equatable {
    let world: ListWorld
    let row: RowProps
  }

  static func render(props: Props, hooks: Hooks) throws -> AnyNode {
    let (world, row) = (props.world, props.row)
    world.spendTime()
    let instance = hooks.ref(world.newNumber()).value
    let presses = hooks.state(0)
    // tokamak-ignore: stale-capture
    hooks.finalizedEffect(Null()) {
      world.presses[instance] = presses
      return { world.presses[instance] = nil }
    }
    var item = ListReport.Item(
      row: row, origin: hooks.state(row.name).value, id: hooks.id(), instance: instance,
      presses: presses.value)
    if row.spec.loads, let gate = world.gate {
      let request = world.newNumber()
      // The key does not name the row, so only the row's identity keeps loads apart.
      // tokamak-ignore: hook-order, stale-capture
      item.loaded = try hooks.load(row.spec.revision) {
        await gate.pass(request: request)
        return ListReport.Loaded(row: row, request: request)
      }
    }
    return world.host(showing: .item(item))
  }
}
