extension Hooks {
  /// A value that lives outside the tree. The component renders again when it changes, always at
  /// `.immediate`, and a commit never shows its readers different versions of it.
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
    if !value.isEqual(to: shown.value[StoreRead.self].value) { runtime.didChange = true }
    runtime.stage(ValueBox(read, in: runtime.arena), for: shown)
    runtime.stores.current.append(read)

    let runtime: HookRuntime = runtime
    let shownBits: UInt = shown.bits
    let notify: @Sendable () -> Void = {
      address.send(StoreSignal(shownBits: shownBits), lane: .immediate)
    }
    // The store can change between the render and the commit, or before the subscription starts.
    layoutEffect { if read.isStale() { notify() } }
    finalizedEffect(observed) { [unowned runtime] in
      let unsubscribe: () -> Void = subscribe(notify)
      runtime.stores.mounted[shownBits] = address
      if shown.value[StoreRead.self].isStale() { notify() }
      return { [unowned runtime] in
        runtime.stores.mounted[shownBits] = nil
        unsubscribe()
      }
    }
    return value
  }
}

/// What one render read from a store.
struct StoreRead {
  let value: Any
  let isStale: () -> Bool
}

/// The reads that a commit must agree with.
struct StoreReads {
  /// Those of the render under way.
  var current: [StoreRead] = []
  /// Subscribed readers, by the cell that holds their committed read.
  var mounted: [UInt: CellAddress] = [:]
}

/// A store's notification. It renders nothing if the reader's snapshot is still equal.
final class StoreSignal: Update {
  private let shownBits: UInt

  init(shownBits: UInt) {
    self.shownBits = shownBits
    super.init(form: .signal)
  }

  /// The first test also tells that the cell with the read is alive: they share a component.
  override var isObsolete: Bool {
    super.isObsolete || Cell(bits: shownBits)?.value[StoreRead.self].isStale() != true
  }
}
