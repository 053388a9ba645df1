extension Hooks {
  /// A value that lives outside the tree. The component renders again when it changes, always at
  /// `.immediate`.
  ///
  /// If the store is written and notifies on the root's scheduler, a commit shows its readers one
  /// version of it. For state that other threads write, use a ``Store``, which promises that too.
  ///
  /// - Parameters:
  ///   - observed: The component subscribes anew when this changes.
  ///   - subscribe: Arranges for `notify` to be called, on any thread, after each change, and
  ///     returns the closure that ends this. It is also called for a component that suspends.
  ///   - snapshot: Reads the value, on the root's scheduler. It must give equal values for as long
  ///     as the store does not change.
  ///   - file: Where the call is, for profiles. Leave it to its default.
  ///   - line: The line in that file.
  public func store<Observed: Equatable, Value: Equatable>(
    _ observed: Observed,
    subscribe: @escaping (_ notify: @escaping @Sendable () -> Void) -> () -> Void,
    snapshot: @escaping () -> Value, file: StaticString = #fileID, line: UInt = #line
  ) -> Value {
    noteCall(file, line)
    let cell: Cell = dependencyCell()
    let dependency: Snapshot<Value> = Snapshot(by: cell.fiber, subscribe: subscribe, take: snapshot)
    let isFirst: Bool = cell.dependency == nil
    // Equal state alone must not drop an output that has a newer snapshot.
    if dependency.differs(from: cell.dependency) { cursor.noteChange() }
    stage(dependency: dependency, for: cell)

    let (readers, inbox): (StoreReaders, Inbox) = (cursor.storeReaders, cursor.inbox)
    let weak: WeakCell = cell.weak
    // The store can change before the subscription starts. A value that is unequal to itself would
    // always seem to have, so it is looked at only once.
    layoutEffect(observed) {
      if isFirst || dependency.isComparable { Listener(.reader(weak), inbox: inbox).check() }
    }
    finalizedEffect(observed) {
      let unsubscribe: () -> Void = dependency.subscribe(Listener(.reader(weak), inbox: inbox))
      readers.add(weak)
      return {
        readers.remove(weak)
        unsubscribe()
      }
    }
    return dependency.value
  }
}

/// What one render read from a store that is made of closures.
private final class Snapshot<Value: Equatable>: PolledDependency {
  let value: Value
  private let take: () -> Value
  private let connect: (@escaping @Sendable () -> Void) -> () -> Void

  init(
    by reader: Fiber, subscribe: @escaping (@escaping @Sendable () -> Void) -> () -> Void,
    take: @escaping () -> Value
  ) {
    value = take()
    self.take = take
    connect = subscribe
    super.init(reader: reader)
  }

  var isComparable: Bool { isSame(value, value) }

  override var subject: (value: Any?, source: Any.Type)? { (value, Value.self) }

  override func differs(from earlier: Dependency?) -> Bool {
    (earlier as? Snapshot).map { isSame($0.value, value) } != true
  }

  override func hasChanged() -> Bool { !isSame(take(), value) }

  override func isTorn() -> Bool {
    let current: Value = take()
    return !isSame(current, value) && (isComparable || isSame(current, current))
  }

  override func subscribe(_ listener: Listener) -> () -> Void { connect { listener.notify() } }
}
