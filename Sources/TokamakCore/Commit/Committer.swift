/// Applies a finished render to the tree and the renderer. Nothing can interrupt it.
///
/// The order is: the log's events with their layout cleanups, the tree's shape, the renderer, refs,
/// layout effects, passive cleanups, passive effects, warnings.
struct Committer: ~Copyable {
  struct Outcome {
    /// Whether it set state at `.immediate`, which must commit in the same turn.
    let hasNestedUpdates: Bool
    let uncaught: (any Error)?
  }

  private let tree: FiberStore
  private let cascade: Cascade
  private let renderer: AnyRenderer
  private let warnings: WarningLog
  private let oldNodes: Owned<BuiltNodes> = Owned(BuiltNodes())
  private let newNodes: Owned<BuiltNodes> = Owned(BuiltNodes())
  private var isolation: IsolationCheck = IsolationCheck()
  private var placer: Placer = Placer()
  private var effects: EffectRunner = EffectRunner()
  /// The subtree that is being deleted, in document order.
  private var deleted: Buffer<Fiber> = Buffer()
  /// Children first. Their ids are free once the renderer has had its calls.
  private var destroyedHosts: Buffer<HostID> = Buffer()

  init(
    tree: FiberStore, cascade: Cascade, renderer: AnyRenderer,
    warnings: WarningLog
  ) {
    self.tree = tree
    self.cascade = cascade
    self.renderer = renderer
    self.warnings = warnings
  }

  mutating func commit(_ pass: inout RenderPass, queue: inout UpdateQueue) -> Outcome {
    var issued: Lanes = []
    let uncaught: (any Error)? = pass.commit(queue: &queue) { log, scope in
      issued = cascade.lanes {
        ThreadState.current.issuing(in: .immediate) { apply(&log, scope: scope) }
      }
      effects.runPassivePhase()
      for warning in log.warnings { warnings.report(warning) }
    }
    return Outcome(hasNestedUpdates: issued.has(.immediate), uncaught: uncaught)
  }

  mutating func releaseSpareMemory() {
    placer.releaseSpareMemory()
    effects.releaseSpareMemory()
    deleted.releaseSpareMemory()
    destroyedHosts.releaseSpareMemory()
  }

  private mutating func apply(_ log: inout ChangeLog, scope: RenderScope) {
    guard !log.isEmpty else { return }
    tree.isBeingEdited = true
    for index in log.events.indices { apply(log.events[index], scope: scope, log: &log) }
    // Backwards, so that a list is settled after those inside it, whose hosts it counts.
    for index in log.edits.indices.reversed() { apply(log.edits[index], log: &log) }
    placer.place(&log)
    tree.isBeingEdited = false

    isolation.require(canCall: renderer.base)
    renderer.replay(log.hostCalls, destroyedHosts, (oldNodes.shared, newNodes.shared))
    oldNodes.shared.value.removeAll()
    newNodes.shared.value.removeAll()
    tree.giveBack(destroyedHosts)
    destroyedHosts.removeAll()
    effects.runLayoutPhase(refsFrom: renderer.base)
  }

  /// The tree still has its old shape and nodes here.
  @inline(__always)
  private mutating func apply(_ event: ChangeLog.Event, scope: RenderScope, log: inout ChangeLog) {
    switch event {
    case .hooks(let start, let end, let held):
      for index in Int(start)..<Int(end) {
        guard let (cell, old) = scope.journal.apply(at: index, in: scope.lane) else { continue }
        if _slowPath(scope.isStrict) { effects.rehearseIfFirst(cell, from: old) }
        effects.update(cell, from: old, holding: held)
      }
    case .delete(let fiber, let hostParent):
      delete(fiber, from: hostParent, log: &log)
    case .ref(let host):
      effects.changeRef(of: host)
    case .hide(let content, let hostParent):
      effects.hide(content)
      placer.hide(content, in: hostParent, log: &log)
    case .reveal(let content, let started):
      placer.reveal(content)
      effects.reveal(content, starting: started, isStrict: scope.isStrict)
    case .putOff(let activity):
      if let content = activity.content { placer.hideIfNew(content) }
      activity.askToRenderAhead(after: scope.lane, through: cascade.inbox)
    }
  }

  @inline(__always)
  private mutating func apply(_ edit: ChangeLog.Edit, log: inout ChangeLog) {
    switch edit {
    case .output(let fiber, let output):
      tree.replaceOutput(of: fiber, with: output)
    case .row(let fiber, let node):
      tree.setRowNode(node, of: fiber)
    case .repoint(let fiber, let nodes):
      tree.repoint(fiber, to: nodes)
    case .relist(let fiber, let list, let start, let end):
      // Children after all the old ones are new, and were made with their positions.
      let changed: Range<Int> = Int(start)..<Int(end)
      guard changed.lowerBound < fiber.childCount else {
        return tree.replaceChildren(of: fiber, with: list)
      }
      placer.chooseMoves(in: list, of: fiber, range: changed, log: &log)
      tree.replaceChildren(of: fiber, with: list, changed: changed)
    }
  }

  /// Runs the layout cleanups parent first. Frees from the last fiber to the first, which puts
  /// children before parents, and makes the arena hand the fibers out again in their old order.
  private mutating func delete(_ top: Fiber, from hostParent: HostID, log: inout ChangeLog) {
    placer.detach(top, from: hostParent, log: &log)
    guard top.childCount > 0 else {
      unmount(top)
      return tree.release(top, hostsTo: &destroyedHosts)
    }
    top.walk { fiber in
      unmount(fiber)
      deleted.append(fiber)
      return true
    }
    while let fiber = deleted.popLast() { tree.release(fiber, hostsTo: &destroyedHosts) }
  }

  @inline(__always)
  private mutating func unmount(_ fiber: Fiber) {
    if fiber.kind.renders { fiber.forEachCell { unmount($0) } }
    effects.clearRef(of: fiber)
  }

  private mutating func unmount(_ cell: Cell) {
    effects.cleanUp(cell.value, of: cell.kind)
    if cell.kind == .context { cell.leaveProvider(in: tree) }
    tree.garbage.retire(cell, in: tree.arena)
  }
}
