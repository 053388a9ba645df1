/// A copy of a cell's value, to which one render applies updates in turn.
struct Fold<Value> {
  let queue: CellQueue
  let box: ValueBox
  private(set) var rebase: Retained<Rebase>?
  /// How many updates it has applied.
  private(set) var count: Int = 0
  /// Whether one that is new to the cell counts as a change whatever the value comes to.
  private(set) var isAlwaysChange: Bool = false
  /// Whether it went on from what an earlier try had come to.
  private(set) var hasPartialResult: Bool = false
  private var hasSkipped: Bool = false

  @inline(__always)
  init(of cell: Cell, in tree: FiberStore, from earlier: HookChange? = nil) {
    queue = CellQueue(cell: cell, garbage: tree.garbage)
    box = earlier?.value ?? ValueBox(cell.value[Value.self], in: tree.arena)
    rebase = earlier?.rebase
  }

  /// `apply` handles updates that are not plain values.
  @inline(__always)
  mutating func add(_ update: Update, in lane: Lane, apply: (inout Value, Update) -> Void) {
    if update.applies(in: lane) { perform(update, apply: apply) } else { skip() }
  }

  @inline(never)
  mutating func add(_ backlog: Backlog, in scope: RenderScope, apply: (inout Value, Update) -> Void)
  {
    guard backlog.isReplayed(in: scope.lane) else {
      hasSkipped = true
      return
    }
    var updates: UpdateList = backlog.updates
    let isReducer: Bool = queue.cell.kind == .reducer
    if let earlier = backlog.partialResults[scope.lane], !isReducer || scope.reusesReducedValues {
      if isReducer { scope.journal.add(ReusedReduction(reader: queue.cell.fiber)) }
      perform(earlier.value, apply: apply)
      (rebase, hasSkipped) = (earlier.base.map { Retained(Rebase(base: $0)) }, earlier.base != nil)
      (updates, hasPartialResult) = (updates.suffix(after: earlier.last), true)
    }
    updates.each { add($0, in: scope.lane, apply: apply) }
    if backlog.lanes.isEmpty, count > 1 { queue.collapseBacklog(into: snapshot()) }
  }

  /// For an update that the component made to itself while it rendered.
  mutating func add(own update: Update, apply: (inout Value, Update) -> Void) {
    perform(update, apply: apply)
    update.status = .committed
    if rebase == nil, queue.backlog != nil { rebase = Retained(Rebase(base: nil)) }
    rebase?.object.own.append(update)
  }

  /// Keeps the value so far, if this is the first update that the render passes over.
  @inline(never)
  mutating func skip() {
    if !hasSkipped { rebase = Retained(Rebase(base: snapshot())) }
    hasSkipped = true
  }

  /// Spares the next try of a waiting lane the updates so far. A state that has no others becomes one
  /// update. Any other queue must stay whole, and gets the result beside it.
  @inline(never)
  func keepResult(in lane: Lane) {
    if !hasSkipped, queue.cell.kind == .state, queue.backlog == nil {
      return queue.collapse(into: snapshot(), in: lane)
    }
    guard queue.backlog?.isReplayed(in: lane) != false else { return }
    let backlog: Backlog = queue.moveAllToBacklog()
    guard let last = backlog.updates.last else { return }
    backlog.partialResults[lane] = Backlog.PartialResult(
      last: last, value: snapshot(), base: rebase?.object.base)
  }

  @inline(__always)
  private mutating func perform(_ update: Update, apply: (inout Value, Update) -> Void) {
    count &+= 1
    if update.isAlwaysChange, update.status != .committed { isAlwaysChange = true }
    if update.form == .value {
      update.assign(to: box)
    } else {
      apply(&box[Value.self], update)
    }
  }

  private func snapshot() -> Update {
    let update: Update = PayloadUpdate<Value>(.value, box[Value.self])
    update.isAlwaysChange = isAlwaysChange
    return update
  }
}
