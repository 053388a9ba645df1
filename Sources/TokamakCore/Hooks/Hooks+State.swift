/// Ranks `state(_:file:line:)` below `state(lazy:file:line:)` and above `state(_:)`.
@_documentation(visibility: internal)
public protocol _StateHook {}

extension _StateHook where Self == Hooks {
  /// A value that is kept between renders and starts as `initial`.
  ///
  /// If `T` is Equatable and not a class, sets that leave it equal render no child and run no
  /// effect.
  @inlinable @inline(__always)
  public func state<T>(_ initial: T, file: StaticString = #fileID, line: UInt = #line) -> State<T> {
    state(lazy: { initial }, file: file, line: line)
  }
}

extension Hooks: _StateHook {
  /// A value that is kept between renders. `initial` runs at mount only.
  @inlinable @inline(__always)
  public func state<T>(lazy initial: () -> T, file: StaticString = #fileID, line: UInt = #line)
    -> State<T>
  {
    noteCall(file, line)
    // A value with references needs its cell, which keeps those alive for the children.
    if _isPOD(T.self), _slowPath(pass & HookCursor.sparesCellsFlag != 0) {
      return State(value: initial(), address: cursor.addStateWithoutCell(pass: pass))
    }
    let cell: Cell = cell(.state, initial: initial)
    let box: ValueBox =
      cell.updates.isEmpty && !cell.hasOwnUpdates ? cell.value : resolveState(cell, as: T.self)
    return State(value: box[T.self], address: cursor.address(of: cell))
  }

  @usableFromInline
  func resolveState<Value>(_ cell: Cell, as _: Value.Type) -> ValueBox {
    cursor.states.resolve(cell, as: Value.self, for: cursor) { value, update in
      if update.form == .transform {
        value = update.payload(as: ((Value) -> Value).self)(value)
      } else if update.form == .mutation {
        update.payload(as: ((inout Value) -> Void).self)(&value)
      }
    }
  }

  /// A value that starts as `initial` and that `reduce` changes for each action sent.
  ///
  /// The closure of the render that applies an action is the one used. It must be pure, as it may
  /// run more than once. An action always counts as a change.
  @inlinable
  public func reducer<Value, Action>(
    _ initial: Value, _ reduce: (inout Value, Action) -> Void, file: StaticString = #fileID,
    line: UInt = #line
  ) -> ReducerState<Value, Action> {
    noteCall(file, line)
    typealias Stored = Reduced<Value, Action>
    let cell: Cell = cell(.reducer) { Stored(value: initial) }
    let box: ValueBox =
      cell.updates.isEmpty && !cell.hasOwnUpdates ? cell.value : resolveReducer(cell, reduce)
    return ReducerState(value: box[Stored.self].value, address: cursor.address(of: cell))
  }

  @usableFromInline
  func resolveReducer<Value, Action>(_ cell: Cell, _ reduce: (inout Value, Action) -> Void)
    -> ValueBox
  {
    cursor.states.resolve(cell, as: Reduced<Value, Action>.self, for: cursor) { stored, update in
      reduce(&stored.value, update.payload(as: Action.self))
    }
  }

  /// The same box on every render, starting with `initial`.
  @inlinable
  public func ref<T>(_ initial: T, file: StaticString = #fileID, line: UInt = #line) -> Ref<T> {
    noteCall(file, line)
    return cell(.ref) { Ref(initial) }.value[Ref<T>.self]
  }

  /// The same box on every render, starting empty. Pass it as a host's `ref:`.
  @inlinable
  public func ref<T>(type: T.Type, file: StaticString = #fileID, line: UInt = #line) -> Ref<T?> {
    ref(T?.none, file: file, line: line)
  }
}

/// Carries the action's type into the cell's, so that a change of it is a hook mismatch.
@usableFromInline
struct Reduced<Value, Action> {
  @usableFromInline var value: Value

  @inlinable
  init(value: Value) { self.value = value }
}
