/// A change to one cell, which a commit applies and a dropped render discards.
struct HookChange: BitwiseCopyable {
  let cell: Cell
  /// The cell's next value. Nil for an effect whose cell was made by this render.
  var value: ValueBox?
  /// If the render skipped an update: the state just before it, from which a rebase starts.
  var rebase: Retained<Update>?
}

/// All that hooks have written in one render. Copies share it.
///
/// It alone changes the value of a committed cell, in `apply`. Before that, a render leaves one
/// trace on such a cell: the provisional updates that a component made to itself, at the end of
/// its queue, which `rollBack(to:)` withdraws.
struct HookJournal: BitwiseCopyable {
  /// How many entries of each kind stay. What is left out stays whole.
  struct Checkpoint: Equatable, BitwiseCopyable {
    static var empty: Checkpoint { Checkpoint(changes: 0, provisional: 0, newCells: 0, reads: 0) }

    var changes: Int = .max
    var provisional: Int = .max
    var newCells: Int = .max
    var reads: Int = .max
  }

  struct Entries: ~Copyable {
    var changes: Buffer<HookChange> = Buffer()
    /// Cells whose queue ends in provisional updates.
    var provisional: Buffer<Cell> = Buffer()
    /// New cells that a setter can name, to be invalidated if their component is never committed.
    var newCells: Buffer<Cell> = Buffer()
    var reads: [StoreRead] = []
  }

  private let tree: FiberStore
  private let entries: Shared<Entries>

  init(tree: FiberStore) {
    self.tree = tree
    entries = Shared(Entries(), in: tree.arena)
  }

  func destroy() { entries.destroy() }

  var changeCount: Int { entries.value.changes.count }
  var reads: [StoreRead] { entries.value.reads }
  var hasReads: Bool { !entries.value.reads.isEmpty }

  /// It keeps later reads of stores: an error that came of a store changing must be tried again.
  var checkpoint: Checkpoint {
    Checkpoint(
      changes: changeCount, provisional: entries.value.provisional.count,
      newCells: entries.value.newCells.count)
  }

  // MARK: Writing

  func add(_ change: HookChange) { entries.value.changes.append(change) }
  func add(_ read: StoreRead) { entries.value.reads.append(read) }
  func addNew(_ cell: Cell) { entries.value.newCells.append(cell) }

  func addProvisional(_ update: Update, to cell: Cell) {
    update.status = .provisional
    if cell.updates.last?.status != .provisional { entries.value.provisional.append(cell) }
    cell.updates.append(update)
  }

  // MARK: Taking back

  func rollBack(to checkpoint: Checkpoint) {
    entries.value.changes.removeSuffix(from: checkpoint.changes, discard)
    entries.value.provisional.removeSuffix(from: checkpoint.provisional, withdrawProvisional)
    entries.value.newCells.removeSuffix(from: checkpoint.newCells) { $0.invalidate() }
    if entries.value.reads.count > checkpoint.reads {
      // Released after the access has ended, as they hold users' values.
      let old: [StoreRead] = reads
      entries.value.reads = Array(old.prefix(checkpoint.reads))
    }
  }

  /// Drops the effects of a render whose output goes unused, and keeps its other changes.
  func discardEffects(from start: Int) {
    var kept: Int = start
    for index in start..<changeCount {
      let change: HookChange = entries.value.changes[index]
      if change.cell.kind == .effect || change.cell.kind == .layoutEffect {
        discard(change)
      } else {
        entries.value.changes[kept] = change
        kept += 1
      }
    }
    entries.value.changes.truncate(to: kept)
  }

  /// Hands over the new values of memos, for a render that is about to be dropped.
  func takeMemos(_ body: (Cell, ValueBox) -> Void) {
    for index in 0..<changeCount {
      let cell: Cell = entries.value.changes[index].cell
      if cell.kind == .memo, let value = entries.value.changes[index].value.take() {
        body(cell, value)
      }
    }
  }

  private func discard(_ change: HookChange) {
    if let value = change.value { tree.garbage.add(value) }
    if let rebase = change.rebase { tree.garbage.add(rebase.take()) }
  }

  private func withdrawProvisional(from cell: Cell) {
    var queue: UpdateList = cell.updates.take()
    while let update = queue.popFirst() {
      if update.status == .provisional {
        tree.garbage.add(update)
      } else {
        cell.updates.append(update)
      }
    }
  }

  // MARK: Committing

  /// Applies one change of a render of `lane`.
  ///
  /// - Returns: Its cell, and the value until now, which lasts until the garbage is freed.
  func apply(at index: Int, in lane: Lane) -> (cell: Cell, old: ValueBox) {
    let change: HookChange = entries.value.changes[index]
    let cell: Cell = change.cell
    let old: ValueBox = cell.value
    if cell.kind == .context { cell.leaveProvider(in: tree) }
    if let new = change.value { tree.garbage.add(cell.replaceValue(with: new)) }
    switch cell.kind {
    case .state, .reducer: settleQueue(of: cell, in: lane, rebase: change.rebase?.take())
    case .context: cell.joinProvider(in: tree)
    case .effect, .layoutEffect: cell.isScheduled = true
    case .memo, .ref, .builtIn: break
    }
    return (cell, old)
  }

  /// Ends the journal's claim on the cells. Every change has been applied, or rolled back.
  func handOver() {
    entries.value.changes.removeAll()
    entries.value.provisional.removeAll()
    entries.value.newCells.removeAll()
  }

  /// Drops the updates that are now part of the cell's value. `StateResolver` explains the rebase.
  private func settleQueue(of cell: Cell, in lane: Lane, rebase: Update?) {
    var rest: UpdateList = cell.updates.take()
    guard let rebase else { return tree.garbage.add(rest) }
    while rest.first?.applies(in: lane) == true, let applied = rest.popFirst() {
      tree.garbage.add(applied)
    }
    rest.each { if $0.applies(in: lane) { $0.status = .committed } }
    rebase.status = .committed
    cell.updates.append(rebase)
    cell.updates.append(contentsOf: rest)
  }
}
