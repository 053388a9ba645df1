/// Renders the components and boundaries that a ``TreeWalk`` stops at, and writes the log.
///
/// Error and suspense boundaries both render a `BoundaryOutput`, so the ordinary diff mounts and
/// deletes their content and fallback. To catch is to roll back and render the boundary again.
struct Reconciler: ~Copyable {
  /// How far a render had got, so that everything after it can be taken back.
  struct Checkpoint: BitwiseCopyable {
    var log: ChangeLog.Position = ChangeLog.Position()
    var walk: TreeWalk.Position = TreeWalk.Position()
    var journal: HookJournal.Checkpoint = .empty
    var boundaries: Int = 0
  }

  /// A boundary whose content the walk is inside.
  struct Boundary: BitwiseCopyable {
    enum Stage: BitwiseCopyable {
      case mounting
      /// New in this render, which has already rendered it once.
      case remounting
      case mounted
    }

    let fiber: Fiber
    let node: NodeView
    let stage: Stage
    let surroundings: Surroundings
    /// Where the render was before the boundary's own.
    let checkpoint: Checkpoint

    /// Whether the committed tree shows the content.
    var showsContent: Bool { stage == .mounted && BoundaryOutput.showsContent(fiber.childNodes) }
  }

  /// Fibers between chances to pause when no component renders.
  private static var fibersPerPause: Int { 256 }

  private let tree: FiberStore
  private let cursor: HookCursor
  private let cascade: Cascade
  private(set) var scope: RenderScope
  private(set) var refusal: Refusal?
  private(set) var marks: Marks = Marks()
  private(set) var log: ChangeLog = ChangeLog()
  private(set) var walk: TreeWalk
  private(set) var boundaries: Buffer<Boundary> = Buffer()

  init(cursor: HookCursor, cascade: Cascade) {
    tree = cursor.tree
    self.cursor = cursor
    self.cascade = cascade
    scope = RenderScope(tree: tree)
    walk = TreeWalk(tree: tree, providers: scope.providers)
  }

  var checkpoint: Checkpoint {
    Checkpoint(
      log: log.position, walk: walk.position, journal: scope.journal.checkpoint,
      boundaries: boundaries.count)
  }

  // MARK: Starting and ending

  mutating func prepare(for lane: Lane, refusing refusal: Refusal?) {
    scope.lane = lane
    self.refusal = refusal
  }

  mutating func mark(_ fiber: Fiber, reason: Marks.Reasons) { marks.add(fiber, reason: reason) }

  mutating func start(at top: TreeTop) throws {
    _ = try revisit(top.fiber, node: top.node, isChanged: false, in: Surroundings(), cursor)
  }

  /// The root component still renders, to use up its updates, but its output is not used.
  mutating func startEmptying(_ top: TreeTop) {
    if let unused = try? cursor.render(top.node, in: top.fiber, isNew: false, scope: scope) {
      tree.garbage.add(output: unused)
    }
    let output: NodeView = NodeView(in: tree.arena) { Null.node() }
    diffOutput(output, of: top.fiber, node: top.node, in: Surroundings())
    walk.logAtEndOfFrame(hookChanges: hookChanges(from: 0))
  }

  /// The only way back. It makes garbage of what the render built, so it takes far less time than
  /// the render did. Marks stay, as what they ask for is still to be done.
  mutating func rollBack(to checkpoint: Checkpoint) {
    log.rollBack(to: checkpoint.log, in: tree)
    walk.rollBack(to: checkpoint.walk)
    scope.journal.rollBack(to: checkpoint.journal)
    boundaries.truncate(to: checkpoint.boundaries)
  }

  mutating func removeMarks() { marks.removeAll() }

  /// Once `commit` has applied them, what the log and the journal owned belongs to the tree.
  mutating func handOver(to commit: (inout ChangeLog, RenderScope) -> Void) {
    commit(&log, scope)
    log.handOver()
    scope.journal.handOver()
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
    while steps > 0, !walk.isDone {
      steps &-= 1
      switch walk.step(marks: &marks, log: &log) {
      case .none:
        break
      case .mount(let fiber, let node):
        try mount(fiber, node: node, in: walk.surroundings, cursor)
        if isSliced { return }
      case .revisit(let fiber, let node, let isChanged):
        let rendered: Bool = try revisit(
          fiber, node: node, isChanged: isChanged, in: walk.surroundings, cursor)
        if rendered, isSliced { return }
      case .leftBoundary:
        boundaries.truncate(to: boundaries.count - 1)
      }
    }
  }

  @inline(__always)
  private mutating func mount(
    _ fiber: Fiber, node: NodeView, in outer: Surroundings, _ cursor: HookCursor
  ) throws {
    guard outer.componentDepth <= Limits.componentDepth else {
      throw Failure(cause: Misuse.componentsTooDeep, node: node)
    }
    if _slowPath(node.kind != .component) {
      return try renderBoundary(fiber, node: node, stage: .mounting, in: outer)
    }
    let firstChange: Int = scope.journal.changeCount
    let output: NodeView = try cursor.render(node, in: fiber, isNew: true, scope: scope)
    guard output.endsInHosts else {
      walk.mount(NodeList(output), below: fiber, node: node, in: outer.insideComponent)
      return walk.logAtEndOfFrame(hookChanges: hookChanges(from: firstChange))
    }
    // One host with no fibers below it needs no frame.
    tree.makeSlots(for: NodeList(output), in: fiber)
    let host: Fiber = tree.makeChild(for: output, of: fiber, in: fiber.children, at: 0)
    HostDiff(tree: tree).mount(host, node: output, in: outer, log: &log)
    log.add(hookChanges: hookChanges(from: firstChange), isRevealing: outer.isRevealing)
  }

  /// - Returns: Whether the component rendered.
  @inline(never)
  private mutating func revisit(
    _ fiber: Fiber, node: NodeView, isChanged: Bool, in outer: Surroundings, _ cursor: HookCursor
  ) throws -> Bool {
    let reasons: Marks.Reasons = marks.reasons(of: fiber)
    if _slowPath(reasons.contains(.updated)) { try checkForLoop(fiber, node: node) }
    if _slowPath(node.kind != .component) {
      return try revisitBoundary(
        fiber, node: node, isChanged: isChanged || reasons.renders, in: outer)
    }
    guard isChanged || reasons.renders else {
      if marks.hasMarkedChildren(fiber) {
        walk.follow(marks, below: fiber, node: node, in: outer.insideComponent)
      }
      return false
    }

    let firstChange: Int = scope.journal.changeCount
    let output: NodeView = try cursor.render(node, in: fiber, isNew: false, scope: scope)
    if isChanged || cursor.didChange || reasons.contains(.forced) {
      if output.endsInHosts, updateInPlace(fiber, to: output) {
        log.add(hookChanges: hookChanges(from: firstChange), isRevealing: outer.isRevealing)
        return true
      }
      diffOutput(output, of: fiber, node: node, in: outer.insideComponent)
    } else {
      tree.garbage.add(output: output)
      scope.journal.discardEffects(from: firstChange)
      walk.follow(marks, below: fiber, node: node, in: outer.insideComponent)
    }
    walk.logAtEndOfFrame(hookChanges: hookChanges(from: firstChange))
    return true
  }

  /// - Returns: False, having done nothing, unless the output is the same host as before and has
  ///   no fibers below it.
  private mutating func updateInPlace(_ fiber: Fiber, to output: NodeView) -> Bool {
    let (old, hosts): (NodeView, HostDiff) = (fiber.childNodes, HostDiff(tree: tree))
    guard old.hasSameIdentity(as: output), let host = fiber.children[0],
      host.packedHosts.map({ hosts.fits($0, from: old, to: output) })
        ?? (old.nesting | output.nesting == 0)
    else { return false }
    log.add(.output(fiber, output))
    hosts.update(host, from: old, to: output, log: &log)
    if let packed = host.packedHosts { hosts.update(packed, from: old, to: output, log: &log) }
    return true
  }

  @inline(__always)
  private mutating func diffOutput(
    _ output: NodeView, of fiber: Fiber, node: NodeView, in inner: Surroundings
  ) {
    log.add(.output(fiber, output))
    walk.diff(NodeList(output), below: fiber, node: node, in: inner, marks: marks, log: &log)
  }

  private func hookChanges(from start: Int) -> Range<Int> { start..<scope.journal.changeCount }

  /// Stops or reports a loop of effects at the component that they keep setting.
  private mutating func checkForLoop(_ fiber: Fiber, node: NodeView) throws {
    guard fiber.pending.flags.contains(.cascaded) else { return }
    if let refusal { throw Failure(cause: refusal.misuse, node: node) }
    guard cascade.takeWarning() else { return }
    log.add(
      RenderWarning(
        problem: "Effects have kept setting a component's state for 1,000 turns in a row.",
        path: walk.path(to: node), advice: Misuse.tooManyCommits.advice))
  }

  // MARK: Boundaries

  /// Takes back everything from the boundary's own render on, and renders it with the error.
  mutating func restartBoundary(at index: Int, catching error: any Error) throws {
    let boundary: Boundary = boundaries[index]
    rollBack(to: boundary.checkpoint)
    let isNew: Bool = boundary.stage != .mounted
    if isNew { tree.discardOutput(of: boundary.fiber) }
    try cursor.catching(error) {
      try renderBoundary(
        boundary.fiber, node: boundary.node, stage: isNew ? .remounting : .mounted,
        in: boundary.surroundings)
    }
  }

  /// - Returns: Whether the boundary rendered.
  private mutating func revisitBoundary(
    _ fiber: Fiber, node: NodeView, isChanged: Bool, in outer: Surroundings
  ) throws -> Bool {
    let hasWorkInHiddenContent: Bool = fiber.hiddenContent.map { $0.mark != .none } ?? false
    if isChanged || hasWorkInHiddenContent {
      try renderBoundary(fiber, node: node, stage: .mounted, in: outer)
      return true
    }
    guard marks.hasMarkedChildren(fiber) else { return false }
    let boundary: Boundary = Boundary(
      fiber: fiber, node: node, stage: .mounted, surroundings: outer, checkpoint: checkpoint)
    walk.follow(marks, below: fiber, node: node, in: outer)
    if boundary.showsContent { enter(boundary) }
    return false
  }

  private mutating func renderBoundary(
    _ fiber: Fiber, node: NodeView, stage: Boundary.Stage, in outer: Surroundings
  ) throws {
    var start: Checkpoint = checkpoint
    let output: NodeView = try cursor.render(
      node, in: fiber, isNew: stage == .mounting, scope: scope)
    // A new boundary keeps its own cells when it catches.
    start.journal.newCells = scope.journal.checkpoint.newCells
    let triesContent: Bool = BoundaryOutput.showsContent(output)
    // A fallback is rendered by users' code, so it can nest without end like a component.
    let inner: Surroundings = triesContent ? outer : outer.insideComponent

    if stage != .mounted {
      walk.mount(NodeList(output), below: fiber, node: node, in: inner)
    } else if triesContent, let content = fiber.hiddenContent {
      marks.addParkedFibers(in: content)
      diffOutput(output, of: fiber, node: node, in: outer.revealing)
      walk.add(.reveal)
    } else {
      if !triesContent, node.kind == .suspense, let content = fiber.content {
        // The output holds the content's committed node, so the diff finds nothing to do in it.
        marks.add(content, reason: .suspended)
        log.suspend(content, hostParent: outer.hostParent)
      }
      diffOutput(output, of: fiber, node: node, in: inner)
    }
    walk.logAtEndOfFrame(hookChanges: hookChanges(from: start.journal.changes))
    guard triesContent else { return }
    enter(Boundary(fiber: fiber, node: node, stage: stage, surroundings: outer, checkpoint: start))
  }

  private mutating func enter(_ boundary: Boundary) {
    boundaries.append(boundary)
    walk.add(.leaveBoundary)
  }
}
