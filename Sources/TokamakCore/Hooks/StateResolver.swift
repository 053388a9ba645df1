/// Works out the value of a state or a reducer in one render: from its cell's queue, and then from
/// what the component sets while it renders. Each of those is applied once, in the next run.
struct StateResolver: BitwiseCopyable {
  struct Fields {
    var lastType: Any.Type = Void.self
    var comparableType: (any Equatable.Type)?
    /// Whether an updater or a reducer is running. What those set is an ordinary update.
    var isApplying: Bool = false
    /// The component's sets on itself in the run under way, and in the run before.
    var issued: [(cell: Cell, update: Update)] = []
    var due: [(cell: Cell, update: Update)] = []
    /// The states as the run before left them.
    var earlier: [HookChange] = []
  }

  /// Updates that each try of a waiting transition may apply again.
  private static var longestReplay: Int { 16 }

  private let tree: FiberStore
  private let fields: Shared<Fields>

  init(tree: FiberStore) {
    self.tree = tree
    fields = Shared(Fields(), in: tree.arena)
  }

  func destroy() { fields.destroy() }

  // MARK: Sets during a render

  var isApplying: Bool { fields.value.isApplying }

  func addOwn(_ update: Update, to cell: Cell) { fields.value.issued.append((cell, update)) }

  /// Takes the states that the last run staged out of the journal, for the next to go on from.
  func prepareRerun(journal: HookJournal, changesFrom start: Int) {
    journal.take(from: start, where: { $0 == .state || $0 == .reducer }) {
      fields.value.earlier.append($0)
      $0.cell.hasOwnUpdates = true
    }
    for own in fields.value.issued { own.cell.hasOwnUpdates = true }
    fields.value.due += fields.value.issued
    fields.value.issued = []
  }

  /// Call it when a component that set its own state has run for the last time.
  func endReruns() {
    for change in fields.value.earlier {
      change.cell.hasOwnUpdates = false
      change.discard(into: tree.garbage)
    }
    for own in fields.value.due + fields.value.issued {
      own.cell.hasOwnUpdates = false
      tree.garbage.add(own.update)
    }
    (fields.value.earlier, fields.value.due, fields.value.issued) = ([], [], [])
  }

  // MARK: Resolving

  /// The cell's value in the render under way. `apply` handles updates that are not plain values.
  func resolve<Value>(
    _ cell: Cell, as _: Value.Type, for cursor: HookCursor, apply: (inout Value, Update) -> Void
  ) -> ValueBox {
    var isChange: Bool = false
    func perform(_ update: Update, on box: ValueBox) {
      if update.isAlwaysChange, update.status != .committed { isChange = true }
      guard update.form != .value else {
        box[Value.self] = update.payload(as: Value.self)
        return
      }
      fields.value.isApplying = true
      apply(&box[Value.self], update)
      fields.value.isApplying = false
    }

    let lane: Lane = cursor.scope.lane
    var change: HookChange
    if _slowPath(cell.hasOwnUpdates) {
      change = takeEarlier(cell) ?? replay(cell, as: Value.self, in: lane, perform)
      for update in takeDue(cell) {
        perform(update, on: change.value!)
        update.status = .committed
        if change.rebase == nil, CellQueue(cell: cell, garbage: tree.garbage).backlog != nil {
          change.rebase = Retained(Rebase(base: nil))
        }
        if let rebase = change.rebase { rebase.object.own.append(update) }
      }
    } else {
      guard hasNews(cell, in: lane) else { return cell.value }
      change = replay(cell, as: Value.self, in: lane, perform)
    }
    cursor.scope.journal.add(change)

    let box: ValueBox = change.value!
    if isChange {
      cursor.noteLastingChange()
    } else if !cursor.didChange,
      comparableType(of: Value.self)?.areSame(box[Value.self], cell.value[Value.self]) != true
    {
      cursor.noteChange()
    }
    return box
  }

  private func hasNews(_ cell: Cell, in lane: Lane) -> Bool {
    let queue: CellQueue = CellQueue(cell: cell, garbage: tree.garbage)
    var hasNews: Bool = queue.backlog.map { $0.hasParked || $0.lanes.has(lane) } ?? false
    queue.forEachRecent { if $0.lane == lane { hasNews = true } }
    return hasNews
  }

  /// Applies the cell's queue to a copy of its value.
  private func replay<Value>(
    _ cell: Cell, as _: Value.Type, in lane: Lane, _ perform: (Update, ValueBox) -> Void
  ) -> HookChange {
    let queue: CellQueue = CellQueue(cell: cell, garbage: tree.garbage)
    let box: ValueBox = ValueBox(cell.value[Value.self], in: tree.arena)
    var rebase: Rebase?
    var needsBase: Bool = true
    var (count, isAlwaysChange): (Int, Bool) = (0, false)
    func snapshot() -> Update {
      let update: Update = PayloadUpdate<Value>(.value, box[Value.self])
      update.isAlwaysChange = isAlwaysChange
      return update
    }
    func visit(_ update: Update) {
      if update.applies(in: lane) {
        perform(update, box)
        count &+= 1
        if update.isAlwaysChange { isAlwaysChange = true }
      } else if needsBase {
        (rebase, needsBase) = (Rebase(base: snapshot()), false)
      }
    }

    guard let backlog = queue.backlog else {
      queue.forEachRecent(visit)
      // A reducer is left alone: the render that commits may have another closure.
      if _slowPath(count > Self.longestReplay), needsBase, lane.isSliced, cell.kind == .state {
        queue.collapse(into: snapshot(), in: lane)
      }
      return HookChange(cell: cell, value: box, rebase: rebase.map(Retained.init))
    }
    if backlog.isReplayed(in: lane) {
      backlog.updates.each(visit)
      if backlog.lanes.isEmpty, count > 1 { queue.collapseBacklog(into: snapshot()) }
    } else {
      needsBase = false
    }
    queue.forEachRecent(visit)
    if needsBase, !backlog.lanes.subtracting(Lanes(lane)).isEmpty {
      rebase = Rebase(base: snapshot())
    }
    return HookChange(cell: cell, value: box, rebase: rebase.map(Retained.init))
  }

  private func takeEarlier(_ cell: Cell) -> HookChange? {
    fields.value.earlier.firstIndex { $0.cell == cell }.map { fields.value.earlier.remove(at: $0) }
  }

  private func takeDue(_ cell: Cell) -> [Update] {
    cell.hasOwnUpdates = false
    defer { fields.value.due.removeAll { $0.cell == cell } }
    return fields.value.due.filter { $0.cell == cell }.map(\.update)
  }

  /// The type, if it is Equatable and not a class. The casts cost as much as the rest of a set, and
  /// sets come in runs of one type, so the last answer is kept.
  private func comparableType(of type: Any.Type) -> (any Equatable.Type)? {
    if fields.value.lastType != type {
      fields.value.lastType = type
      fields.value.comparableType = type is AnyClass ? nil : type as? any Equatable.Type
    }
    return fields.value.comparableType
  }
}
