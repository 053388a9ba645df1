// The commit: one pass over the events for cleanups, then the tree's shape, the renderer, refs,
// layout effects, passive cleanups and passive effects. Nothing can interrupt it.

/// What the first pass of a commit leaves for the later ones.
struct EffectQueues: ~Copyable {
  enum LayoutWork: BitwiseCopyable {
    case effect(ValueBox)
    /// Revealed content, all of whose layout effects run.
    case content(Fiber)
  }

  var refs: Buffer<Fiber> = Buffer()
  var layout: Buffer<LayoutWork> = Buffer()
  var passiveCleanups: Buffer<ValueBox> = Buffer()
  var passive: Buffer<ValueBox> = Buffer()

  mutating func removeAll() {
    refs.removeAll()
    layout.removeAll()
    passiveCleanups.removeAll()
    passive.removeAll()
  }
}

extension Engine {
  /// Distinct warnings that a root remembers, so as to report each once.
  private static var rememberedWarnings: Int { 1_000 }

  /// Commits the finished render and runs its effects.
  ///
  /// - Returns: Whether it set state at `.immediate`, which must commit in the same turn.
  func commit() -> Bool {
    guard let finished = attempt.take() else { return false }
    let thread: ThreadState = .current
    let cascadedBefore: Lanes = runtime.cascadedLanes
    runtime.cascadedLanes = []
    thread.lane = .immediate

    parkSuspendedContent()
    marks.removeAll()
    finishLane(finished.lane)
    for event in log.events.elements { apply(event) }
    if let error = finished.uncaught {
      requests.uncaughtErrors.append(error)
      rootContent.cell.value[RootComponent.Content.self].node = Null.node()
    }
    applyEdits()
    placeChildren()
    replay(HostChanges(operations: log.operations.elements, destroyed: hosts.destroyed.elements))
    hosts.giveBackDestroyed()
    fillRefs()
    runLayoutEffects()

    let hasNestedUpdates: Bool = runtime.cascadedLanes.has(.immediate)
    runtime.cascadedLanes.formUnion(cascadedBefore)
    thread.lane = .normal
    for effect in effects.passiveCleanups.elements { effect.effectAction.stop() }
    for effect in effects.passive.elements { effect.effectAction.start() }

    for warning in log.warnings { report(warning) }
    forgetCommittedRender()
    receiveUpdates()
    return hasNestedUpdates
  }

  private func forgetCommittedRender() {
    effects.removeAll()
    log.truncate(to: ChangeLog.Position())
    runtime.changes.removeAll()
    runtime.provisionalCells.removeAll()
    runtime.newStateCells.removeAll()
    if !runtime.stores.current.isEmpty { runtime.stores.current = [] }
  }

  private func report(_ warning: RenderWarning) {
    if reportedWarnings.count == Self.rememberedWarnings { reportedWarnings = [] }
    if reportedWarnings.insert(warning.description).inserted { onWarning(warning) }
  }

  /// The tree still has its old shape and nodes here.
  @inline(__always)
  private func apply(_ event: ChangeLog.Event) {
    switch event {
    case .hooks(let start, let end, let isRevealing):
      for index in Int(start)..<Int(end) { apply(runtime.changes[index], isRevealing: isRevealing) }
    case .delete(let fiber, let hostParent):
      delete(fiber, from: hostParent)
    case .ref(let host):
      clearRef(of: host)
      effects.refs.append(host)
    case .hide(let content, let hostParent):
      hide(content, in: hostParent)
    case .reveal(let content, let isOutermost):
      content.flags.remove(.hidden)
      content.flags.insert(.unplaced)
      if isOutermost { effects.layout.append(.content(content)) }
    }
  }

  private func apply(_ change: HookChange, isRevealing: Bool) {
    let cell: Cell = change.cell
    let old: ValueBox = cell.value
    if cell.kind == .context { cell.leaveProvider() }
    if let new = change.value {
      cell.value = new
      runtime.garbage.values.append(old)
    }
    switch cell.kind {
    case .state, .reducer:
      runtime.settleQueue(of: cell, rebase: change.rebase)
    case .context:
      cell.joinProvider()
    case .layoutEffect:
      cell.isScheduled = true
      old.effectAction.stop()
      if !isRevealing { effects.layout.append(.effect(cell.value)) }
    case .effect:
      cell.isScheduled = true
      if old.effectAction.needsCleanup { effects.passiveCleanups.append(old) }
      effects.passive.append(cell.value)
    case .memo, .ref, .builtIn:
      break
    }
  }

  /// Runs the layout cleanups parent first. Frees from the last fiber to the first, which puts
  /// children before parents, and makes the arena hand the fibers out again in their old order.
  private func delete(_ top: Fiber, from hostParent: HostID) {
    removeHosts(of: top, from: hostParent)
    top.walk { fiber in
      if fiber.kind.renders {
        fiber.forEachCell { unmount($0) }
        runtime.garbage.outputs.append(fiber.childNodes)
      } else {
        clearRef(of: fiber)
      }
      deleted.append(fiber)
      return true
    }
    while let fiber = deleted.popLast() {
      fiber.packedHosts?.forEachFromLast { hosts.destroyed.append($0) }
      if fiber.kind == .host { hosts.destroyed.append(fiber.host) }
      fiber.free(in: arena)
    }
  }

  @inline(__always)
  private func unmount(_ cell: Cell) {
    switch cell.kind {
    case .layoutEffect:
      cell.value.effectAction.stop()
    case .effect:
      if cell.value.effectAction.needsCleanup { effects.passiveCleanups.append(cell.value) }
    case .context:
      cell.leaveProvider()
    case .state, .reducer, .memo, .ref, .builtIn:
      break
    }
    runtime.retire(cell)
  }

  private func hide(_ content: Fiber, in hostParent: HostID) {
    removeHosts(of: content, from: hostParent)
    content.walk { fiber in
      guard !fiber.flags.contains(.hidden) else { return false }
      clearRef(of: fiber)
      fiber.forEachLayoutEffect { $0.effectAction.stop() }
      return true
    }
    content.flags.insert(.hidden)
  }

  @inline(__always)
  private func removeHosts(of fiber: Fiber, from hostParent: HostID) {
    fiber.forEachTopHost { host in
      guard host.flags.contains(.attached) else { return }
      host.flags.remove(.attached)
      log.operations.append(.remove(host.host, parent: hostParent))
    }
  }

  @inline(__always)
  private func clearRef(of fiber: Fiber) {
    guard _slowPath(fiber.flags.contains(.fillsRef)) else { return }
    fiber.flags.remove(.fillsRef)
    fiber.node.ref?.clear()
  }

  private func fillRefs() {
    func fill(_ fiber: Fiber) {
      guard fiber.kind == .host, !fiber.flags.contains(.fillsRef), let ref = fiber.node.ref,
        let target = renderer.refTarget(for: fiber.host)
      else { return }
      fiber.flags.insert(.fillsRef)
      ref.fill(with: target)
    }
    for host in effects.refs.elements { fill(host) }
    for case .content(let content) in effects.layout.elements { content.forEachVisible(fill) }
  }

  private func runLayoutEffects() {
    for work in effects.layout.elements {
      switch work {
      case .effect(let effect):
        effect.effectAction.start()
      case .content(let content):
        content.forEachVisible { $0.forEachLayoutEffect { $0.effectAction.start() } }
      }
    }
  }
}

extension Fiber {
  /// Visits the subtree children first, without the content that is hidden inside it.
  fileprivate func forEachVisible(_ body: (Fiber) -> Void) {
    walk(enter: { !$0.flags.contains(.hidden) }, exit: body)
  }

  fileprivate func forEachLayoutEffect(_ body: (ValueBox) -> Void) {
    guard kind.renders else { return }
    forEachCell { if $0.kind == .layoutEffect { body($0.value) } }
  }
}
