extension Hooks {
  /// The result of `compute`, which runs again only when `observed` changes.
  @inlinable
  public func memo<Observed: Equatable, Value>(
    _ observed: Observed, _ compute: () throws -> Value, file: StaticString = #fileID,
    line: UInt = #line
  ) rethrows -> Value {
    noteCall(file, line)
    typealias Stored = Memo<Observed, Value>
    let cell: Cell? = cursor.nextCell(.memo, holding: Stored.self, pass: pass)
    if let cell, isSame(cell.value[Stored.self].observed, observed) {
      return cell.value[Stored.self].value
    }
    let kept: Stored? = cell.flatMap { keptMemo(of: $0)?[Stored.self] }
    let value: Value =
      if let kept, isSame(kept.observed, observed) { kept.value } else { try compute() }
    let box: ValueBox = ValueBox(Stored(observed: observed, value: value), in: cursor.arena)
    if let cell { cursor.stage(box, for: cell) } else { _ = cursor.addCell(.memo, value: box) }
    return value
  }

  @usableFromInline
  func keptMemo(of cell: Cell) -> ValueBox? { cursor.keptMemos[cell] }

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
