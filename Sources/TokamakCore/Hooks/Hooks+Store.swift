extension Hooks {
  /// A value that lives outside the tree. The component renders again when it changes, always at
  /// `.immediate`.
  ///
  /// If the store is written and notifies on the root's scheduler, a commit shows its readers one
  /// version of it. If another thread does, a commit can come between two readers' notifications.
  ///
  /// - Parameters:
  ///   - observed: The component subscribes anew when this changes.
  ///   - subscribe: Arranges for `notify` to be called, on any thread, after each change, and
  ///     returns the closure that ends this.
  ///   - snapshot: Reads the value, on the root's scheduler. It must give equal values for as long
  ///     as the store does not change.
  public func store<Observed: Equatable, Value: Equatable>(
    _ observed: Observed,
    subscribe: @escaping (_ notify: @escaping @Sendable () -> Void) -> () -> Void,
    snapshot: @escaping () -> Value
  ) -> Value {
    let value: Value = snapshot()
    let read: StoreRead = StoreRead(value: value) { snapshot() != value }
    let address: CellAddress = state(Null()).address
    let shown: Cell = cell(.builtIn) { read }
    // Equal state alone must not drop an output that has a newer snapshot.
    if !value.isEqual(to: shown.value[StoreRead.self].value) { cursor.noteChange() }
    stage(read, for: shown)
    cursor.scope.journal.add(read)

    let readers: StoreReaders = cursor.storeReaders
    let weak: WeakCell = shown.weak
    let notify: @Sendable () -> Void = { address.send(StoreSignal(shown: weak), lane: .immediate) }
    // The store can change between the render and the commit, or before the subscription starts.
    layoutEffect { if read.isStale() { notify() } }
    finalizedEffect(observed) {
      let unsubscribe: () -> Void = subscribe(notify)
      readers.add(weak)
      if shown.value[StoreRead.self].isStale() { notify() }
      return {
        readers.remove(weak)
        unsubscribe()
      }
    }
    return value
  }
}
