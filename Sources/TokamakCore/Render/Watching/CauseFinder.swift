/// Works out why a committed component has just rendered.
struct CauseFinder {
  private var props: PropTables = PropTables()
  private var shifts: ShiftFinder = ShiftFinder()
  /// Those of the render's changed providers that have been looked at.
  private var providers: Set<Fiber> = []
  private var providerCount: Int = 0

  /// Call it when a render begins.
  mutating func forgetRender() {
    (providers, providerCount, shifts) = ([], 0, ShiftFinder())
  }

  /// - Parameter firstChange: The first of the component's entries in the journal.
  mutating func cause(
    of node: NodeView, in fiber: Fiber, row: Int, changesFrom firstChange: Int,
    state: borrowing RenderState
  ) -> Cause {
    var cause: Cause = Cause(node, isNew: false)
    if node.isRow {
      let isSameItem: Bool = node.rows.hasItem(
        at: row, of: fiber.parent!.nodes.rows, at: fiber.index)
      cause.flags.insert(isSameItem ? .rowObserved : .rowItem)
      return cause
    }
    if fiber.node != node {
      state.walk.comparer.skipTest { addInputs(of: node, in: fiber, to: &cause, walk: state.walk) }
    }
    if node.kind == .component, fiber.mark != .none {
      cause.cells = changedCells(of: fiber, changesFrom: firstChange, state: state)
    }
    return cause
  }

  static func reason(forCellAt position: Int, of fiber: Fiber, sites: HookSites?) -> Profile.Reason?
  {
    guard let first = fiber.firstCell else { return nil }
    let cell: Cell = Array(sequence(first: first, next: \.next))[position]
    func hook(_ type: Any.Type?) -> Profile.Hook {
      Profile.Hook(type: "\(type ?? Void.self)", site: sites?[cell.site])
    }
    return switch cell.kind {
    // The signal with which a deferred value catches up, and the error of a run that has ended.
    case .state where cell.value.type == Null.self || cell.value.type == ActionFailure?.self: nil
    case .state:
      (cell.value.type as? any HookState.Type)?.reason(hook) ?? .state(hook(cell.value.type))
    case .reducer: .reducer(hook((cell.value.type as? any AnyReduced.Type)?.valueType))
    case .context: .context(hook(cell.subscription.provider?.node.providedType))
    default: .store(hook(cell.dependency?.subject?.source))
    }
  }

  private mutating func addInputs(
    of node: NodeView, in fiber: Fiber, to cause: inout Cause, walk: borrowing TreeWalk
  ) {
    let old: NodeView = fiber.node
    var budget: Int = Limits.skipTestNodes
    if !old.hasSameExtras(as: node)
      || (old.nesting | node.nesting > 0 && !old.hasSameChildren(as: node, budget: &budget))
    {
      cause.flags.insert(.children)
    }
    guard !node.type._propsAreEqual(old, node) else { return }
    cause.flags.insert(.props)
    let fields: PropFields = props.fields(of: node)
    cause.props = fields.changes(from: old, to: node)
    if shifts.hasMoved(node, replacing: old, fields: fields, in: walk) {
      cause.flags.insert(.missingKey)
    }
  }

  private mutating func changedCells(
    of fiber: Fiber, changesFrom firstChange: Int, state: borrowing RenderState
  ) -> [Int] {
    for (provider, _) in state.marks.changedProviders[providerCount...] {
      providers.insert(provider)
    }
    providerCount = state.marks.changedProviders.count
    let reasons: Marks.Reasons = state.marks.reasons(of: fiber)
    let changes: [HookChange] = state.scope.journal.withEntries { entries in
      (firstChange..<entries.changes.count).map { entries.changes[$0] }
    }
    var (positions, position): ([Int], Int) = ([], 0)
    fiber.forEachCell { cell in
      func staged() -> HookChange? { changes.first { $0.cell == cell } }
      let hasChanged: Bool =
        switch cell.kind {
        case .state, .reducer: !cell.updates.isEmpty && staged() != nil
        case .context: cell.subscription.provider.map(providers.contains) == true
        case .dependency where reasons.contains(.notified):
          staged()?.value?[Dependency?.self]?.differs(from: cell.dependency) == true
        default: false
        }
      if hasChanged { positions.append(position) }
      position += 1
    }
    return positions
  }
}

/// The value of a state that is a part of another hook.
private protocol HookState {
  static func reason(_ hook: (Any.Type?) -> Profile.Hook) -> Profile.Reason
}

extension Transition.Signal: HookState {
  fileprivate static func reason(_ hook: (Any.Type?) -> Profile.Hook) -> Profile.Reason {
    .transition(hook(Bool.self))
  }
}

extension RunCount: HookState {
  fileprivate static func reason(_ hook: (Any.Type?) -> Profile.Hook) -> Profile.Reason {
    .action(hook(Input.self))
  }
}

extension Guesses: HookState {
  fileprivate static func reason(_ hook: (Any.Type?) -> Profile.Hook) -> Profile.Reason {
    .optimistic(hook(Value.self))
  }
}

private protocol AnyReduced {
  static var valueType: Any.Type { get }
}

extension Reduced: AnyReduced {
  fileprivate static var valueType: Any.Type { Value.self }
}
