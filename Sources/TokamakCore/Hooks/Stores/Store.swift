/// State outside the tree, which any thread may write and components read with
/// ``Hooks/select(_:_:file:line:)``.
///
/// A commit shows one version of it, however fast it changes. Any number of writes between two of a
/// root's turns cost that root one wake-up.
///
/// Sendable is sound because the lock guards all mutable state.
public final class Store<Value: Sendable>: Hashable, @unchecked Sendable {
  /// Recursive, so that misuse inside `update` gets a message and not a deadlock.
  private let lock: Lock = Lock(isRecursive: true)
  private var current: Value
  private var version: UInt64 = 0
  private var isUpdating: Bool = false
  /// One for each root that has the current version, and wants to know of the next.
  private var listeners: [ObjectIdentifier: Listener] = [:]

  /// Creates a store that holds `value`.
  public init(_ value: Value) { current = value }

  /// The latest value. A component that reads this does not render again when it changes.
  public var value: Value { locked { current } }

  /// Changes the value, atomically. `body` holds the store's lock, so keep it short, and do not use
  /// the store inside it. What it has changed when it throws stays changed.
  @discardableResult
  public func update<Result>(_ body: (inout Value) throws -> Result) rethrows -> Result {
    try locked {
      isUpdating = true
      defer {
        isUpdating = false
        version &+= 1
        notifyListeners()
      }
      return try body(&current)
    }
  }

  /// Whether both are the same store.
  public static func == (lhs: Store, rhs: Store) -> Bool { lhs === rhs }

  /// Hashes the store's identity.
  public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }

  /// The value and its version. `listener` is notified once, when that is no longer the latest.
  func read(notifying listener: Listener?) -> (value: Value, version: UInt64) {
    locked {
      if let listener { listeners[ObjectIdentifier(listener)] = listener }
      return (current, version)
    }
  }

  /// Notifies `listener` once, when `known` is no longer the latest version.
  func add(_ listener: Listener, since known: UInt64) {
    locked {
      guard version == known else { return listener.notify(isBatched: false) }
      listeners[ObjectIdentifier(listener)] = listener
    }
  }

  func remove(_ listener: Listener) { locked { listeners[ObjectIdentifier(listener)] = nil } }

  /// Runs under the lock, so that whoever has seen a write finds its invalidation ahead of their own
  /// sets.
  private func notifyListeners() {
    guard !listeners.isEmpty else { return }
    for listener in listeners.values { listener.notify(isBatched: false) }
    listeners.removeAll(keepingCapacity: listeners.count > listeners.capacity / 4)
  }

  private func locked<Result>(_ body: () throws -> Result) rethrows -> Result {
    try lock.withLock {
      guard !isUpdating else {
        fatalError("A Store was used inside its own update. Use the value that the closure gets.")
      }
      return try body()
    }
  }
}
