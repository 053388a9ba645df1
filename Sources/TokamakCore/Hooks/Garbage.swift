/// What commits and dropped renders have let go of.
///
/// Freeing it runs users' deinitialisers and costs more than making it did, so it waits until the
/// passive cleanups have run, and is done a little at a time.
struct Garbage: ~Copyable {
  var outputs: Buffer<NodeView> = Buffer()
  var values: Buffer<ValueBox> = Buffer()
  var updates: UpdateList = UpdateList()
  /// The first cell of each chain.
  var cells: Buffer<Cell> = Buffer()
  /// The tops of subtrees that were never committed.
  var fibers: Buffer<Fiber> = Buffer()

  var isEmpty: Bool {
    outputs.isEmpty && values.isEmpty && updates.isEmpty && cells.isEmpty && fibers.isEmpty
  }

  mutating func add(_ change: HookChange) {
    if let value = change.value { values.append(value) }
    if let rebase = change.rebase { updates.append(rebase.takeRetainedValue()) }
  }
}

extension HookRuntime {
  /// Frees one output, value, update or chain of cells.
  ///
  /// - Returns: False if there was none.
  @inline(__always)
  func freeOneItem() -> Bool {
    if let output = garbage.outputs.popLast() {
      output.destroy(in: arena)
    } else if let value = garbage.values.popLast() {
      value.destroy(in: arena)
    } else if let first = garbage.cells.popLast() {
      var next: Cell? = first
      while let cell = next {
        next = cell.next
        retire(cell)
      }
    } else {
      return garbage.updates.popFirst() != nil
    }
    return true
  }

  /// Frees a cell now, and its value and updates later.
  @inline(__always)
  func retire(_ cell: Cell) {
    garbage.values.append(cell.value)
    garbage.updates.append(contentsOf: cell.updates)
    cell.free(in: arena)
  }
}
