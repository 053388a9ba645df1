// What the cells of a list need of the engine.

extension Hooks {
  /// Nil if the renderer mounts cells by itself.
  package var cellMounting: CellMounting? { checkedCursor.cellMounting }

  /// What `next` makes of the value that it gave in the last committed render.
  package func evolving<Value>(_ next: (Value?) -> Value) -> Value {
    let cell: Cell = cell(.builtIn) { Value?.none }
    let value: Value = next(cell.value[Value?.self])
    stage(Optional(value), for: cell)
    return value
  }
}
