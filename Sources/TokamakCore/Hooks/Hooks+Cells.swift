// What every hook is made of. A hook takes cells in call order, reads their committed values, and
// stages what should change. It never writes to a committed cell.

extension Hooks {
  @inlinable
  var cursor: HookCursor { downcast(server, to: HookCursor.self) }

  /// The cursor, for hooks that use it before they take a cell.
  var checkedCursor: HookCursor {
    cursor.requireCurrent(pass: pass)
    return cursor
  }

  /// Call it first in a public hook.
  @inlinable @inline(__always)
  func noteCall(_ file: StaticString, _ line: UInt) {
    if _slowPath(Int64(truncatingIfNeeded: pass) < 0) { cursor.noteCall(file, line, pass: pass) }
  }

  /// The cell of the next hook call, holding what `initial` gives if it is new.
  @inlinable
  func cell<Value>(_ kind: Cell.Kind, initial: () -> Value) -> Cell {
    cursor.nextCell(kind, holding: Value.self, pass: pass)
      ?? cursor.addCell(kind, value: ValueBox(initial(), in: cursor.arena))
  }

  /// The cell of the next hook call, for what the component reads from outside the tree.
  func dependencyCell() -> Cell { cell(.dependency) { Dependency?.none } }

  /// Makes `dependency` the one that invalidations to this cell will ask, if this render commits.
  func stage(dependency: Dependency, for cell: Cell) {
    stage(Optional(dependency), for: cell)
    cursor.scope.journal.add(dependency)
  }

  /// Makes `value` the cell's value if this render commits.
  func stage<Value>(_ value: Value, for cell: Cell) {
    cursor.stage(ValueBox(value, in: cursor.arena), for: cell)
  }
}
