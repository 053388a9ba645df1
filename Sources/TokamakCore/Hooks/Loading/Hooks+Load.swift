extension Hooks {
  /// The result of `operation`, which runs once for each `key`. Until it has one, the component
  /// suspends, as in ``use(_:)``.
  ///
  /// The load outlives a first suspension, which drops the component's state. It is cancelled when
  /// the key changes or nothing waits for it any more.
  ///
  /// - Throws: The error of `operation`, or one that ends the render.
  public func load<Key: Equatable, Value: Sendable>(
    _ key: Key, _ operation: @escaping @Sendable () async throws -> Value,
    file: StaticString = #fileID, line: UInt = #line
  ) throws -> Value {
    noteCall(file, line)
    guard !checkedCursor.kept.neverWaits else {
      // No result could come in time, so there is nothing to start, to find or to keep.
      let suspension: Suspension = Suspension(sources: [])
      cursor.fail(with: suspension)
      throw suspension
    }
    typealias Loaded = Memo<Key, Resource<Value>>
    let cell: Cell = cell(.builtIn) { Loaded?.none }
    if let loaded = cell.value[Loaded?.self], isSame(loaded.observed, key) {
      return try use(loaded.value)
    }
    let load: Load
    do {
      let hook: Identity = cursor.isNew ? cursor.identityOfHook : cell.identity
      load = try cursor.kept.load(of: hook, for: key, in: cursor.scope, operation)
    } catch {
      cursor.fail(with: error)
      throw error
    }
    cursor.scope.journal.add(LoadDependency(load, by: cell.fiber))
    let resource: Resource<Value> = load.resource as! Resource<Value>
    stage(Optional(Loaded(observed: key, value: resource)), for: cell)
    return try use(resource)
  }
}
