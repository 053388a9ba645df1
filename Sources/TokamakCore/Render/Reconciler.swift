/// Renders the components and boundaries that a ``TreeWalk`` stops at, and writes the log.
///
/// Error and suspense boundaries both render a `BoundaryOutput`, so the ordinary diff mounts and
/// deletes their content and fallback. To catch is to roll back and render the boundary again.
struct Reconciler: ~Copyable {
  typealias Boundary = BoundaryStack.Boundary

  /// Fibers between chances to pause when no component renders.
  private static var fibersPerPause: Int { 256 }

  private let tree: FiberStore
  private let cursor: HookCursor
  private let cascade: Cascade
  private let places: FiberIdentities = FiberIdentities()
  private(set) var refusal: Refusal?
  private(set) var state: RenderState
  private(set) var shelves: Shelves = Shelves()
  private let instruments: Instruments
  /// Nil unless the root is profiled or strict.
  private var watcher: Watcher?

  init(cursor: HookCursor, cascade: Cascade, instruments: Instruments) {
    self.instruments = instruments
    tree = cursor.tree
    self.cursor = cursor
    self.cascade = cascade
    state = RenderState(tree: tree, newSubtree: places.newSubtree.shared)
    cursor.places = places
  }

  // MARK: Starting and ending

  /// - Parameter mayPause: Whether other work may come before its end.
  mutating func prepare(for lane: Lane, mayPause: Bool, refusing refusal: Refusal?) {
    self.refusal = refusal
    state.scope.lane = lane
    places.newSubtree.shared.value = nil
    places.forget()
    if _slowPath(!shelves.isEmpty) {
      if refusal != nil { shelves.discard(Lanes(lane)) }
      shelves.prune(lane, keptMemos: cursor.keptMemos)
    }
    state.scope.keepsDrafts = mayPause || (!shelves.isEmpty && shelves.has(lane))
    if let settings = instruments.takeChangedSettings() { adopt(settings) }
    state.marks.listsProviders = state.scope.keepsDrafts || watcher != nil
    if _slowPath(watcher != nil) { watcher!.begin(lane) }
  }

  @inline(never)
  private mutating func adopt(_ settings: Instruments.Settings) {
    let isOn: Bool = settings.profiler != nil || settings.isStrict
    watcher = isOn ? watcher ?? Watcher(cursor: cursor) : nil
    watcher?.adopt(settings)
    state.scope.isStrict = settings.isStrict
  }

  mutating func resumeOnThisThread() {
    state.walk.comparer = NodeComparer()
    places.forget()
  }

  mutating func mark(_ fiber: Fiber, reason: Marks.Reasons) {
    state.marks.add(fiber, reason: reason)
  }

  mutating func start(at top: TreeTop) throws {
    let visit: Visit = Visit(
      fiber: top.fiber, node: top.node, surroundings: Surroundings(), isNew: false, isChanged: false
    )
    _ =
      state.scope.keepsDrafts
      ? try draft(visit, cursor)
      : try revisit(top.fiber, node: top.node, isChanged: false, in: Surroundings(), cursor)
  }

  /// Takes the render back, and goes on with one that removes the whole tree. The root component
  /// still renders, to use up its updates, but its output is not used.
  mutating func startEmptying(_ top: TreeTop) {
    state.rollBack(to: Checkpoint())
    state.scope.keepsDrafts = false
    // What the render took from them is gone, and it leaves no shelf to say so.
    shelves.discard(Lanes(state.scope.lane))
    shelves.disturb { $0.noteChange(at: top.fiber) }
    if let unused = try? cursor.render(top.node, in: top.fiber, isNew: false, scope: state.scope) {
      tree.garbage.add(output: unused)
    }
    let output: NodeView = NodeView(in: tree.arena) { Null.node() }
    diffOutput(output, of: top.fiber, node: top.node, in: Surroundings())
    state.walk.logAtEndOfFrame(hookChanges: hookChanges(from: 0))
  }

  /// Ends the render, and keeps its work for the next of its lane if it has drafts.
  mutating func setAside() {
    if !state.drafts.all.isEmpty { shelves.add { state.setAside(id: $0) } }
    state.removeAll()
  }

  mutating func releaseSpareMemory() { state.releaseSpareMemory() }

  mutating func discardShelves(of lanes: Lanes) { shelves.discard(lanes) }

  /// Once `commit` has applied them, what the log and the journal owned belongs to the tree.
  mutating func handOver(to commit: (inout ChangeLog, RenderScope) -> Void) {
    // They name fibers that the commit may free.
    state.marks.removeAll()
    if _slowPath(watcher != nil) {
      watcher!.commit(state.scope.journal, isEmpty: state.log.isEmpty) {
        commit(&state.log, state.scope)
      }
    } else {
      commit(&state.log, state.scope)
    }
    state.log.handOver()
    state.scope.journal.handOver(hasDrafts: state.scope.keepsDrafts)
    state.drafts.rollBack(to: Drafts.Position())
    state.boundaries.rollBack(to: BoundaryStack.Position())
  }

  // MARK: Components

  /// The work loop. It stops when the walk is done or, if `isSliced`, at the next chance to pause.
  ///
  /// - Throws: A ``Failure``, like all that renders here.
  mutating func advance(isSliced: Bool) throws { try advance(isSliced: isSliced, cursor) }

  /// The cursor is an argument from here down, which spares a retain for each component.
  @inline(never)
  private mutating func advance(isSliced: Bool, _ cursor: HookCursor) throws {
    var steps: Int = isSliced ? Self.fibersPerPause : .max
    let keepsDrafts: Bool = state.scope.keepsDrafts
    while steps > 0, !state.walk.isDone {
      steps &-= 1
      switch state.walk.step(marks: &state.marks, log: &state.log) {
      case .none:
        break
      case .mount(let fiber, let node):
        let outer: Surroundings = state.walk.surroundings
        guard keepsDrafts else {
          try mount(fiber, node: node, in: outer, cursor)
          continue
        }
        let visit: Visit = Visit(
          fiber: fiber, node: node, surroundings: outer, isNew: true, isChanged: true)
        if try draft(visit, cursor), isSliced { return }
      case .revisit(let fiber, let node, let isChanged):
        let outer: Surroundings = state.walk.surroundings
        guard keepsDrafts else {
          _ = try revisit(fiber, node: node, isChanged: isChanged, in: outer, cursor)
          continue
        }
        let visit: Visit = Visit(
          fiber: fiber, node: node, surroundings: outer, isNew: false, isChanged: isChanged)
        if try draft(visit, cursor), isSliced { return }
      case .left(let duties):
        if duties.contains(.leaveBoundary), try leaveBoundary() { continue }
        if duties.contains(.closeDraft) { state.closeDraft() }
      }
    }
  }

  @inline(__always)
  private mutating func mount(
    _ fiber: Fiber, node: NodeView, in outer: Surroundings, _ cursor: HookCursor
  ) throws {
    try checkDepth(of: node, in: outer)
    if _slowPath(node.kind != .component) {
      return try renderBoundary(fiber, node: node, stage: .mounting, in: outer)
    }
    let firstChange: Int = state.scope.journal.changeCount
    cursor.row = outer.row
    let output: NodeView = try render(node, in: fiber, isNew: true, cursor)
    mountOutput(output, of: fiber, node: node, changesFrom: firstChange, in: outer)
  }

  @inline(__always)
  private mutating func render(_ node: NodeView, in fiber: Fiber, isNew: Bool, _ cursor: HookCursor)
    throws -> NodeView
  {
    if _slowPath(watcher != nil) {
      return try watcher!.render(node, in: fiber, isNew: isNew, state: &state)
    }
    return try cursor.render(node, in: fiber, isNew: isNew, scope: state.scope)
  }

  private func checkDepth(of node: NodeView, in outer: Surroundings) throws {
    guard outer.componentDepth <= Limits.componentDepth else {
      throw Failure(cause: Misuse.componentsTooDeep, node: node)
    }
  }

  @inline(__always)
  private mutating func mountOutput(
    _ output: NodeView, of fiber: Fiber, node: NodeView, changesFrom firstChange: Int,
    in outer: Surroundings
  ) {
    guard output.endsInHosts else {
      state.walk.mount(NodeList(output), below: fiber, node: node, in: outer.insideComponent)
      return state.walk.logAtEndOfFrame(hookChanges: hookChanges(from: firstChange))
    }
    // One host with no fibers below it needs no frame.
    tree.makeSlots(for: NodeList(output), in: fiber)
    let host: Fiber = tree.makeChild(for: output, of: fiber, in: fiber.children, at: 0)
    HostDiff(tree: tree).mount(host, node: output, in: outer, log: &state.log)
    state.log.add(hookChanges: hookChanges(from: firstChange), isRevealing: outer.isRevealing)
  }

  /// - Returns: Whether the component rendered.
  @inline(never)
  private mutating func revisit(
    _ fiber: Fiber, node: NodeView, isChanged: Bool, in outer: Surroundings, _ cursor: HookCursor
  ) throws -> Bool {
    let reasons: Marks.Reasons = state.marks.reasons(of: fiber)
    if _slowPath(reasons.contains(.updated)) { try checkForLoop(fiber, node: node) }
    if _slowPath(node.kind != .component) {
      return try revisitBoundary(fiber, node: node, isChanged: isChanged, in: outer)
    }
    let isForced: Bool =
      isChanged || reasons.contains(.forced)
      || (_slowPath(reasons.contains(.notified)) && fiber.hasChangedDependency)
    guard isForced || reasons.contains(.updated) else {
      if state.marks.hasMarkedChildren(fiber) {
        state.walk.follow(state.marks, below: fiber, node: node, in: outer.insideComponent)
      }
      return false
    }

    noteRender(of: fiber)
    let firstChange: Int = state.scope.journal.changeCount
    cursor.row = outer.row
    let output: NodeView = try render(node, in: fiber, isNew: false, cursor)
    if isForced || cursor.didChange {
      updateOutput(output, of: fiber, node: node, changesFrom: firstChange, in: outer)
    } else {
      tree.garbage.add(output: output)
      state.scope.journal.discardEffects(from: firstChange)
      state.walk.follow(state.marks, below: fiber, node: node, in: outer.insideComponent)
      state.walk.logAtEndOfFrame(hookChanges: hookChanges(from: firstChange))
    }
    return true
  }

  @inline(__always)
  private mutating func updateOutput(
    _ output: NodeView, of fiber: Fiber, node: NodeView, changesFrom firstChange: Int,
    in outer: Surroundings
  ) {
    if output.endsInHosts, updateInPlace(fiber, to: output) {
      state.log.add(hookChanges: hookChanges(from: firstChange), isRevealing: outer.isRevealing)
    } else {
      diffOutput(output, of: fiber, node: node, in: outer.insideComponent)
      state.walk.logAtEndOfFrame(hookChanges: hookChanges(from: firstChange))
    }
  }

  /// - Returns: False, having done nothing, unless the output is the same host as before and has
  ///   no fibers below it.
  @inline(__always)
  private mutating func updateInPlace(_ fiber: Fiber, to output: NodeView) -> Bool {
    let (old, hosts): (NodeView, HostDiff) = (fiber.childNodes, HostDiff(tree: tree))
    guard old.hasSameIdentity(as: output), let host = fiber.children[0],
      host.packedHosts.map({ hosts.fits($0, from: old, to: output) })
        ?? (old.nesting | output.nesting == 0 || output.hasMarkup)
    else { return false }
    state.log.add(.output(fiber, output))
    hosts.update(host, from: old, to: output, log: &state.log)
    if let packed = host.packedHosts {
      hosts.update(packed, from: old, to: output, log: &state.log)
    }
    return true
  }

  @inline(__always)
  private mutating func diffOutput(
    _ output: NodeView, of fiber: Fiber, node: NodeView, in inner: Surroundings
  ) {
    state.log.add(.output(fiber, output))
    state.walk.diff(
      NodeList(output), below: fiber, node: node, in: inner, marks: state.marks, log: &state.log)
  }

  private func hookChanges(from start: Int) -> Range<Int> {
    start..<state.scope.journal.changeCount
  }

  /// Stops or reports a loop of effects at the component that they keep setting.
  private mutating func checkForLoop(_ fiber: Fiber, node: NodeView) throws {
    guard fiber.pending.flags.contains(.cascaded) else { return }
    if let refusal { throw Failure(cause: refusal.misuse, node: node) }
    guard cascade.takeWarning() else { return }
    state.log.add(
      RenderWarning(
        problem: "Effects have kept setting a component's state for 1,000 turns in a row.",
        path: state.walk.path(to: node), advice: Misuse.tooManyCommits.advice))
  }

  // MARK: Drafts

  /// Other lanes' drafts of the component are void, whether or not this render commits: it may
  /// unpack hosts that they take for packed.
  @inline(__always)
  private func noteRender(of fiber: Fiber) {
    guard _slowPath(!shelves.isEmpty) else { return }
    shelves.disturb(besides: state.scope.lane) { $0.noteChange(at: fiber) }
  }

  /// Visits a component in a render that may be set aside, and reuses what an earlier one left.
  ///
  /// - Returns: Whether it rendered.
  @inline(never)
  private mutating func draft(_ visit: Visit, _ cursor: HookCursor) throws -> Bool {
    guard visit.isChanged || visit.fiber.mark != .none else { return false }
    let (node, outer): (NodeView, Surroundings) = (visit.node, visit.surroundings)
    if visit.isNew { try checkDepth(of: node, in: outer) }
    let start: Checkpoint = state.checkpoint
    var rendered: Bool = false
    switch shelves.isEmpty
      ? .render(nil) : shelves.resume(visit, in: &state, keptMemos: cursor.keptMemos)
    {
    case .done:
      return false
    case .render(let origin):
      state.beginDraft(of: visit, fiber: visit.fiber, origin: origin, at: start)
      if visit.isNew { try mount(visit.fiber, node: node, in: outer, cursor) }
      rendered =
        try visit.isNew
        || revisit(visit.fiber, node: node, isChanged: visit.isChanged, in: outer, cursor)
    case .suspend(let suspension, let fiber):
      state.beginDraft(of: visit, fiber: fiber, origin: nil, at: start)
      throw Failure(cause: suspension, node: node, fiber: fiber)
    case .diff(let output, let fiber, let origin):
      state.beginDraft(of: visit, fiber: fiber, origin: origin, at: start)
      if visit.isNew {
        mountOutput(output, of: fiber, node: node, changesFrom: start.journal.changes, in: outer)
      } else {
        noteRender(of: fiber)
        updateOutput(output, of: fiber, node: node, changesFrom: start.journal.changes, in: outer)
      }
    }
    state.endOwnDraft(begunAt: start)
    return rendered
  }

  // MARK: Boundaries

  /// Notes a component that has suspended, and leaves the walk to go on with the next.
  mutating func passOver(_ blocker: BoundaryStack.Blocker) {
    state.boundaries.add(blocker)
    guard state.scope.keepsDrafts, !state.drafts.open.isEmpty,
      state.drafts.open.top.walk.frames >= state.walk.position.frames
    else { return }
    if blocker.boundary == nil { keepMemos(from: state.drafts.innermost.start.journal.changes) }
    state.closeDraft(blockedBy: blocker.sources)
  }

  /// For a lane that is to wait. If one of these memos made the resource, the next try needs it.
  func keepMemos(from start: Int) {
    state.scope.journal.withEntries { entries in
      entries.takeMemos(in: start..<entries.changes.count) {
        cursor.keptMemos.keep($1, of: $0, for: state.scope.lane)
      }
    }
  }

  /// Takes back everything from the boundary's own render on, and renders it with the error.
  mutating func restartBoundary(at index: Int, catching error: any Error) throws {
    let boundary: Boundary = state.boundaries.entered[index]
    state.rollBack(to: boundary.checkpoint)
    if boundary.node.kind == .errorBoundary { state.boundaries.noteCaughtError() }
    let isNew: Bool = boundary.stage != .mounted
    if isNew { tree.discardOutput(of: boundary.fiber) }
    try cursor.catching(error) {
      try renderBoundary(
        boundary.fiber, node: boundary.node, stage: isNew ? .remounting : .mounted,
        in: boundary.surroundings)
    }
    if state.scope.keepsDrafts { state.walk.add(.closeDraft) }
  }

  /// - Returns: Whether the content has suspended, and the walk is now in the fallback.
  @inline(never)
  private mutating func leaveBoundary() throws -> Bool {
    if let suspension = state.boundaries.dueSuspension {
      try restartBoundary(at: state.boundaries.entered.count - 1, catching: suspension)
      return true
    }
    state.boundaries.leave()
    state.noteBoundaries()
    return false
  }

  /// - Returns: Whether the boundary rendered.
  private mutating func revisitBoundary(
    _ fiber: Fiber, node: NodeView, isChanged: Bool, in outer: Surroundings
  ) throws -> Bool {
    let reasons: Marks.Reasons = state.marks.reasons(of: fiber)
    let hidden: Fiber? = fiber.hiddenContent.flatMap { $0.mark == .none ? nil : $0 }
    // The wait is asked last, as work in the content may remove one of its readers. An invalidation to the
    // boundary may be for a render that was set aside, so that alone does not ask the resources.
    if isChanged || reasons.renders || hidden.map({ !isAnswered($0, byWaitOf: fiber) }) == true
      || (hidden != nil && fiber.hasChangedDependency)
      || (reasons.contains(.notified) && fiber.wait?.hasChangedDependency == true)
    {
      try renderBoundary(fiber, node: node, stage: .mounted, in: outer)
      return true
    }
    if let hidden { keepHidden(hidden, in: outer) }
    guard state.marks.hasMarkedChildren(fiber) else { return false }
    let boundary: Boundary = Boundary(
      fiber: fiber, node: node, stage: .mounted, surroundings: outer, checkpoint: state.checkpoint)
    state.walk.follow(state.marks, below: fiber, node: node, in: outer)
    if boundary.showsContent { enter(boundary) }
    return false
  }

  /// Whether all the work in hidden content is invalidations to readers that rendered in its last try.
  private func isAnswered(_ content: Fiber, byWaitOf boundary: Fiber) -> Bool {
    let readers: Set<Fiber> = boundary.wait?.readers ?? []
    var isAnswered: Bool = !readers.isEmpty
    guard isAnswered else { return false }
    state.marks.forEach(atOrBelow: content) { fiber, reasons in
      if !reasons.isEmpty, reasons != .notified || !readers.contains(fiber) { isAnswered = false }
    }
    return isAnswered
  }

  /// Keeps the walk out of mounted content, and has the commit park the work in it.
  private mutating func keepHidden(_ content: Fiber, in outer: Surroundings) {
    state.marks.add(content, reason: .suspended)
    state.log.suspend(content, hostParent: outer.hostParent)
  }

  private mutating func renderBoundary(
    _ fiber: Fiber, node: NodeView, stage: Boundary.Stage, in outer: Surroundings
  ) throws {
    if stage == .mounted { noteRender(of: fiber) }
    var start: Checkpoint = state.checkpoint
    let output: NodeView = try render(node, in: fiber, isNew: stage == .mounting, cursor)
    // A new boundary keeps its own cells when it catches.
    start.journal.newCells = state.scope.journal.checkpoint.newCells
    let triesContent: Bool = BoundaryOutput.showsContent(output)
    // A fallback is rendered by users' code, so it can nest without end like a component.
    let inner: Surroundings = triesContent ? outer : outer.insideComponent

    if stage != .mounted {
      state.walk.mount(NodeList(output), below: fiber, node: node, in: inner)
    } else if triesContent, let content = fiber.hiddenContent {
      state.marks.addParkedFibers(in: content)
      state.boundaries.noteReveal()
      diffOutput(output, of: fiber, node: node, in: outer.revealing)
      state.walk.add(.reveal)
    } else {
      if !triesContent, node.kind == .suspense, let content = fiber.content {
        // The output holds the content's committed node, so the diff finds nothing to do in it.
        keepHidden(content, in: outer)
      }
      diffOutput(output, of: fiber, node: node, in: inner)
    }
    state.walk.logAtEndOfFrame(hookChanges: hookChanges(from: start.journal.changes))
    guard triesContent else { return }
    enter(Boundary(fiber: fiber, node: node, stage: stage, surroundings: outer, checkpoint: start))
  }

  private mutating func enter(_ boundary: Boundary) {
    state.boundaries.enter(boundary)
    state.noteBoundaries()
    state.walk.add(.leaveBoundary)
  }
}
