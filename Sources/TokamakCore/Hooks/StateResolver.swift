/// Works out the value of a state or a reducer in one render, from its cell's queue.
///
/// A render applies the updates of its own lane and skips the others. If it skips any, the commit
/// keeps the queue from the first skipped one on, headed by the state just before it. From 1,
/// with a transition +1 and then an immediate ×2:
///
///     queue [+1, ×2]        immediate render: 2     queue [=1, +1, ×2 committed]
///                           transition render: 4    queue []
struct StateResolver: BitwiseCopyable {
  struct KnownType {
    var type: Any.Type = Void.self
    var comparable: (any Equatable.Type)?
  }

  private let lastType: Shared<KnownType>

  init(in arena: Arena) { lastType = Shared(KnownType(), in: arena) }

  func destroy() { lastType.destroy() }

  /// The cell's value in the render under way. `apply` handles updates that are not plain values.
  func resolve<Value>(
    _ cell: Cell, as _: Value.Type, for cursor: HookCursor, apply: (inout Value, Update) -> Void
  ) -> ValueBox {
    let lane: Lane = cursor.scope.lane
    var hasNews: Bool = false
    var mustRender: Bool = false
    cell.updates.each { update in
      guard update.status != .committed, update.applies(in: lane) else { return }
      hasNews = true
      if update.form != .value, update.form != .transform { mustRender = true }
    }
    guard hasNews else { return cell.value }

    let box: ValueBox = ValueBox(cell.value[Value.self], in: cursor.arena)
    var rebase: Retained<Update>?
    cell.updates.each { update in
      if !update.applies(in: lane) {
        if rebase == nil { rebase = Retained(PayloadUpdate<Value>(.value, box[Value.self])) }
      } else if update.form == .value {
        box[Value.self] = update.payload(as: Value.self)
      } else {
        apply(&box[Value.self], update)
      }
    }
    cursor.scope.journal.add(HookChange(cell: cell, value: box, rebase: rebase))

    if !cursor.didChange,
      mustRender
        || comparableType(of: Value.self)?.areEqual(box[Value.self], cell.value[Value.self]) != true
    {
      cursor.noteChange()
    }
    return box
  }

  /// The type, if it is Equatable and not a class. The casts cost as much as the rest of a set, and
  /// sets come in runs of one type, so the last answer is kept.
  private func comparableType(of type: Any.Type) -> (any Equatable.Type)? {
    if lastType.value.type != type {
      lastType.value = KnownType(
        type: type, comparable: type is AnyClass ? nil : type as? any Equatable.Type)
    }
    return lastType.value.comparable
  }
}
