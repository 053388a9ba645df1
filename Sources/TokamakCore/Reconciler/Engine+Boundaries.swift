// Error and suspense boundaries. Both render a `BoundaryOutput`, so the ordinary diff mounts and
// deletes their content and fallback.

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

  var catchesErrors: Bool { node.kind == .errorBoundary }

  /// Whether the committed tree shows the content.
  var showsContent: Bool { stage == .mounted && BoundaryOutput.showsContent(fiber.childNodes) }
}

extension Engine {
  /// - Returns: Whether the boundary rendered.
  func visitBoundary(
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
    followMarks(below: fiber, node: node, in: outer)
    if boundary.showsContent { enter(boundary) }
    return false
  }

  func renderBoundary(
    _ fiber: Fiber, node: NodeView, stage: Boundary.Stage, in outer: Surroundings
  ) throws {
    var start: Checkpoint = checkpoint
    let output: NodeView = try render(node, in: fiber, isNew: stage == .mounting)
    // A new boundary keeps its own cells when it catches.
    start.newStateCells = runtime.newStateCells.count
    let triesContent: Bool = BoundaryOutput.showsContent(output)
    // A fallback is rendered by users' code, so it can nest without end like a component.
    let inner: Surroundings = triesContent ? outer : outer.insideComponent

    if stage != .mounted {
      mountOutput(output, of: fiber, node: node, in: inner)
    } else if triesContent, let content = fiber.hiddenContent {
      markParkedFibers(in: content)
      var revealing: Surroundings = outer
      revealing.isRevealing = true
      diffOutput(output, of: fiber, node: node, in: revealing)
      frames.top.duties.insert(.reveal)
    } else {
      if !triesContent, node.kind == .suspense { keepSuspendedContent(of: fiber, in: outer) }
      diffOutput(output, of: fiber, node: node, in: inner)
    }
    noteHookChanges(from: start.hookChanges)
    guard triesContent else { return }
    enter(Boundary(fiber: fiber, node: node, stage: stage, surroundings: outer, checkpoint: start))
  }

  private func enter(_ boundary: Boundary) {
    boundaries.append(boundary)
    frames.top.duties.insert(.leaveBoundary)
  }

  /// Takes back everything from the boundary's own render on, and renders it with the error.
  func restartBoundary(at index: Int, catching error: any Error) throws {
    let boundary: Boundary = boundaries[index]
    boundaries.truncate(to: index)
    rollBack(to: boundary.checkpoint)
    let fiber: Fiber = boundary.fiber
    let isNew: Bool = boundary.stage != .mounted
    if isNew {
      discardChildren(of: fiber)
      fiber.makeSlots(for: NodeList(base: boundary.node, count: 0), in: arena)
    }
    runtime.caught = error
    defer { runtime.caught = nil }
    try renderBoundary(
      fiber, node: boundary.node, stage: isNew ? .remounting : .mounted, in: boundary.surroundings)
  }

  // MARK: Hidden content

  /// The output holds the content's committed node, so the diff finds nothing to do in it.
  private func keepSuspendedContent(of boundary: Fiber, in outer: Surroundings) {
    guard let content = boundary.content else { return }
    marks.add(content, reason: .suspended)
    log.suspensions.append(content)
    if !content.flags.contains(.hidden) {
      log.events.append(.hide(content, hostParent: outer.hostParent))
    }
  }

  func logReveal(in frame: Frame) {
    guard let content = frame.fiber.content, let parent = content.parent else { return }
    let isOutermost: Bool = frames.count < 2 || !frames[frames.count - 2].surroundings.isRevealing
    log.events.append(.reveal(content, isOutermost: isOutermost))
    log.placements.append(
      ChangeLog.Placement(
        parent: parent, hostParent: frame.surroundings.hostParent, start: 0, end: 1))
  }

  /// Work that a suspended render had marked is flagged on the fibers, to be marked again when the
  /// content is next tried. Until then it has no lane, so the root does not spin.
  func parkSuspendedContent() {
    marks.clearParkedFlags()
    for content in log.suspensions.elements {
      marks.queue.append(content)
      while let fiber = marks.queue.popLast() {
        fiber.flags.insert(.leadsToParked)
        if marks.reasons(of: fiber).renders {
          fiber.flags.insert(.parked)
          runtime.parkUpdates(of: fiber)
        }
        marks.enqueueChildren(of: fiber)
      }
    }
  }

  private func markParkedFibers(in content: Fiber) {
    content.walk { fiber in
      guard fiber.flags.contains(.leadsToParked), !marks.reasons(of: fiber).contains(.unparked)
      else { return false }
      marks.add(fiber, reason: fiber.flags.contains(.parked) ? [.unparked, .forced] : .unparked)
      return true
    }
  }
}

extension Fiber {
  /// The committed fiber of a boundary's content.
  fileprivate var content: Fiber? { children[0]?.children[0] }

  fileprivate var hiddenContent: Fiber? {
    content.flatMap { $0.flags.contains(.hidden) ? $0 : nil }
  }
}
