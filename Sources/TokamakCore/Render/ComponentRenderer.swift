/// Renders one component that the walk has stopped at, and starts the walk through its output.
struct ComponentRenderer: ~Copyable {
  let tree: FiberStore
  let cursor: HookCursor
  private let cascade: Cascade
  private let instruments: Instruments
  /// That of the render under way.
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
    cursor.row = visit.surroundings.row
    if _slowPath(watcher != nil) {
      return try watcher!.render(visit.node, in: visit.fiber, isNew: visit.isNew, state: &state)
    }
    return try cursor.render(visit.node, in: visit.fiber, isNew: visit.isNew, scope: state.scope)
  }

  // MARK: A new component

  @inline(__always)
  func mount(
    _ output: NodeView, for visit: Visit, changesFrom firstChange: Int, in state: inout RenderState
  ) {
    let (fiber, outer): (Fiber, Surroundings) = (visit.fiber, visit.surroundings)
    let changes: Range<Int> = state.hookChanges(from: firstChange)
    guard output.endsInHosts else {
      state.walk.mount(NodeList(output), below: fiber, node: visit.node, in: outer.insideComponent)
      return state.walk.logAtEndOfFrame(hookChanges: changes)
    }
    // One host with no fibers below it needs no frame.
    tree.makeSlots(for: NodeList(output), in: fiber)
    let host: Fiber = tree.makeChild(for: output, of: fiber, in: fiber.children, at: 0)
    HostDiff(tree: tree).mount(host, node: output, in: outer, log: &state.log)
    state.log.add(hookChanges: changes, isRevealing: outer.isRevealing)
  }

  // MARK: A committed component

  /// - Returns: Whether it rendered.
  @inline(__always)
  func revisit(_ visit: Visit, for reasons: Marks.Reasons, in state: inout RenderState) throws
    -> Bool
  {
    let (fiber, inner): (Fiber, Surroundings) = (visit.fiber, visit.surroundings.insideComponent)
    let isForced: Bool =
      visit.isChanged || reasons.contains(.forced)
      || (_slowPath(reasons.contains(.notified)) && fiber.hasChangedDependency)
    guard isForced || reasons.contains(.updated) else {
      if state.marks.hasMarkedChildren(fiber) {
        state.walk.follow(state.marks, below: fiber, node: visit.node, in: inner)
      }
      return false
    }

    let firstChange: Int = state.scope.journal.changeCount
    let output: NodeView = try render(visit, in: &state)
    if isForced || cursor.didChange {
      update(to: output, for: visit, changesFrom: firstChange, in: &state)
    } else {
      tree.garbage.add(output: output)
      state.scope.journal.discardEffects(from: firstChange)
      state.walk.follow(state.marks, below: fiber, node: visit.node, in: inner)
      state.walk.logAtEndOfFrame(hookChanges: state.hookChanges(from: firstChange))
    }
    return true
  }

  @inline(__always)
  func update(
    to output: NodeView, for visit: Visit, changesFrom firstChange: Int,
    in state: inout RenderState
  ) {
    let changes: Range<Int> = state.hookChanges(from: firstChange)
    if output.endsInHosts, updateInPlace(visit.fiber, to: output, log: &state.log) {
      state.log.add(hookChanges: changes, isRevealing: visit.surroundings.isRevealing)
    } else {
      state.diff(output, of: visit.fiber, node: visit.node, in: visit.surroundings.insideComponent)
      state.walk.logAtEndOfFrame(hookChanges: changes)
    }
  }

  /// - Returns: False, having done nothing, unless the output is the same host as before and has
  ///   no fibers below it.
  @inline(__always)
  private func updateInPlace(_ fiber: Fiber, to output: NodeView, log: inout ChangeLog) -> Bool {
    let (old, hosts): (NodeView, HostDiff) = (fiber.childNodes, HostDiff(tree: tree))
    guard old.hasSameIdentity(as: output), let host = fiber.children[0],
      host.packedHosts.map({ hosts.fits($0, from: old, to: output) })
        ?? (old.nesting | output.nesting == 0 || output.hasMarkup)
    else { return false }
    log.add(.output(fiber, output))
    hosts.update(host, from: old, to: output, log: &log)
    if let packed = host.packedHosts {
      hosts.update(packed, from: old, to: output, log: &log)
    }
    return true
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
