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
    journal.take(from: start, ofKinds: .state, .reducer) {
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
    let lane: Lane = cursor.scope.lane
    if _slowPath(cell.kind == .reducer), cursor.hasNewInputs || cursor.didChange {
      // Its closure may have captured what has changed.
      CellQueue(cell: cell, garbage: tree.garbage).backlog?.partialResults = [:]
    }
    var fold: Fold<Value>
    if _slowPath(cell.hasOwnUpdates) {
      fold = foldOwn(cell, in: cursor.scope, apply: apply)
    } else {
      guard hasUpdatesToApply(cell, in: lane) else { return cell.value }
      fold = Fold(of: cell, in: tree)
      replay(&fold, in: cursor.scope, apply: apply)
    }
    cursor.scope.journal.add(HookChange(cell: cell, value: fold.box, rebase: fold.rebase))

    if fold.isAlwaysChange {
      cursor.noteLastingChange()
    } else if !cursor.didChange,
      comparableType(of: Value.self)?.areSame(fold.box[Value.self], cell.value[Value.self]) != true
    {
      cursor.noteChange()
    }
    return fold.box
  }

  private func hasUpdatesToApply(_ cell: Cell, in lane: Lane) -> Bool {
    var hasUpdatesToApply: Bool = false
    cell.updates.each { update in
      guard _slowPath(update.form == .backlog) else {
        if update.lane == lane { hasUpdatesToApply = true }
        return
      }
      let backlog: Backlog = downcast(update, to: Backlog.self)
      hasUpdatesToApply = backlog.hasParked || backlog.lanes.has(lane)
    }
    return hasUpdatesToApply
  }

  /// Applies the cell's queue.
  @inline(__always)
  private func replay<Value>(
    _ fold: inout Fold<Value>, in scope: RenderScope, apply: (inout Value, Update) -> Void
  ) {
    let lane: Lane = scope.lane
    var otherLanes: Lanes?
    fields.value.isApplying = true
    fold.queue.cell.updates.each { update in
      if _slowPath(update.form == .backlog) {
        let backlog: Backlog = downcast(update, to: Backlog.self)
        otherLanes = backlog.lanes.subtracting(Lanes(lane))
        fold.add(backlog, in: scope, apply: apply)
      } else {
        fold.add(update, in: lane, apply: apply)
      }
    }
    fields.value.isApplying = false
    if _slowPath(fold.count > Self.longestReplay || fold.hasPartialResult), lane.keepsScreen {
      fold.keepResult(in: lane)
    }
    // Lanes whose updates a later value has made void still have a backlog to settle.
    if otherLanes?.isEmpty == false { fold.skip() }
  }

  /// Goes on from the run before, with what that set.
  @inline(never)
  private func foldOwn<Value>(
    _ cell: Cell, in scope: RenderScope, apply: (inout Value, Update) -> Void
  )
    -> Fold<Value>
  {
    let earlier: HookChange? = takeEarlier(cell)
    var fold: Fold<Value> = Fold(of: cell, in: tree, from: earlier)
    if earlier == nil { replay(&fold, in: scope, apply: apply) }
    fields.value.isApplying = true
    for update in takeDue(cell) { fold.add(own: update, apply: apply) }
    fields.value.isApplying = false
    return fold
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
