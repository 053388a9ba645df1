import Synchronization
import TokamakCore

/// A number outside the tree, which any thread may increment.
protocol Source: AnyObject, Sendable {
  /// Whether every commit must show all readers the same value, whichever thread writes.
  static var neverTears: Bool { get }

  init()

  var value: Int { get }

  func increment()
  func read(_ hooks: Hooks) -> Int
}

/// Read through `hooks.store`. It calls its observers one by one, on the writer's thread.
final class ObservedSource: Source {
  static var neverTears: Bool { false }

  private let number: Atomic<Int> = Atomic(0)
  private let lastTicket: Atomic<Int> = Atomic(0)
  private let observers: Mutex<[Int: @Sendable () -> Void]> = Mutex([:])

  var value: Int { number.load(ordering: .acquiring) }

  func increment() {
    number.add(1, ordering: .releasing)
    for notify in observers.withLock({ $0.values }) { notify() }
  }

  func read(_ hooks: Hooks) -> Int {
    hooks.store(Null(), subscribe: subscribe, snapshot: { self.value })
  }

  private func subscribe(_ notify: @escaping @Sendable () -> Void) -> () -> Void {
    let ticket: Int = lastTicket.add(1, ordering: .relaxed).newValue
    observers.withLock { $0[ticket] = notify }
    return { self.observers.withLock { $0[ticket] = nil } }
  }
}

/// A `Store`, read through `hooks.select`.
final class StoreSource: Source {
  static var neverTears: Bool { true }

  private let store: Store<Int> = Store(0)

  var value: Int { store.value }

  func increment() { store.update { $0 += 1 } }
  func read(_ hooks: Hooks) -> Int { hooks.select(store) { $0 } }
}
