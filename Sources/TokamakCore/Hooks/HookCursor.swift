/// Runs one component's `render` at a time, and hands its cells to its hook calls in order.
///
/// What the hooks change goes to the journal of the render that called it. A render pass and the
/// one-pass walk both drive it.
@usableFromInline
final class HookCursor: HookServer, RenderPhaseUpdates {
  let tree: FiberStore
  @usableFromInline let inbox: Inbox = Inbox()
  /// Nil in a walk that runs no effects.
  let actions: RootActions?
  let kept: KeptResults
  let storeReaders: StoreReaders
  let storeFeeds: StoreFeeds
  let states: StateResolver
  /// Nil unless the renderer is interactive.
  var cellMounting: CellMounting?
  /// Set by the walk that drives the cursor.
  var identities: (any IdentitySource)?

  /// Counts calls of `render`, so that a `Hooks` value from an earlier one is recognised. Its three top
  /// bits are flags for hooks: they have the value at hand, so testing one costs no load.
  private var pass: UInt64 = 0
  /// A flag in `pass`: hooks are to record their file and line.
  private static var sitesFlag: UInt64 { 1 << 63 }
  /// In `pass`: nothing will commit, so a plain state needs a cell only if its own render sets it.
  @inlinable static var sparesCellsFlag: UInt64 { 1 << 62 }
  /// In `pass`: the root has had an `Activity`, so a passive effect may be one that runs again.
  @inlinable static var activityFlag: UInt64 { 1 << 61 }
  /// The serial numbers of the states with no cell in the latest pass that had any.
  private var statesWithoutCells: (pass: UInt64, start: UInt64, end: UInt64) = (0, 0, 0)
  /// Nil until they are asked for.
  private(set) var sites: HookSites?
  private var uncountedPasses: UInt64 = 0
  /// The last that applied an update which always counts as a change.
  private var lastingChange: UInt64 = .max

  private var isBuildingRow: Bool = false

  // The component that is rendering.
  private(set) var fiber: Fiber?
  private var currentScope: RenderScope?
  /// Whether it has never committed. Unlike `isMounting`, this also holds in its re-runs.
  private(set) var isNew: Bool = false
  /// Whether it renders for new props or a new context, and not only for its own state.
  var hasNewInputs: Bool = false
  /// Whether a hook gave it anything other than what its last commit saw.
  private(set) var didChange: Bool = false
  /// What its content threw, when it is a boundary that renders again to catch that.
  private(set) var caught: (any Error)?
  private var upcoming: Cell?
  private var previous: Cell?
  private var isMounting: Bool = false
  private var needsRerun: Bool = false
  /// The first thing that went wrong. Hooks cannot throw, so the render fails when it returns.
  private var fault: (any Error)?
  /// Cells handed out after a mismatch, newest first.
  private var scratchCells: Cell?

  /// - Parameter page: For a walk in which every component is new, and none commits.
  init(tree: FiberStore, actions: RootActions?, page: Handle<OpenPage>? = nil) {
    self.tree = tree
    self.actions = actions
    kept = KeptResults(garbage: tree.garbage)
    storeReaders = StoreReaders(in: tree.arena)
    storeFeeds = StoreFeeds(in: tree.arena)
    states = StateResolver(tree: tree)
    super.init(outputs: _Arena(tree.arena, page: page))
    if page != nil { pass |= Self.sparesCellsFlag }
    #if DEBUG
      askForSites()
    #endif
  }

  /// Ends the cursor's use of the tree. A stray `Hooks` value may keep the object itself.
  func destroy() {
    storeReaders.destroy()
    storeFeeds.destroy()
    states.destroy()
    identities = nil
  }

  /// How often a user's component or a boundary has rendered.
  var renderCount: Int { Int(renderNumber &- uncountedPasses) }

  private var renderNumber: UInt64 { pass & (Self.activityFlag - 1) }

  /// From now on. Call it between renders.
  func askForSites() {
    if sites == nil { (sites, pass) = (HookSites(), pass | Self.sitesFlag) }
  }

  /// Call it between the renders of two components.
  func noteActivity() { pass |= Self.activityFlag }

  // MARK: For a render

  /// Renders `node`, again if it sets its own state, and gives the output, which the caller owns.
  ///
  /// - Throws: A ``Failure``.
  @inline(__always)
  func render(_ node: NodeView, in fiber: Fiber, isNew: Bool, scope: RenderScope) throws -> NodeView
  {
    let firstChange: Int = scope.journal.changeCount
    self.isNew = isNew
    currentScope = scope
    let output: NodeView = try runPass(node, in: fiber, isMounting: isNew)
    if _fastPath(!needsRerun) { return output }
    return try rerun(node, in: fiber, discarding: output, changesFrom: firstChange)
  }

  /// Calls the closure of a list, which has no hooks, and gives its output, which the caller owns.
  ///
  /// - Throws: A ``Failure``.
  @inline(__always)
  func buildRow(_ node: NodeView, at index: Int) throws -> NodeView {
    isBuildingRow = true
    defer { isBuildingRow = false }
    do {
      let output: NodeView = try node.buildRow(at: index, in: outputs)
      if _fastPath(output.nesting <= Limits.nodeNesting) { return output }
      tree.garbage.add(output: output)
      throw Misuse.nodeTooDeep
    } catch {
      throw Failure(cause: error, node: node)
    }
  }

  /// Takes back the render that has just returned, and does it again without counting it.
  func repeatRender(_ node: NodeView, in fiber: Fiber, changesFrom firstChange: Int) throws
    -> NodeView
  {
    let before: Int = renderCount
    defer { uncountedPasses &+= UInt64(renderCount - before) }
    scope.journal.forgetRun(of: fiber, changesFrom: firstChange)
    let output: NodeView = try runPass(node, in: fiber, isMounting: false)
    guard needsRerun else { return output }
    return try rerun(node, in: fiber, discarding: output, changesFrom: firstChange)
  }

  /// Runs `body`, in which a boundary renders to catch `error`.
  func catching<Result>(_ error: any Error, _ body: () throws -> Result) rethrows -> Result {
    caught = error
    defer { caught = nil }
    return try body()
  }

  @inline(__always)
  private func runPass(_ node: NodeView, in owner: Fiber, isMounting: Bool) throws -> NodeView {
    fiber = owner
    self.isMounting = isMounting
    upcoming = owner.firstCell
    previous = nil
    didChange = false
    needsRerun = false

    let output: NodeView
    do {
      // Bound to a constant, the `Hooks` value would be retained, which slows a tree by a tenth.
      output = try node.type._render(node, hooks: Hooks(server: self, pass: pass))
    } catch {
      throw endFailedPass(of: node, thrown: error)
    }
    if _slowPath(fault != nil || upcoming != nil || output.nesting > Limits.nodeNesting) {
      throw endFailedPass(of: node, discarding: output)
    }
    pass &+= 1
    fiber = nil
    return output
  }

  @inline(never)
  private func endFailedPass(of node: NodeView, discarding output: NodeView) -> any Error {
    tree.garbage.add(output: output)
    return endFailedPass(of: node, thrown: missingHook ?? Misuse.nodeTooDeep)
  }

  @inline(never)
  private func endFailedPass(of node: NodeView, thrown: any Error) -> any Error {
    pass &+= 1
    let failed: Fiber? = fiber.take()
    spoilOutput(false)
    states.endReruns()
    if let first = scratchCells.take() {
      first.forEachFromHere { $0.invalidate() }
      tree.garbage.add(cellsFrom: first)
    }
    return Failure(cause: fault.take() ?? thrown, node: node, fiber: failed)
  }

  @inline(never)
  private func rerun(
    _ node: NodeView, in fiber: Fiber, discarding first: NodeView, changesFrom firstChange: Int
  ) throws -> NodeView {
    defer { spoilOutput(false) }
    // Only a deinitialiser can have set a state after that.
    if let page = outputs.page, first == page.value.written {
      states.endReruns()
      return first
    }
    if pass & Self.sparesCellsFlag != 0, statesWithoutCells.pass == pass &- 1 {
      return try startOverWithCells(node, in: fiber, discarding: first)
    }
    return try runUntilSettled(node, in: fiber, discarding: first, changesFrom: firstChange)
  }

  /// A further run finds its states by their cells, so the first is done again to make them all.
  private func startOverWithCells(_ node: NodeView, in fiber: Fiber, discarding first: NodeView)
    throws -> NodeView
  {
    tree.garbage.add(output: first)
    states.endReruns()
    scope.journal.removeAll()
    fiber.forEachCell { $0.invalidate() }
    tree.discardCells(of: fiber)
    uncountedPasses &+= 1
    pass &= ~Self.sparesCellsFlag
    defer { pass |= Self.sparesCellsFlag }
    let output: NodeView = try runPass(node, in: fiber, isMounting: true)
    guard needsRerun else { return output }
    return try runUntilSettled(node, in: fiber, discarding: output, changesFrom: 0)
  }

  private func runUntilSettled(
    _ node: NodeView, in fiber: Fiber, discarding first: NodeView, changesFrom firstChange: Int
  ) throws -> NodeView {
    // A run that finds its cells must find one for each state.
    let flag: UInt64 = pass & Self.sparesCellsFlag
    pass &= ~flag
    defer { pass |= flag }
    var output: NodeView = first
    var hasLastingChange: Bool = false
    defer { states.endReruns() }
    for _ in 0..<Limits.reruns {
      tree.garbage.add(output: output)
      if lastingChange == renderNumber &- 1 { hasLastingChange = true }
      states.prepareRerun(journal: scope.journal, changesFrom: firstChange)
      scope.journal.forgetRun(of: fiber, changesFrom: firstChange)
      output = try runPass(node, in: fiber, isMounting: false)
      if hasLastingChange { didChange = true }
      if !needsRerun { return output }
    }
    tree.garbage.add(output: output)
    throw Failure(cause: Misuse.tooManyReruns, node: node)
  }

  var isRendering: Bool { fiber != nil || isBuildingRow }

  /// The component runs again once it has returned.
  func takeIfRendering(_ update: Update) -> Bool {
    guard let fiber, let cell = Cell(update.target, in: arena), cell.fiber == fiber,
      update.form != .signal, !states.isApplying
    else { return false }
    states.addOwn(update, to: cell)
    askForRerun()
    return true
  }

  func noteSet(ofStateWithoutCell serial: UInt64) {
    guard fiber != nil, statesWithoutCells.pass == pass else { return }
    if serial > statesWithoutCells.start, serial <= statesWithoutCells.end { askForRerun() }
  }

  func failIfRendering(with misuse: Misuse) -> Bool {
    if fiber != nil { fail(with: misuse) }
    return fiber != nil
  }

  private func askForRerun() {
    needsRerun = true
    spoilOutput(true)
  }

  /// Keeps an output that may be dropped from going straight to a page.
  private func spoilOutput(_ isSpoilt: Bool) {
    outputs.page?.value.fields.value.isSpoilt = isSpoilt
  }

  // MARK: For hooks

  var scope: RenderScope { currentScope! }
  var tasks: TaskRunner? { actions?.tasks }

  /// `isNew` for inlined code. A stored property that it could read would cost each render a check of
  /// exclusive access.
  @usableFromInline var isNewComponent: Bool { isNew }

  /// That of the hook call that took the last cell.
  var identityOfHook: Identity { identities!.identity(of: fiber!).hook(hookIndex) }

  func requireCurrent(pass: UInt64) {
    guard pass == self.pass else {
      fatalError(
        """
        A Hooks value was used after its render returned. Call hooks directly in render, not in \
        an effect, a handler, the row closure of a ForEach or another component, and capture \
        what they return.
        """)
    }
  }

  @usableFromInline
  func noteCall(_ file: StaticString, _ line: UInt, pass: UInt64) {
    requireCurrent(pass: pass)
    sites?.noteCall(file, line, taking: upcoming, pass: pass)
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
    let owner: Fiber = fiber!
    let cell: Cell = Cell(kind: kind, value: value, fiber: owner, in: arena)
    if _slowPath(sites != nil) { cell.site = sites!.current }
    if kind == .state || kind == .reducer || kind == .dependency {
      scope.journal.addNew(cell, isDraft: scope.keepsDrafts)
    }
    guard isMounting else {
      cell.next = scratchCells
      scratchCells = cell
      return cell
    }
    if let previous { previous.next = cell } else { tree.setFirstCell(cell, of: owner) }
    previous = cell
    return cell
  }

  @usableFromInline
  func addStateWithoutCell(pass: UInt64) -> CellAddress {
    requireCurrent(pass: pass)
    if statesWithoutCells.pass != pass {
      statesWithoutCells = (pass, statesWithoutCells.end, statesWithoutCells.end)
    }
    statesWithoutCells.end &+= 1
    return CellAddress(inbox: nil, cell: WeakCell(danglingWithSerial: statesWithoutCells.end))
  }

  @inlinable
  func address(of cell: Cell) -> CellAddress { CellAddress(inbox: inbox, cell: cell.weak) }

  /// Makes `value` the cell's value if this render commits.
  @usableFromInline
  func stage(_ value: ValueBox?, for cell: Cell) {
    scope.journal.add(HookChange(cell: cell, value: value))
  }

  /// Keeps the output of this render, even if the component's props and states are all equal.
  func noteChange() { didChange = true }

  /// Like `noteChange()`, and it also holds if the component runs again.
  func noteLastingChange() { (didChange, lastingChange) = (true, renderNumber) }

  /// Makes the render under way fail when it returns, whatever it does until then.
  func fail(with error: any Error) {
    if fault == nil { fault = error }
    spoilOutput(true)
  }

  func takeCaught() -> (any Error)? { caught.take() }

  func leaveUncounted() { uncountedPasses &+= 1 }

  @inline(never)
  private func recordMismatch(_ kind: Cell.Kind, holding type: Any.Type) {
    guard fault == nil else { return }
    let found: String = Cell.summary(of: kind, holding: type)
    let calls: Misuse.Calls? = sites?.parting(expecting: upcoming, hasCall: true, pass: pass)
    fault =
      upcoming.map {
        Misuse.differentHook(index: hookIndex, expected: $0.summary, found: found, calls)
      }
      ?? Misuse.extraHook(index: hookIndex, found: found, calls)
    upcoming = nil
  }

  /// For a run that has returned.
  private var missingHook: Misuse? {
    upcoming.map {
      .missingHook(
        index: hookIndex, expected: $0.summary,
        sites?.parting(expecting: $0, hasCall: false, pass: pass))
    }
  }

  /// How many hooks the pass has matched. Counted on demand, as few calls need it.
  private var hookIndex: Int {
    var count: Int =
      statesWithoutCells.pass == pass ? Int(statesWithoutCells.end - statesWithoutCells.start) : 0
    var next: Cell? = previous == nil ? nil : fiber?.firstCell
    while let cell = next {
      count += 1
      next = cell == previous ? nil : cell.next
    }
    return count
  }
}

extension Cell {
  fileprivate var summary: String { Cell.summary(of: kind, holding: value.type) }

  fileprivate static func summary(of kind: Kind, holding type: Any.Type) -> String {
    "\(kind) (\(type))"
  }
}
