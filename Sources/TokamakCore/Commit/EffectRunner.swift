/// Runs the effects and fills the refs of a commit, in their order.
///
/// Layout cleanups run at once, as the commit meets them. All else is queued for its phase.
struct EffectRunner: ~Copyable {
  enum Work: BitwiseCopyable {
    case effect(ValueBox)
    /// Revealed content, all of whose effects of this phase run.
    case content(Fiber)
  }

  private var refs: Buffer<Fiber> = Buffer()
  private var layout: Buffer<Work> = Buffer()
  private var passiveCleanups: Buffer<ValueBox> = Buffer()
  private var passive: Buffer<Work> = Buffer()
  private var rehearsals: Buffer<ValueBox> = Buffer()
  private var rehearsedContents: [Fiber] = []

  mutating func releaseSpareMemory() {
    rehearsals.releaseSpareMemory()
    refs.releaseSpareMemory()
    layout.releaseSpareMemory()
    passiveCleanups.releaseSpareMemory()
    passive.releaseSpareMemory()
  }

  // MARK: While the tree has its old shape

  /// For a cell that has just been given its new value, and held `old` before.
  mutating func update(_ cell: Cell, from old: ValueBox, holding held: HeldEffects) {
    cleanUp(old, of: cell.kind)
    if cell.kind == .effect, !held.contains(.passive) {
      passive.append(.effect(cell.value))
    } else if cell.kind == .layoutEffect, !held.contains(.layout) {
      layout.append(.effect(cell.value))
    } else if cell.kind == .layoutEffect, case .unheld(let run) = cell.value.effectAction.value.body
    {
      run()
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
  mutating func hide(_ content: Fiber) {
    content.walk { fiber in
      guard !fiber.placement.contains(.hidden) else { return false }
      fiber.forEachEffect(.layoutEffect) { $0.effectAction.value.stop() }
      return true
    }
    guard content.parent?.parent?.kind == .activity else { return }
    content.walk { fiber in
      guard !fiber.isDormant else { return false }
      fiber.forEachEffect(.effect) { passiveCleanups.append($0) }
      return true
    }
  }

  /// - Parameter isStrict: Whether those of an `Activity` are rehearsed, as at a mount.
  mutating func reveal(_ content: Fiber, starting effects: HeldEffects, isStrict: Bool) {
    if effects.contains(.layout) { layout.append(.content(content)) }
    guard effects.contains(.passive) else { return }
    passive.append(.content(content))
    if isStrict { rehearsedContents.append(content) }
  }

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
    layout.removeSuffix(from: 0) { Self.start($0, of: .layoutEffect) }
  }

  mutating func runPassivePhase() {
    passiveCleanups.removeSuffix(from: 0) { $0.effectAction.value.stop() }
    passive.removeSuffix(from: 0) { Self.start($0, of: .effect) }
    if _slowPath(!rehearsals.isEmpty || !rehearsedContents.isEmpty) { rehearse() }
  }

  @inline(__always)
  private static func start(_ work: Work, of kind: Cell.Kind) {
    switch work {
    case .effect(let effect): effect.effectAction.value.start()
    case .content(let content): content.forEachShownEffect(kind) { $0.effectAction.value.start() }
    }
  }

  @inline(never)
  private mutating func rehearse() {
    for content in rehearsedContents {
      for kind in [Cell.Kind.layoutEffect, .effect] {
        content.forEachShownEffect(kind) { rehearsals.append($0) }
      }
    }
    rehearsedContents = []
    var started: [Handle<EffectAction>] = []
    rehearsals.removeSuffix(from: 0) {
      if $0.effectAction.value.isActive { started.append($0.effectAction) }
    }
    for effect in started { effect.value.stop() }
    for effect in started { effect.value.start() }
  }
}

extension Fiber {
  /// Visits those in the subtree that are to be active, children first. A `Suspense` hides only
  /// layout effects.
  @inline(never)
  fileprivate func forEachShownEffect(_ kind: Cell.Kind, _ body: (ValueBox) -> Void) {
    walk(
      enter: { kind == .effect ? !$0.isDormant : !$0.placement.contains(.hidden) },
      exit: { $0.forEachEffect(kind, body) })
  }

  fileprivate func forEachEffect(_ effectKind: Cell.Kind, _ body: (ValueBox) -> Void) {
    guard kind.renders else { return }
    forEachCell { if $0.kind == effectKind { body($0.value) } }
  }
}
