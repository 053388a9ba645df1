extension Hooks {
  /// The result of `compute`, which runs again only when `observed` changes.
  @inlinable
  public func memo<Observed: Equatable, Value>(
    _ observed: Observed, _ compute: () throws -> Value, file: StaticString = #fileID,
    line: UInt = #line
  ) rethrows -> Value {
    noteCall(file, line)
    typealias Stored = Memo<Observed, Value>
    // The cell is taken first, and is empty until `compute` has returned once.
    let cell: Cell = cell(.memo) { Stored?.none }
    if let stored = cell.value[Stored?.self], isSame(stored.observed, observed) {
      return stored.value
    }
    let kept: Stored? = hasKeptMemos ? keptMemo(of: cell, observing: observed) : nil
    let value: Value = if let kept { kept.value } else { try compute() }
    if cursor.isNewComponent {
      cell.value[Stored?.self] = Stored(observed: observed, value: value)
    } else {
      let stored: Stored? = Stored(observed: observed, value: value)
      cursor.stage(ValueBox(stored, in: cursor.arena), for: cell)
    }
    return value
  }

  @usableFromInline var hasKeptMemos: Bool { cursor.kept.hasMemos }

  @usableFromInline
  func keptMemo<Observed: Equatable, Value>(of cell: Cell, observing observed: Observed)
    -> Memo<Observed, Value>?
  {
    cursor.kept.memos(of: cell).compactMap { $0[Memo<Observed, Value>?.self] }
      .first { isSame($0.observed, observed) }
  }

  /// A handler that stays equal, and keeps its closure, until `observed` changes.
  @inlinable
  public func handler<Observed: Equatable, T>(
    _ observed: Observed, _ action: @escaping (T) -> Void, file: StaticString = #fileID,
    line: UInt = #line
  ) -> Handler<T> {
    memo(observed, { Handler(action) }, file: file, line: line)
  }
}

@usableFromInline
struct Memo<Observed, Value> {
  @usableFromInline let observed: Observed
  @usableFromInline let value: Value

  @inlinable
  init(observed: Observed, value: Value) {
    self.observed = observed
    self.value = value
  }
}
