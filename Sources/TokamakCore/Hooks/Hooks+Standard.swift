// What the standard components need of the engine.

extension Hooks {
  /// Whether the render is one that goes straight to a page, and keeps no tree.
  package var isWritingPage: Bool { arena.page != nil }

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
