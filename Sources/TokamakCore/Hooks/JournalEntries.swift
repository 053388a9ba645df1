/// What a ``HookJournal`` holds. A render that is set aside takes these with it.
struct JournalEntries: ~Copyable {
  var changes: Buffer<HookChange> = Buffer()
  /// New cells that a setter or a listener can name, to be invalidated if their component is never
  /// committed. Nil where one has been moved away.
  var newCells: Buffer<Cell?> = Buffer()
  var dependencies: [Dependency] = []

  var checkpoint: HookJournal.Checkpoint {
    HookJournal.Checkpoint(
      changes: changes.count, newCells: newCells.count, dependencies: dependencies.count)
  }

  mutating func discardCells(from checkpoint: HookJournal.Checkpoint, into garbage: Garbage) {
    changes.removeSuffix(from: checkpoint.changes) { $0.discard(into: garbage) }
    newCells.removeSuffix(from: checkpoint.newCells) { $0?.invalidate() }
  }

  /// Hands over the new values of memos, whose cells must be alive.
  mutating func takeMemos(in range: Range<Int>, _ body: (Cell, ValueBox) -> Void) {
    for index in range where changes[index].cell.kind == .memo {
      if let value = changes[index].value.take() { body(changes[index].cell, value) }
    }
  }

  /// Moves the entries between two checkpoints of `other` to the end of these.
  mutating func take(
    from start: HookJournal.Checkpoint, to end: HookJournal.Checkpoint,
    of other: inout JournalEntries
  ) {
    changes.take(start.changes..<end.changes, from: &other.changes) { HookChange(cell: $0.cell) }
    newCells.take(start.newCells..<end.newCells, from: &other.newCells) { _ in nil }
    dependencies += other.dependencies[start.dependencies..<end.dependencies]
  }
}
