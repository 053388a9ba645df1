/// A change to one cell, which a commit applies and a dropped render discards.
struct HookChange: BitwiseCopyable {
  let cell: Cell
  /// The cell's next value. Nil for an effect whose cell was made by this render. For an effect
  /// that is not to run, only its closure.
  var value: ValueBox?
  /// For a state of which the render skipped an update.
  var rebase: Retained<Rebase>?

  /// It reads nothing of the cell, which may have been freed.
  func discard(into garbage: Garbage) {
    if let value { garbage.add(value) }
    if let rebase { garbage.add(rebase.take()) }
  }
}

/// All that hooks have written and read in one render. Copies share it.
///
/// It alone changes the value of a committed cell, in `apply`.
struct HookJournal: BitwiseCopyable {
  /// How many entries of each kind stay.
  struct Checkpoint: Equatable, BitwiseCopyable {
    var changes: Int = 0
    var newCells: Int = 0
    var dependencies: Int = 0
  }

  private let tree: FiberStore
  private let entries: Shared<JournalEntries>

  init(tree: FiberStore) {
    self.tree = tree
    entries = Shared(JournalEntries(), in: tree.arena)
  }

  func destroy() { entries.destroy() }

  func releaseSpareMemory() {
    entries.value.changes.releaseSpareMemory()
    entries.value.newCells.releaseSpareMemory()
    entries.value.dependencies.releaseSpareMemory()
  }

  var changeCount: Int { entries.value.changes.count }
  var dependencies: [Dependency] { entries.value.dependencies }
  var hasDependencies: Bool { !entries.value.dependencies.isEmpty }
  var checkpoint: Checkpoint { entries.value.checkpoint }

  // MARK: Writing

  func add(_ change: HookChange) { entries.value.changes.append(change) }
  func add(_ dependency: Dependency) { entries.value.dependencies.append(dependency) }

  func addNew(_ cell: Cell, isDraft: Bool) {
    cell.isDraft = isDraft
    entries.value.newCells.append(cell)
  }

  // MARK: Taking back

  /// Keeps the later dependencies of stores: a failure that came of one changing must be tried again.
  func rollBack(to checkpoint: Checkpoint) {
    entries.value.discardCells(from: checkpoint, into: tree.garbage)
    guard entries.value.dependencies.count > checkpoint.dependencies else { return }
    // Released after the access has ended, as they hold users' values.
    let later: [Dependency] = Array(entries.value.dependencies[checkpoint.dependencies...])
    entries.value.dependencies[checkpoint.dependencies...] = later.filter(\.outlivesRollBack)[...]
    extendLifetime(later)
  }

  /// For a component that is to run again. It keeps its cells.
  func forgetRun(of fiber: Fiber, changesFrom start: Int) {
    var before: Checkpoint = checkpoint
    before.changes = start
    before.dependencies = (dependencies.lastIndex { $0.reader != fiber } ?? -1) + 1
    rollBack(to: before)
  }

  func removeAll() {
    entries.value.discardCells(from: Checkpoint(), into: tree.garbage)
    if hasDependencies { releaseDependencies() }
  }

  @inline(never)
  private func releaseDependencies() {
    let old: [Dependency] = dependencies
    entries.value.dependencies = []
    extendLifetime(old)
  }

  /// Removes the changes from `start` on whose cells are of two kinds, and hands them to `body`.
  func take(
    from start: Int, ofKinds first: Cell.Kind, _ second: Cell.Kind, _ body: (HookChange) -> Void
  ) {
    var kept: Int = start
    for index in start..<changeCount {
      let change: HookChange = entries.value.changes[index]
      if change.cell.kind == first || change.cell.kind == second {
        body(change)
      } else {
        entries.value.changes[kept] = change
        kept += 1
      }
    }
    entries.value.changes.truncate(to: kept)
  }

  /// Drops the effects of a render whose output goes unused, and keeps its other changes.
  func discardEffects(from start: Int) {
    take(from: start, ofKinds: .effect, .layoutEffect) { $0.discard(into: tree.garbage) }
  }

  /// For what sets a render aside, or takes parts of one back up. `body` must run no user's code.
  func withEntries<Result>(_ body: (inout JournalEntries) -> Result) -> Result {
    body(&entries.value)
  }

  // MARK: Committing

  /// Applies one change of a render of `lane`.
  ///
  /// - Returns: Its cell, and the value until now, which lasts until the garbage is freed. Nil for
  ///   an effect that is not to run.
  func apply(at index: Int, in lane: Lane) -> (cell: Cell, old: ValueBox)? {
    let change: HookChange = entries.value.changes[index]
    let cell: Cell = change.cell
    let old: ValueBox = cell.value
    if cell.kind == .context { cell.leaveProvider(in: tree) }
    if let new = change.value {
      if _slowPath(cell.kind == .layoutEffect || cell.kind == .effect),
        new.type == EffectAction.Body.self
      {
        swap(&old.effectAction.value.body, &new[EffectAction.Body.self])
        tree.garbage.add(new)
        return nil
      }
      tree.garbage.add(cell.replaceValue(with: new))
    }
    switch cell.kind {
    case .state, .reducer:
      CellQueue(cell: cell, garbage: tree.garbage).settle(in: lane, rebase: change.rebase?.take())
    case .context: cell.joinProvider(in: tree)
    case .effect, .layoutEffect: cell.isScheduled = true
    case .memo, .ref, .builtIn, .dependency: break
    }
    return (cell, old)
  }

  /// Ends the journal's claim on the cells. Every change has been applied, or rolled back.
  func handOver(hasDrafts: Bool) {
    if hasDrafts { entries.value.newCells.each { $0?.isDraft = false } }
    entries.value.changes.removeAll()
    entries.value.newCells.removeAll()
    if hasDependencies { releaseDependencies() }
  }
}
