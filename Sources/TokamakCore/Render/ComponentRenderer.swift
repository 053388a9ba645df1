/// Renders one component that the walk has stopped at, and starts the walk through its output.
struct ComponentRenderer: ~Copyable {
  let tree: FiberStore
  let cursor: HookCursor
  private let cascade: Cascade
  private let instruments: Instruments
  /// The refusal of the render under way, if it is one that must stop a loop of effects.
  private(set) var refusal: Refusal?
  /// Nil unless the root is profiled or strict.
  private(set) var watcher: Watcher?

  init(cursor: HookCursor, cascade: Cascade, instruments: Instruments) {
    (tree, self.cursor) = (cursor.tree, cursor)
    (self.cascade, self.instruments) = (cascade, instruments)
  }

  /// Call it when a render begins.
  mutating func prepare(_ state: inout RenderState, refusing refusal: Refusal?) {
    self.refusal = refusal
    if let settings = instruments.takeChangedSettings() {
      let isOn: Bool = settings.profiler != nil || settings.isStrict
      watcher = isOn ? watcher ?? Watcher(cursor: cursor) : nil
      watcher?.adopt(settings)
      state.scope.isStrict = settings.isStrict
    }
    state.marks.listsProviders = state.scope.keepsDrafts || watcher != nil
    if _slowPath(watcher != nil) { watcher!.begin(state.scope.lane) }
  }

  /// Calls `render`, and gives the output, which the caller owns.
  ///
  /// - Throws: A ``Failure``, like all that renders here.
  @inline(__always)
  func render(_ visit: Visit, in state: inout RenderState) throws -> NodeView {
    if _slowPath(watcher != nil) {
      return try watcher!.render(visit, in: &state)
    }
    return try cursor.render(visit, in: state)
  }

  // MARK: A row that is a component

  /// Turns the visit of a row into that of its component, whose node the list's closure gives.
  ///
  /// - Parameter earlier: What the closure gave an earlier try for the same item, if anything.
  @inline(__always)
  func enterRow(_ visit: inout Visit, like earlier: NodeView? = nil, in state: inout RenderState)
    throws
  {
    guard visit.isChanged else {
      visit.node = visit.fiber.rowNode!
      return
    }
    let node: NodeView = try earlier?.copy(in: tree.arena) ?? render(visit, in: &state)
    visit.node = node
    guard !visit.isNew else { return tree.setRowNode(node, of: visit.fiber) }
    state.log.add(.row(visit.fiber, node))
    visit.isChanged = !state.walk.comparer.skipTest {
      node.type._propsAreEqual(visit.fiber.rowNode!, node)
    }
  }

  // MARK: A new component

  @inline(__always)
  func mount(
    _ output: NodeView, for visit: Visit, changesFrom firstChange: Int, in state: inout RenderState
  ) {
    var hasFrame: Bool = true
    if output.kind == .host {
      hasFrame = state.walk.mount(host: output, in: visit.fiber, node: visit.node, log: &state.log)
    } else {
      mount(withoutHost: output, for: visit, in: &state)
    }
    state.logHookChanges(from: firstChange, atEndOfFrame: hasFrame)
  }

  @inline(never)
  private func mount(withoutHost output: NodeView, for visit: Visit, in state: inout RenderState) {
    let inner: Surroundings = state.walk.surroundings.insideComponent
    state.walk.mount(NodeList(output), below: visit.fiber, node: visit.node, in: inner)
  }

  // MARK: A committed component

  /// - Returns: Whether it rendered.
  @inline(__always)
  func revisit(_ visit: Visit, for reasons: Marks.Reasons, in state: inout RenderState) throws
    -> Bool
  {
    let fiber: Fiber = visit.fiber
    let isForced: Bool =
      visit.isChanged || reasons.contains(.forced)
      || (_slowPath(reasons.contains(.notified) || state.walk.surroundings.isDormant)
        && askDependencies(of: fiber, in: state.scope))
    guard isForced || reasons.contains(.updated) else {
      state.walk.followIfMarked(state.marks, below: fiber, node: visit.node)
      return false
    }

    let firstChange: Int = state.scope.journal.changeCount
    cursor.hasNewInputs = isForced
    let output: NodeView = try render(visit, in: &state)
    if isForced || cursor.didChange {
      update(to: output, for: visit, changesFrom: firstChange, in: &state)
    } else {
      tree.garbage.add(output: output)
      state.scope.journal.discardEffects(from: firstChange)
      state.walk.follow(state.marks, below: fiber, node: visit.node)
      state.walk.logAtEndOfFrame(hookChanges: state.hookChanges(from: firstChange))
    }
    return true
  }

  /// Hidden content is not notified, so each component on the way into it is asked.
  ///
  /// - Returns: Whether a dependency has changed. If none has, a render that may be resumed adds
  ///   them to its journal, so that a later change invalidates its draft.
  @inline(never)
  private func askDependencies(of fiber: Fiber, in scope: RenderScope) -> Bool {
    guard !fiber.hasChangedDependency else { return true }
    guard scope.keepsDrafts else { return false }
    fiber.forEachCell { if $0.kind == .dependency { $0.dependency.map(scope.journal.add) } }
    return false
  }

  @inline(__always)
  func update(
    to output: NodeView, for visit: Visit, changesFrom firstChange: Int,
    in state: inout RenderState
  ) {
    let fiber: Fiber = visit.fiber
    var hasFrame: Bool = true
    if fiber.hasHost, fiber.nodes.hasSameIdentity(as: output) {
      state.log.add(.output(fiber, output))
      hasFrame = state.walk.update(
        host: output, from: fiber.nodes, in: fiber, node: visit.node, marks: &state.marks,
        log: &state.log)
    } else {
      update(withoutHost: output, for: visit, in: &state)
    }
    state.logHookChanges(from: firstChange, atEndOfFrame: hasFrame)
  }

  /// For a component that does not share its fiber with a host, or can no longer.
  @inline(never)
  private func update(withoutHost output: NodeView, for visit: Visit, in state: inout RenderState) {
    let fiber: Fiber = visit.fiber
    if fiber.hasHost { state.marks.noteSeparated(tree.separateHost(of: fiber), from: fiber) }
    state.diff(output, of: fiber, node: visit.node, in: state.walk.surroundings.insideComponent)
  }

  /// Stops or reports a loop of effects at the component that they keep setting.
  func checkForLoop(_ visit: Visit, in state: inout RenderState) throws {
    guard visit.fiber.pending.flags.contains(.cascaded) else { return }
    if let refusal { throw Failure(cause: refusal.misuse, node: visit.node) }
    guard cascade.takeWarning() else { return }
    state.log.add(
      RenderWarning(
        problem: "Effects have kept setting a component's state for 1,000 turns in a row.",
        path: state.walk.path(to: visit.node), advice: Misuse.tooManyCommits.advice))
  }
}

extension HookCursor {
  /// Renders a component, or builds a row.
  @inline(__always)
  func render(_ visit: Visit, in state: borrowing RenderState) throws -> NodeView {
    if visit.node.isRow { return try buildRow(visit.node, at: Int(state.walk.surroundings.row)) }
    return try render(visit.node, in: visit.fiber, isNew: visit.isNew, scope: state.scope)
  }
}
