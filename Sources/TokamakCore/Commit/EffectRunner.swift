/// Runs the effects and fills the refs of a commit, in their order.
///
/// Layout cleanups run at once, as the commit meets them. All else is queued for its phase.
struct EffectRunner: ~Copyable {
  enum LayoutWork: BitwiseCopyable {
    case effect(ValueBox)
    /// Revealed content, all of whose layout effects run.
    case content(Fiber)
  }

  private var refs: Buffer<Fiber> = Buffer()
  private var layout: Buffer<LayoutWork> = Buffer()
  private var passiveCleanups: Buffer<ValueBox> = Buffer()
  private var passive: Buffer<ValueBox> = Buffer()
  private var rehearsals: Buffer<ValueBox> = Buffer()

  mutating func releaseSpareMemory() {
    rehearsals.releaseSpareMemory()
    refs.releaseSpareMemory()
    layout.releaseSpareMemory()
    passiveCleanups.releaseSpareMemory()
    passive.releaseSpareMemory()
  }

  // MARK: While the tree has its old shape

  /// For a cell that has just been given its new value, and held `old` before.
  mutating func update(_ cell: Cell, from old: ValueBox, isRevealing: Bool) {
    cleanUp(old, of: cell.kind)
    if cell.kind == .effect {
      passive.append(cell.value)
    } else if cell.kind == .layoutEffect, !isRevealing {
      layout.append(.effect(cell.value))
    }
  }

  /// In a strict root, call it before `update`: an effect's first run is undone and done again.
  mutating func rehearseIfFirst(_ cell: Cell, from old: ValueBox) {
    guard cell.kind == .effect || cell.kind == .layoutEffect, !old.effectAction.value.isActive
    else { return }
    rehearsals.append(cell.value)
  }

  mutating func cleanUp(_ value: ValueBox, of kind: Cell.Kind) {
    if kind == .layoutEffect {
      value.effectAction.value.stop()
    } else if kind == .effect, value.effectAction.value.needsCleanup {
      passiveCleanups.append(value)
    }
  }

  mutating func changeRef(of host: Fiber) {
    clearRef(of: host)
    refs.append(host)
  }

  func clearRef(of fiber: Fiber) {
    guard _slowPath(fiber.placement.contains(.fillsRef)) else { return }
    fiber.placement.remove(.fillsRef)
    fiber.hostNode.ref?.clear()
  }

  /// For content that is not yet flagged as hidden. Its refs stay filled.
  func hide(_ content: Fiber) {
    content.walk { fiber in
      guard !fiber.placement.contains(.hidden) else { return false }
      fiber.forEachLayoutEffect { $0.value.stop() }
      return true
    }
  }

  mutating func reveal(_ content: Fiber) { layout.append(.content(content)) }

  // MARK: When the renderer has had its calls

  mutating func runLayoutPhase(refsFrom renderer: any HostRenderer) {
    func fill(_ fiber: Fiber) {
      guard !fiber.placement.contains(.fillsRef), let ref = fiber.hostNode.ref,
        let target = renderer.refTarget(for: fiber.host)
      else { return }
      fiber.placement.insert(.fillsRef)
      ref.fill(with: target)
    }
    refs.removeSuffix(from: 0, fill)
    layout.removeSuffix(from: 0) { work in
      switch work {
      case .effect(let effect):
        effect.effectAction.value.start()
      case .content(let content):
        content.forEachVisible { $0.forEachLayoutEffect { $0.value.start() } }
      }
    }
  }

  mutating func runPassivePhase() {
    passiveCleanups.removeSuffix(from: 0) { $0.effectAction.value.stop() }
    passive.removeSuffix(from: 0) { $0.effectAction.value.start() }
    if _slowPath(!rehearsals.isEmpty) { rehearse() }
  }

  @inline(never)
  private mutating func rehearse() {
    var started: [Handle<EffectAction>] = []
    rehearsals.removeSuffix(from: 0) {
      if $0.effectAction.value.isActive { started.append($0.effectAction) }
    }
    for effect in started { effect.value.stop() }
    for effect in started { effect.value.start() }
  }
}

extension Fiber {
  /// Visits the subtree children first, without the content that is hidden inside it.
  fileprivate func forEachVisible(_ body: (Fiber) -> Void) {
    walk(enter: { !$0.placement.contains(.hidden) }, exit: body)
  }

  fileprivate func forEachLayoutEffect(_ body: (Handle<EffectAction>) -> Void) {
    guard kind.renders else { return }
    forEachCell { if $0.kind == .layoutEffect { body($0.value.effectAction) } }
  }
}
