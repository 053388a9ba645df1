// A cell's queue, and rebasing.
//
// A render applies the updates of its own lane and skips the others. If it skips any, the commit
// keeps the queue from the first skipped one on, headed by the state just before it. From 1,
// with a transition +1 and then an immediate ×2:
//
//     queue [+1, ×2]        immediate render: 2     queue [=1, +1, ×2 committed]
//                           transition render: 4    queue []

extension HookRuntime {
  @usableFromInline
  func resolveState<Value>(_ cell: Cell, as _: Value.Type) -> ValueBox {
    resolve(cell, as: Value.self) { value, update in
      if update.form == .transform {
        value = update.payload(as: ((Value) -> Value).self)(value)
      } else if update.form == .mutation {
        update.payload(as: ((inout Value) -> Void).self)(&value)
      }
    }
  }

  /// The cell's value in this render. `apply` handles the updates that are not plain values.
  func resolve<Value>(
    _ cell: Cell, as _: Value.Type, apply: (inout Value, Update) -> Void
  ) -> ValueBox {
    var hasNews: Bool = false
    var mustRender: Bool = false
    cell.updates.each { update in
      guard update.status != .committed, update.applies(in: lane) else { return }
      hasNews = true
      if update.form != .value, update.form != .transform { mustRender = true }
    }
    guard hasNews else { return cell.value }

    let box: ValueBox = ValueBox(cell.value[Value.self], in: arena)
    var rebase: UpdateRef?
    cell.updates.each { update in
      if !update.applies(in: lane) {
        if rebase == nil { rebase = .passRetained(PayloadUpdate<Value>(.value, box[Value.self])) }
      } else if update.form == .value {
        box[Value.self] = update.payload(as: Value.self)
      } else {
        apply(&box[Value.self], update)
      }
    }
    changes.append(HookChange(cell: cell, value: box, rebase: rebase))

    if !didChange {
      didChange =
        mustRender
        || comparableType(of: Value.self)?.areEqual(box[Value.self], cell.value[Value.self]) != true
    }
    return box
  }

  /// The type, if it is Equatable and not a class. The casts cost as much as the rest of a set, and
  /// sets come in runs of one type, so the last answer is kept.
  private func comparableType(of type: Any.Type) -> (any Equatable.Type)? {
    if lastStateType.type != type {
      lastStateType = (type, type is AnyClass ? nil : type as? any Equatable.Type)
    }
    return lastStateType.comparable
  }

  /// Drops the updates that a committed render has folded into the cell's value.
  func settleQueue(of cell: Cell, rebase: UpdateRef?) {
    guard let base = rebase?.takeRetainedValue() else {
      return garbage.updates.append(contentsOf: cell.updates.take())
    }
    var rest: UpdateList = cell.updates.take()
    while rest.first?.applies(in: lane) == true, let applied = rest.popFirst() {
      garbage.updates.append(applied)
    }
    rest.each { if $0.applies(in: lane) { $0.status = .committed } }
    base.status = .committed
    cell.updates.append(base)
    cell.updates.append(contentsOf: rest)
  }

  /// Lets this lane's updates apply in whichever render next reaches the component.
  func parkUpdates(of fiber: Fiber) {
    fiber.forEachCell { cell in
      cell.updates.each { if $0.status == .pending, $0.lane == lane { $0.status = .parked } }
    }
  }
}
