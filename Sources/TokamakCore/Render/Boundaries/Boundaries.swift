/// Renders error boundaries, `Suspense` and `Activity`, and hands them what their content throws.
///
/// A boundary renders two slots, its content and its fallback, so the ordinary diff mounts and
/// deletes both. To catch is to roll the render back to the boundary, and render that again. An
/// error is caught at once, and suspensions all together at the end of the content.
/// ``SuspensePolicy`` decides who waits, and when to try again.
enum Boundaries {
  typealias Boundary = BoundaryStack.Boundary

  // MARK: Rendering

  @inline(never)
  static func mount(
    _ visit: Visit, in state: inout RenderState, _ components: borrowing ComponentRenderer
  )
    throws
  {
    if visit.node.kind == .suspense, let suspension = state.boundaries.suspensionIfDeeplyDoomed {
      throw Failure(cause: suspension, node: visit.node, fiber: visit.fiber)
    }
    try render(visit, isMounted: false, in: &state, components)
  }

  /// - Returns: Whether the boundary rendered.
  @inline(never)
  static func revisit(
    _ visit: Visit, for reasons: Marks.Reasons, in state: inout RenderState,
    _ components: borrowing ComponentRenderer
  ) throws -> Bool {
    let (fiber, outer): (Fiber, Surroundings) = (visit.fiber, state.walk.surroundings)
    if visit.isChanged || reasons.renders || triesHiddenContent(of: fiber, in: state) {
      try render(visit, isMounted: true, in: &state, components)
      return true
    }
    if let hidden = fiber.hiddenContent, hidden.mark != .none {
      state.keepHidden(hidden, in: outer)
      if fiber.kind == .activity { state.log.add(.putOff(fiber)) }
    }
    guard state.marks.hasMarkedChildren(fiber) else { return false }
    let boundary: Boundary = Boundary(visit: visit, isMounted: true, checkpoint: state.checkpoint)
    state.walk.follow(state.marks, below: fiber, node: visit.node)
    if boundary.showsContent { state.enter(boundary) }
    return false
  }

  private static func triesHiddenContent(of boundary: Fiber, in state: borrowing RenderState)
    -> Bool
  {
    guard boundary.kind != .activity else { return activityMustRender(boundary, in: state) }
    guard let wait = boundary.wait else { return false }
    guard let content = boundary.hiddenContent, content.mark != .none else {
      return state.marks.reasons(of: boundary).contains(.notified)
        && SuspensePolicy.triesHiddenContent(for: .invalidations, waitingIn: wait)
    }
    let readers: Set<Fiber> = state.scope.lane == .retry ? [] : wait.readers
    var (hasUpdates, hasRetries, hasFailure): (Bool, Bool, Bool) = (false, false, false)
    state.marks.forEach(atOrBelow: content) { fiber, reasons in
      if reasons == .updated, state.scope.lane == .retry, let inner = fiber.wait {
        (hasRetries, hasFailure) = (true, hasFailure || inner.hasFailedSource)
      } else if !reasons.isEmpty, reasons != .notified || !readers.contains(fiber) {
        hasUpdates = true
      }
    }
    let work: SuspensePolicy.HiddenWork =
      hasUpdates ? .updates : hasRetries ? .innerRetries(hasFailure: hasFailure) : .invalidations
    return SuspensePolicy.triesHiddenContent(for: work, waitingIn: wait)
  }

  private static func activityMustRender(_ activity: Fiber, in state: borrowing RenderState) -> Bool
  {
    (activity.rendersAhead(in: state.scope.lane) && activity.content?.mark != MarkID.none)
      || (state.marks.reasons(of: activity).contains(.notified)
        && activity.wait?.hasChangedDependency == true)
  }

  /// - Parameter isMounted: Whether the boundary has committed. `visit.isNew` cannot tell, as it is
  ///   false when a new boundary renders a second time to catch an error.
  private static func render(
    _ visit: Visit, isMounted: Bool, in state: inout RenderState,
    _ components: borrowing ComponentRenderer
  ) throws {
    let (fiber, node): (Fiber, NodeView) = (visit.fiber, visit.node)
    let outer: Surroundings = state.walk.surroundings
    var start: Checkpoint = state.checkpoint
    let output: NodeView = try components.render(visit, in: &state)
    // A new boundary keeps its own cells when it catches.
    start.journal.newCells = state.scope.journal.checkpoint.newCells
    if node.kind == .activity { components.cursor.noteActivity() }
    let showsContent: Bool = BoundaryOutput.showsContent(output)
    let isHiddenActivity: Bool = node.kind == .activity && !showsContent
    let hasCaught: Bool = components.cursor.caught != nil
    let rendersAhead: Bool =
      isHiddenActivity && isMounted && !hasCaught && fiber.rendersAhead(in: state.scope.lane)
    // A fallback is rendered by users' code, so it can nest without end like a component.
    let inner: Surroundings = showsContent ? outer : outer.insideComponent

    if !isMounted {
      state.walk.mount(NodeList(output), below: fiber, node: node, in: inner)
    } else if rendersAhead, let content = fiber.content {
      state.diff(output, of: visit, entering: content, in: outer.dormant)
    } else if showsContent, let content = fiber.hiddenContent {
      state.diff(output, of: visit, entering: content, in: outer.revealing(in: node.kind))
      state.walk.add(.reveal)
    } else {
      if !showsContent, node.kind != .errorBoundary, let content = fiber.content,
        !isHiddenActivity || !content.isDormant || content.mark != .none
      {
        // The output holds the content's committed node, so the diff finds nothing to do in it.
        state.keepHidden(content, in: outer)
      }
      state.diff(output, of: fiber, node: node, in: inner)
    }
    state.walk.logAtEndOfFrame(hookChanges: state.hookChanges(from: start.journal.changes))
    if showsContent || rendersAhead {
      state.enter(
        Boundary(visit: visit, isMounted: isMounted, checkpoint: start, catchesAll: rendersAhead))
    } else if isHiddenActivity, !hasCaught {
      state.log.add(.putOff(fiber))
    }
  }

  // MARK: Catching

  /// Call it at the end of a boundary's content.
  ///
  /// - Returns: Whether the content has suspended, and the walk is now in the fallback.
  @inline(never)
  static func leave(in state: inout RenderState, _ components: borrowing ComponentRenderer) throws
    -> Bool
  {
    guard let suspension = state.boundaries.dueSuspension else {
      state.leaveBoundary()
      return false
    }
    let index: Int = state.boundaries.entered.count - 1
    try restart(at: index, catching: suspension, in: &state, components)
    return true
  }

  /// Passes over a component that has suspended, or hands its error to a boundary.
  ///
  /// - Returns: The error if no boundary catches it.
  /// - Throws: If the boundary's own render does, or the lane keeps waiting in vain.
  static func recover(
    from failure: Failure, in state: inout RenderState, _ components: borrowing ComponentRenderer,
    waiting: WaitingLanes
  ) throws -> (any Error)? {
    if let sources = (failure.cause as? Suspension)?.sources {
      let nearest: Int? = state.boundaries.innermost(.suspense)
      switch SuspensePolicy.response(
        toSuspensionIn: state.scope.lane,
        nearestShowsContent: nearest.map {
          state.boundaries.entered[$0].showsContent && !state.walk.surroundings.isDormant
        })
      {
      case .showFallback:
        state.boundaries.addBlocker(failure.fiber, for: sources, caughtBy: nearest)
        state.closeDraft(blockedBy: sources, keepingMemosIn: nil)
        return nil
      case .holdLane:
        do {
          if sources.contains(where: \.wasMadeInRender) {
            _ = try waiting.conclude(state.scope.lane)
          }
        } catch {
          throw Failure(cause: error, node: failure.node)
        }
        state.boundaries.addBlocker(failure.fiber, for: sources, caughtBy: nil)
        state.closeDraft(blockedBy: sources, keepingMemosIn: components.cursor.kept)
        return nil
      case .fail:
        break
      }
    }
    let isUncatchable: Bool = failure.isOurs && components.refusal?.bypassesBoundaries == true
    let (boundary, error): (Int?, any Error) = failure.route(
      innermost: { isUncatchable && $0 == .errorBoundary ? nil : state.boundaries.innermost($0) },
      path: { state.walk.path(to: failure.node) })
    guard let boundary else { return error }
    try restart(at: boundary, catching: error, in: &state, components)
    return nil
  }

  /// Takes back everything from the boundary's own render on, and renders it with the error.
  private static func restart(
    at index: Int, catching error: any Error, in state: inout RenderState,
    _ components: borrowing ComponentRenderer
  ) throws {
    let boundary: Boundary = state.boundaries.entered[index]
    let (fiber, node): (Fiber, NodeView) = (boundary.visit.fiber, boundary.visit.node)
    state.rollBack(to: boundary.checkpoint)
    if node.kind == .errorBoundary { state.boundaries.noteCaughtError() }
    if !boundary.isMounted { components.tree.discardOutput(of: fiber) }
    let again: Visit = Visit(
      revisiting: fiber, node, isChanged: true)
    try components.cursor.catching(error) {
      try render(again, isMounted: boundary.isMounted, in: &state, components)
    }
    if state.scope.keepsDrafts { state.walk.add(.closeDraft) }
  }
}
