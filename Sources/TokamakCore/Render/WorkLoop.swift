/// Steps the ``TreeWalk``, and sends each component that it stops at to whoever deals with it:
///
///     a draft that still holds     `UnfinishedWork` puts what it did back in the render
///     a boundary                   `Boundaries`
///     any other component          `ComponentRenderer`
struct WorkLoop: ~Copyable {
  /// Fibers between chances to pause when no component renders.
  private static var fibersPerPause: Int { 256 }

  var components: ComponentRenderer

  /// Visits the root component.
  func start(at top: TreeTop, in state: inout RenderState, _ unfinished: inout UnfinishedWork)
    throws
  {
    let root: Visit = Visit(revisiting: top.fiber, top.node, isChanged: false)
    _ =
      try state.scope.keepsDrafts ? draft(root, in: &state, &unfinished) : revisit(root, in: &state)
  }

  /// Goes on until the walk is done or, if `isSliced`, to the next chance to pause.
  ///
  /// - Throws: A ``Failure``.
  @inline(never)
  func advance(_ state: inout RenderState, _ unfinished: inout UnfinishedWork, isSliced: Bool)
    throws
  {
    var steps: Int = isSliced ? Self.fibersPerPause : .max
    let keepsDrafts: Bool = state.scope.keepsDrafts
    while steps > 0, !state.walk.isDone {
      steps &-= 1
      switch state.walk.step(marks: &state.marks, log: &state.log) {
      case .none:
        break
      case .mount(let fiber, let node):
        var visit: Visit = Visit(mounting: fiber, node)
        guard state.walk.surroundings.componentDepth <= Limits.componentDepth else {
          throw Failure(cause: Misuse.componentsTooDeep, node: node)
        }
        if !keepsDrafts {
          if node.isComponentRow { try components.enterRow(&visit, in: &state) }
          try mount(visit, in: &state)
        } else if try draft(visit, in: &state, &unfinished), isSliced {
          return
        }
      case .revisit(let fiber, let node, let isChanged):
        var visit: Visit = Visit(revisiting: fiber, node, isChanged: isChanged)
        if !keepsDrafts {
          if node.isComponentRow { try components.enterRow(&visit, in: &state) }
          _ = try revisit(visit, in: &state)
        } else if try draft(visit, in: &state, &unfinished), isSliced {
          return
        }
      case .left(let duties):
        if duties.contains(.leaveBoundary), try Boundaries.leave(in: &state, components) {
          continue
        }
        if duties.contains(.closeDraft) { state.closeDraft() }
      }
    }
  }

  @inline(never)
  private func mount(_ visit: Visit, in state: inout RenderState) throws {
    if _slowPath(visit.node.kind != .component) {
      return try Boundaries.mount(visit, in: &state, components)
    }
    let firstChange: Int = state.scope.journal.changeCount
    let output: NodeView = try components.render(visit, in: &state)
    components.mount(output, for: visit, changesFrom: firstChange, in: &state)
  }

  /// - Returns: Whether it rendered.
  @inline(never)
  private func revisit(_ visit: Visit, in state: inout RenderState) throws -> Bool {
    let reasons: Marks.Reasons = state.marks.reasons(of: visit.fiber)
    if _slowPath(reasons.contains(.updated)) { try components.checkForLoop(visit, in: &state) }
    if _slowPath(visit.node.kind != .component) {
      return try Boundaries.revisit(visit, for: reasons, in: &state, components)
    }
    return try components.revisit(visit, for: reasons, in: &state)
  }

  /// Visits a component in a render that may be set aside, and reuses what an earlier one left.
  ///
  /// - Returns: Whether it rendered.
  @inline(never)
  private func draft(
    _ visit: Visit, in state: inout RenderState, _ unfinished: inout UnfinishedWork
  )
    throws -> Bool
  {
    guard visit.isChanged || visit.fiber.mark != .none else { return false }
    var (visit, rendered): (Visit, Bool) = (visit, false)
    let match: UnfinishedWork.Match = unfinished.match(visit, in: state)
    if visit.node.isComponentRow {
      try components.enterRow(&visit, like: match.earlierRowNode, in: &state)
      guard visit.isChanged || visit.fiber.mark != .none else { return true }
    }
    let start: Checkpoint = state.checkpoint
    switch unfinished.resume(&visit, from: match, in: &state, at: start) {
    case .done:
      return false
    case .render:
      if visit.isNew { try mount(visit, in: &state) }
      rendered = try visit.isNew || revisit(visit, in: &state)
    case .suspend(let suspension):
      throw Failure(cause: suspension, node: visit.node, fiber: visit.fiber)
    case .diff(let output) where visit.isNew:
      components.mount(output, for: visit, changesFrom: start.journal.changes, in: &state)
    case .diff(let output):
      components.update(to: output, for: visit, changesFrom: start.journal.changes, in: &state)
    }
    state.endOwnDraft(begunAt: start)
    return rendered
  }
}
