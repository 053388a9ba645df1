// Taking back all or part of a render.

/// How far a render had got, so that everything after it can be taken back.
struct Checkpoint: BitwiseCopyable {
  var log: ChangeLog.Position = ChangeLog.Position()
  var frames: Int = 0
  var markQueue: Int = 0
  var providers: Int = 0
  var hookChanges: Int = 0
  var provisionalCells: Int = 0
  var newStateCells: Int = 0
}

extension Engine {
  var checkpoint: Checkpoint {
    Checkpoint(
      log: log.position, frames: frames.count, markQueue: marks.queue.count,
      providers: runtime.providers.depth, hookChanges: runtime.changes.count,
      provisionalCells: runtime.provisionalCells.count, newStateCells: runtime.newStateCells.count)
  }

  /// Drops the render under way, if any. Its updates stay on their cells.
  func abandonRender() {
    guard attempt != nil else { return }
    attempt = nil
    rollBackEverything()
    marks.removeAll()
  }

  /// Hands the error of a component to a boundary, or empties the root if there is none.
  @inline(never)
  func recover(from thrown: any Error) {
    var next: Failure? = thrown as? Failure
    while let failure = next.take() {
      do { try unwind(from: failure) } catch { next = error as? Failure }
    }
  }

  /// Throws if the boundary's own render does.
  private func unwind(from failure: Failure) throws {
    var cause: any Error = failure.cause
    if let suspension = cause as? Suspension {
      let index: Int? = boundaries.elements.lastIndex { $0.node.kind == .suspense }
      // A transition keeps what is on screen rather than swap it for a fallback.
      let mayWait: Bool = runtime.lane == .transition || runtime.lane == .idle
      if mayWait, index.map({ boundaries[$0].showsContent }) ?? true {
        return try suspendLane(until: suspension, in: failure.node)
      }
      if let index { return try restartBoundary(at: index, catching: suspension) }
      cause = Misuse.noSuspenseBoundary
    }

    var isCatchable: Bool = true
    if let misuse = cause as? Misuse {
      cause = RenderError(misuse, path: path(to: failure.node))
      isCatchable = attempt?.refusal?.bypassesBoundaries != true
    }
    if isCatchable, let index = boundaries.elements.lastIndex(where: { $0.catchesErrors }) {
      return try restartBoundary(at: index, catching: cause)
    }
    attempt?.uncaught = cause
    // The reads stay, so that an error which came of a store changing is rendered again.
    let reads: [StoreRead] = runtime.stores.current
    rollBackEverything()
    runtime.stores.current = reads
    renderEmptyRoot()
  }

  private func suspendLane(until suspension: Suspension, in node: NodeView) throws {
    let lane: Lane = runtime.lane
    let inbox: Inbox = runtime.inbox
    do {
      pending.waits[lane] = try Wait(for: suspension, after: pending.waits[lane]) {
        ThreadState.current.issue(Update(form: .signal), lane: lane, to: inbox)
      }
    } catch {
      throw Failure(cause: error, node: node)
    }
    runtime.keepMemos()
    abandonRender()
    pending.suspended.insert(Lanes(lane))
  }

  /// The root component still renders, to use up its updates, but its output is not used.
  func renderEmptyRoot() {
    if let unused = try? runtime.render(rootNode, in: rootFiber, isNew: false) {
      runtime.garbage.outputs.append(unused)
    }
    let output: NodeView = NodeView(in: arena) { Null.node() }
    diffOutput(output, of: rootFiber, node: rootNode, in: Surroundings())
    noteHookChanges(from: 0)
  }

  private func rollBackEverything() {
    rollBack(to: Checkpoint())
    boundaries.removeAll()
    runtime.stores.current = []
  }

  /// Only makes garbage of what the render built, so it takes far less time than the render did.
  func rollBack(to checkpoint: Checkpoint) {
    for index in checkpoint.log.edits..<log.edits.count { discard(log.edits[index]) }
    log.truncate(to: checkpoint.log)
    frames.truncate(to: checkpoint.frames)
    marks.queue.truncate(to: checkpoint.markQueue)
    runtime.providers.leave(toDepth: checkpoint.providers)
    runtime.discardChanges(from: checkpoint.hookChanges)
    runtime.discardProvisionalUpdates(from: checkpoint.provisionalCells)
    for index in checkpoint.newStateCells..<runtime.newStateCells.count {
      runtime.newStateCells[index].invalidate()
    }
    runtime.newStateCells.truncate(to: checkpoint.newStateCells)
  }

  private func discard(_ edit: ChangeLog.Edit) {
    switch edit {
    case .output(_, let output):
      runtime.garbage.outputs.append(output)
    case .repoint:
      break
    case .relist(_, let list, let start, let end):
      // Until the commit, only new children are unplaced.
      for index in Int(start)..<Int(end) {
        guard let child = list[index], child.flags.contains(.unplaced) else { continue }
        runtime.garbage.fibers.append(child)
      }
      list.free(in: arena)
    }
  }
}
