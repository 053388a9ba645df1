/// Gives a component state and effects while it renders. Add custom hooks in an extension.
///
/// Every render of a component must call the same hooks in the same order, or it fails with an
/// error. A `Hooks` value is valid until its render returns; using it later stops the program.
public struct Hooks {
  @usableFromInline let runtime: HookRuntime
  @usableFromInline let pass: UInt64

  /// The cell of the next hook call, holding what `initial` gives if it is new.
  @inlinable @inline(__always)
  func cell<Value>(_ kind: Cell.Kind, initial: () -> Value) -> Cell {
    runtime.nextCell(kind, holding: Value.self, pass: pass)
      ?? runtime.addCell(kind, value: ValueBox(initial(), in: runtime.arena))
  }

  /// The runtime, for hooks that use it before they take a cell.
  var checkedRuntime: HookRuntime {
    runtime.requireCurrent(pass: pass)
    return runtime
  }
}
