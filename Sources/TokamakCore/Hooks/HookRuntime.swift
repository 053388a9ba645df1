/// A change to one cell, which a commit applies and a dropped render discards.
struct HookChange: BitwiseCopyable {
  let cell: Cell
  /// The cell's next value. Nil for an effect whose cell was made by this render.
  var value: ValueBox?
  /// If the render skipped an update: the state just before it, from which a rebase starts.
  var rebase: UpdateRef?
}

/// Runs one component's `render` at a time and serves its hook calls.
///
/// It writes to no committed cell: what a render would change goes to `changes`. The reconciler
/// and the one-pass walk both drive it.
@usableFromInline
final class HookRuntime {
  @usableFromInline let arena: Arena = Arena()
  let inbox: Inbox = Inbox()
  /// Where tasks run. Nil in a walk that runs no effects.
  let scheduler: (any Scheduler)?

  // What the render under way has produced.
  @exclusivity(unchecked) var changes: Buffer<HookChange> = Buffer()
  /// Cells whose queue ends in provisional updates.
  @exclusivity(unchecked) var provisionalCells: Buffer<Cell> = Buffer()
  /// New cells that a setter can name, to be invalidated if their component is never committed.
  @exclusivity(unchecked) var newStateCells: Buffer<Cell> = Buffer()
  @exclusivity(unchecked) var providers: ProviderScope = ProviderScope()
  @exclusivity(unchecked) var stores: StoreReads = StoreReads()
  @exclusivity(unchecked) var garbage: Garbage = Garbage()
  /// By the serial of their cell.
  @exclusivity(unchecked) var keptMemos: [UInt64: KeptMemo] = [:]
  @exclusivity(unchecked) var lastStateType: (type: Any.Type, comparable: (any Equatable.Type)?) = (
    Void.self, nil
  )
  @exclusivity(unchecked) var lane: Lane = .normal
  /// Lanes in which the root's own render or effects have issued updates.
  @exclusivity(unchecked) var cascadedLanes: Lanes = []

  // The component that is rendering.
  @exclusivity(unchecked) private(set) var fiber: Fiber?
  /// Whether it has never committed. Unlike `isMounting`, this also holds in its re-runs.
  @exclusivity(unchecked) private(set) var isNew: Bool = false
  /// Whether a hook gave it anything other than what its last commit saw.
  @exclusivity(unchecked) var didChange: Bool = false
  /// What its content threw, when it is a boundary that renders again to catch that.
  @exclusivity(unchecked) var caught: (any Error)?
  /// Counts passes, so that a `Hooks` value from an earlier one is recognised.
  @exclusivity(unchecked) private(set) var pass: UInt64 = 0
  @exclusivity(unchecked) private var upcoming: Cell?
  @exclusivity(unchecked) private var previous: Cell?
  @exclusivity(unchecked) private var isMounting: Bool = false
  @exclusivity(unchecked) private var needsRerun: Bool = false
  /// The first thing that went wrong. Hooks cannot throw, so the render fails when it returns.
  @exclusivity(unchecked) private var fault: (any Error)?
  /// Cells handed out after a mismatch, newest first.
  @exclusivity(unchecked) private var scratchCells: Cell?
  @exclusivity(unchecked) private var lastSerial: UInt64 = 0

  init(scheduler: (any Scheduler)?) { self.scheduler = scheduler }

  deinit { arena.destroy() }

  /// Renders `node`, again if it sets its own state, and gives the output, which the caller owns.
  @inline(__always)
  func render(_ node: NodeView, in fiber: Fiber, isNew: Bool) throws -> NodeView {
    let firstChange: Int = changes.count
    self.isNew = isNew
    beginPass(in: fiber, isMounting: isNew)
    let output: NodeView = try runPass(node)
    if _fastPath(!needsRerun) { return output }
    return try rerun(node, in: fiber, discarding: output, changesFrom: firstChange)
  }

  @inline(__always)
  private func beginPass(in fiber: Fiber, isMounting: Bool) {
    self.fiber = fiber
    self.isMounting = isMounting
    upcoming = fiber.firstCell
    previous = nil
    didChange = false
    needsRerun = false
  }

  @inline(__always)
  private func runPass(_ node: NodeView) throws -> NodeView {
    let output: NodeView
    do {
      let hooks: Hooks = Hooks(runtime: self, pass: pass)
      output = try NodeView(in: arena) { try node.type._render(node, hooks: hooks) }
    } catch {
      throw endFailedPass(thrown: error)
    }
    if _slowPath(fault != nil || upcoming != nil || output.nesting > Limits.nodeNesting) {
      garbage.outputs.append(output)
      let missing: Misuse? = upcoming.map { .missingHook(index: hookIndex, expected: $0.summary) }
      throw endFailedPass(thrown: missing ?? Misuse.nodeTooDeep)
    }
    pass &+= 1
    fiber = nil
    return output
  }

  @inline(never)
  private func endFailedPass(thrown: any Error) -> any Error {
    pass &+= 1
    fiber = nil
    discardCells(from: scratchCells.take())
    return fault.take() ?? thrown
  }

  @inline(never)
  private func rerun(
    _ node: NodeView, in fiber: Fiber, discarding first: NodeView, changesFrom firstChange: Int
  ) throws -> NodeView {
    var output: NodeView = first
    for _ in 0..<Limits.reruns {
      garbage.outputs.append(output)
      discardChanges(from: firstChange)
      beginPass(in: fiber, isMounting: false)
      output = try runPass(node)
      if !needsRerun { return output }
    }
    garbage.outputs.append(output)
    throw Misuse.tooManyReruns
  }

  /// Makes the render under way fail when it returns, whatever it does until then.
  func fail(with error: any Error) {
    if fault == nil { fault = error }
  }

  /// Takes an update that the rendering component makes to itself, which re-runs it.
  func takeIfRendering(_ update: Update) -> Bool {
    guard let fiber, let cell = update.cell, cell.serial == update.serial, cell.fiber == fiber,
      update.form != .signal
    else { return false }
    update.status = .provisional
    if cell.updates.last?.status != .provisional { provisionalCells.append(cell) }
    cell.updates.append(update)
    needsRerun = true
    return true
  }

  // MARK: Cells

  @inline(__always)
  func requireCurrent(pass: UInt64) {
    guard pass == self.pass else {
      fatalError(
        """
        A Hooks value was used after its render returned. Call hooks directly in render, not in \
        an effect, a handler or another component, and capture what they return.
        """)
    }
  }

  /// The cell for the next hook call, or nil if the caller must make one with `addCell`.
  @usableFromInline
  func nextCell(_ kind: Cell.Kind, holding type: Any.Type, pass: UInt64) -> Cell? {
    requireCurrent(pass: pass)
    if isMounting { return nil }
    guard let cell = upcoming, cell.kind == kind, cell.value.type == type else {
      recordMismatch(kind, holding: type)
      return nil
    }
    previous = cell
    upcoming = cell.next
    return cell
  }

  @usableFromInline
  func addCell(_ kind: Cell.Kind, value: ValueBox) -> Cell {
    let owner: Fiber = fiber.unsafelyUnwrapped
    lastSerial &+= 1
    let cell: Cell = Cell(kind: kind, value: value, fiber: owner, serial: lastSerial, in: arena)
    if kind == .state || kind == .reducer { newStateCells.append(cell) }
    guard isMounting else {
      cell.next = scratchCells
      scratchCells = cell
      return cell
    }
    if let previous { previous.next = cell } else { owner.firstCell = cell }
    previous = cell
    return cell
  }

  @usableFromInline
  func address(of cell: Cell) -> CellAddress {
    CellAddress(inbox: inbox, cell: cell, serial: cell.serial)
  }

  @inline(never)
  private func recordMismatch(_ kind: Cell.Kind, holding type: Any.Type) {
    guard fault == nil else { return }
    let found: String = Cell.summary(of: kind, holding: type)
    fault =
      upcoming.map { Misuse.differentHook(index: hookIndex, expected: $0.summary, found: found) }
      ?? Misuse.extraHook(index: hookIndex, found: found)
    upcoming = nil
  }

  /// How many hooks the pass has matched. Counted on demand, as only messages need it.
  private var hookIndex: Int {
    guard let previous, let first = fiber?.firstCell else { return 0 }
    return Array(sequence(first: first, next: \.next)).firstIndex(of: previous)! + 1
  }

  // MARK: Changes

  /// Makes `value` the cell's value if this render commits.
  @usableFromInline
  func stage(_ value: ValueBox?, for cell: Cell) {
    changes.append(HookChange(cell: cell, value: value))
  }

  func discardChanges(from start: Int) {
    for index in start..<changes.count { garbage.add(changes[index]) }
    changes.truncate(to: start)
  }

  /// Drops the effects of a render whose output goes unused, and keeps its other changes.
  func discardEffects(from start: Int) {
    var kept: Int = start
    for index in start..<changes.count {
      let change: HookChange = changes[index]
      if change.cell.kind == .effect || change.cell.kind == .layoutEffect {
        garbage.add(change)
      } else {
        changes[kept] = change
        kept += 1
      }
    }
    changes.truncate(to: kept)
  }

  /// Withdraws the updates that dropped renders made to themselves.
  func discardProvisionalUpdates(from start: Int) {
    for index in start..<provisionalCells.count {
      let cell: Cell = provisionalCells[index]
      var queue: UpdateList = cell.updates.take()
      while let update = queue.popFirst() {
        if update.status == .provisional {
          garbage.updates.append(update)
        } else {
          cell.updates.append(update)
        }
      }
    }
    provisionalCells.truncate(to: start)
  }

  /// Invalidates a chain of cells. They stay readable until the garbage is collected.
  func discardCells(from first: Cell?) {
    guard let first else { return }
    for cell in sequence(first: first, next: { $0.next }) { cell.invalidate() }
    garbage.cells.append(first)
  }
}

extension Cell {
  fileprivate var summary: String { Cell.summary(of: kind, holding: value.type) }

  fileprivate static func summary(of kind: Kind, holding type: Any.Type) -> String {
    "\(kind) (\(type))"
  }
}
