/// What commits and dropped renders have let go of. Any part may add to it; copies share it.
///
/// Freeing it runs users' deinitialisers and costs more than making it did, so it waits until the
/// passive cleanups have run, and is done a little at a time.
struct Garbage: BitwiseCopyable {
  struct Bins: ~Copyable {
    var outputs: Buffer<NodeView> = Buffer()
    /// Whether the rest has been freed since the last output came.
    var areOutputsDue: Bool = false
    var values: Buffer<ValueBox> = Buffer()
    var updates: UpdateList = UpdateList()
    /// The first cell of each chain.
    var cells: Buffer<Cell> = Buffer()
    /// The tops of subtrees that were never committed.
    var fibers: Buffer<Fiber> = Buffer()

    var isEmpty: Bool {
      outputs.isEmpty && values.isEmpty && updates.isEmpty && cells.isEmpty && fibers.isEmpty
    }

    /// - Returns: Whether there are any.
    mutating func makeOutputsDue() -> Bool {
      areOutputsDue = !outputs.isEmpty
      return areOutputsDue
    }
  }

  private let bins: Shared<Bins>

  init(in arena: Arena) { bins = Shared(Bins(), in: arena) }

  func destroy() { bins.destroy() }

  var isEmpty: Bool { bins.value.isEmpty }

  /// Add a component's output after those of the components below it.
  func add(output: NodeView) {
    bins.value.outputs.append(output)
    bins.value.areOutputsDue = false
  }

  func add(_ value: ValueBox) { bins.value.values.append(value) }
  func add(_ update: Update) { bins.value.updates.append(update) }
  func add(_ updates: UpdateList) { bins.value.updates.append(contentsOf: updates) }
  func add(cellsFrom first: Cell) { bins.value.cells.append(first) }
  func add(subtree: Fiber) { bins.value.fibers.append(subtree) }

  /// Frees a cell now, and its value and updates later.
  func retire(_ cell: Cell, in arena: Arena) {
    add(cell.value)
    add(cell.updates)
    arena.freeStamped(cell.record)
  }

  /// Out of line, which keeps `freeOneItem` small enough to be inlined.
  @inline(never)
  private func retire(cellsFrom first: Cell, in arena: Arena) {
    first.forEachFromHere { retire($0, in: arena) }
  }

  func takeFiber() -> Fiber? { bins.value.fibers.popLast() }

  func releaseSpareMemory() {
    bins.value.outputs.releaseSpareMemory()
    bins.value.values.releaseSpareMemory()
    bins.value.cells.releaseSpareMemory()
    bins.value.fibers.releaseSpareMemory()
  }

  /// Frees one output, value, update or chain of cells, or else makes the outputs due.
  ///
  /// Outputs wait for the rest, and then go parents first. Nodes that nest through props with no
  /// ``NestingBox`` are so freed a level at a time, as the next output still holds what is below.
  ///
  /// - Returns: False if there was none.
  func freeOneItem(in arena: Arena) -> Bool {
    if bins.value.areOutputsDue, let output = bins.value.outputs.popLast() {
      output.destroy(in: arena)
    } else if let value = bins.value.values.popLast() {
      value.destroy(in: arena)
    } else if let first = bins.value.cells.popLast() {
      retire(cellsFrom: first, in: arena)
    } else {
      let update: Update? = bins.value.updates.popFirst()
      return update != nil || bins.value.makeOutputsDue()
    }
    return true
  }

  #if CHECK_INVARIANTS
    func audit(_ census: inout Census) {
      bins.value.outputs.each { census.claim(output: $0, as: "an output in the garbage") }
      bins.value.values.each { census.claim($0.block, as: "a value in the garbage") }
      bins.value.cells.each { census.claimCells(from: $0) }
      bins.value.fibers.each { census.claimSubtree($0) }
    }
  #endif
}
