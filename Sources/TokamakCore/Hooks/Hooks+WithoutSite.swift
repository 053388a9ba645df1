// The hooks as they were released, with no file and line. A call never picks one, but a program
// may name one as a value, or meet a protocol with it.

extension Hooks {
  /// The hook of the same name, with no site.
  @inlinable @_disfavoredOverload
  public func state<T>(_ initial: T) -> State<T> {
    state(initial, file: "", line: 0)
  }

  /// The hook of the same name, with no site.
  @inlinable @_disfavoredOverload
  public func state<T>(lazy initial: () -> T) -> State<T> {
    state(lazy: initial, file: "", line: 0)
  }

  /// The hook of the same name, with no site.
  @inlinable @_disfavoredOverload
  public func reducer<Value, Action>(_ initial: Value, _ reduce: (inout Value, Action) -> Void)
    -> ReducerState<Value, Action>
  {
    reducer(initial, reduce, file: "", line: 0)
  }

  /// The hook of the same name, with no site.
  @inlinable @_disfavoredOverload
  public func ref<T>(_ initial: T) -> Ref<T> {
    ref(initial, file: "", line: 0)
  }

  /// The hook of the same name, with no site.
  @inlinable @_disfavoredOverload
  public func ref<T>(type: T.Type) -> Ref<T?> {
    ref(type: type, file: "", line: 0)
  }

  /// The hook of the same name, with no site.
  @inlinable @_disfavoredOverload
  public func memo<Observed: Equatable, Value>(_ observed: Observed, _ compute: () throws -> Value)
    rethrows -> Value
  {
    try memo(observed, compute, file: "", line: 0)
  }

  /// The hook of the same name, with no site.
  @inlinable @_disfavoredOverload
  public func handler<Observed: Equatable, T>(_ observed: Observed, _ action: @escaping (T) -> Void)
    -> Handler<T>
  {
    handler(observed, action, file: "", line: 0)
  }

  /// The hook of the same name, with no site.
  @inlinable @_disfavoredOverload
  public func context<Value>(_ context: Context<Value>) -> Value {
    self.context(context, file: "", line: 0)
  }

  /// The hook of the same name, with no site.
  @inlinable @_disfavoredOverload
  public func effect(closure: @escaping () -> Void) {
    effect(closure: closure, file: "", line: 0)
  }

  /// The hook of the same name, with no site.
  @inlinable @_disfavoredOverload
  public func effect<T: Equatable>(_ observed: T, closure: @escaping () -> Void) {
    effect(observed, closure: closure, file: "", line: 0)
  }

  /// The hook of the same name, with no site.
  @inlinable @_disfavoredOverload
  public func finalizedEffect(closure: @escaping () -> () -> Void) {
    finalizedEffect(closure: closure, file: "", line: 0)
  }

  /// The hook of the same name, with no site.
  @inlinable @_disfavoredOverload
  public func finalizedEffect<T: Equatable>(_ observed: T, closure: @escaping () -> () -> Void) {
    finalizedEffect(observed, closure: closure, file: "", line: 0)
  }

  /// The hook of the same name, with no site.
  @inlinable @_disfavoredOverload
  public func layoutEffect(closure: @escaping () -> Void) {
    layoutEffect(closure: closure, file: "", line: 0)
  }

  /// The hook of the same name, with no site.
  @inlinable @_disfavoredOverload
  public func layoutEffect<T: Equatable>(_ observed: T, closure: @escaping () -> Void) {
    layoutEffect(observed, closure: closure, file: "", line: 0)
  }

  /// The hook of the same name, with no site.
  @inlinable @_disfavoredOverload
  public func finalizedLayoutEffect(closure: @escaping () -> () -> Void) {
    finalizedLayoutEffect(closure: closure, file: "", line: 0)
  }

  /// The hook of the same name, with no site.
  @inlinable @_disfavoredOverload
  public func finalizedLayoutEffect<T: Equatable>(
    _ observed: T, closure: @escaping () -> () -> Void
  ) {
    finalizedLayoutEffect(observed, closure: closure, file: "", line: 0)
  }

  /// The hook of the same name, with no site.
  @inlinable @_disfavoredOverload
  public func task<Observed: Equatable>(
    _ observed: Observed, _ operation: nonisolated(nonsending) @escaping () async throws -> Void
  ) {
    task(observed, operation, file: "", line: 0)
  }

  /// The hook of the same name, with no site.
  @inlinable @_disfavoredOverload
  public func deferred<Value>(_ value: Value) -> Value {
    deferred(value, file: "", line: 0)
  }

  /// The hook of the same name, with no site.
  @inlinable @_disfavoredOverload
  public func store<Observed: Equatable, Value: Equatable>(
    _ observed: Observed,
    subscribe: @escaping (_ notify: @escaping @Sendable () -> Void) -> () -> Void,
    snapshot: @escaping () -> Value
  ) -> Value {
    store(observed, subscribe: subscribe, snapshot: snapshot, file: "", line: 0)
  }
}
