import Synchronization

/// A value with the expected results of running actions applied to it.
///
/// Set it inside an action, or in the handler that calls `run`. It then shows urgently, and is
/// withdrawn in the commit that ends that run. Any thread may call a setter.
public struct Optimistic<Value> {
  /// The value in the render that returned this.
  public let value: Value
  fileprivate let source: OptimisticSource

  /// Shows `value` in place of the real one.
  public func set(_ value: Value) { source.add(Guesses<Value>.Change.replace(value)) }

  /// Shows what `transform` makes of the newest real value. It must be pure: each render runs it.
  public func set(_ transform: @escaping (Value) -> Value) {
    source.add(Guesses<Value>.Change.mutate { $0 = transform($0) })
  }

  /// The same, in place.
  public func set(_ mutation: @escaping (inout Value) -> Void) {
    source.add(Guesses<Value>.Change.mutate(mutation))
  }
}

extension Optimistic: Equatable where Value: Equatable {
  /// They are equal when they are the same hook with equal values.
  public static func == (lhs: Optimistic, rhs: Optimistic) -> Bool {
    lhs.source === rhs.source && lhs.value == rhs.value
  }
}

extension Optimistic: Sendable where Value: Sendable {}

extension Hooks {
  /// `value`, as it is expected to be when the actions that are running have ended.
  public func optimistic<Value>(_ value: Value, file: StaticString = #fileID, line: UInt = #line)
    -> Optimistic<Value>
  {
    let guesses: State<Guesses<Value>> = state(Guesses(), file: file, line: line)
    let source: OptimisticSource = cell(.builtIn) {
      OptimisticSource(
        address: guesses.address, root: cursor.actions,
        component: cursor.actions == nil ? Null.self : cursor.fiber!.componentType)
    }.value[OptimisticSource.self]
    return Optimistic(value: guesses.value.applied(to: value), source: source)
  }
}

/// Sends the guesses of one hook to its cell, and arranges for their withdrawal.
private final class OptimisticSource: Sendable {
  private let address: CellAddress
  /// Nil in a page of HTML, where no action runs.
  private let root: RootActions?
  private let component: Any.Type
  private let count: Atomic<Int> = Atomic(0)

  init(address: CellAddress, root: RootActions?, component: Any.Type) {
    (self.address, self.root, self.component) = (address, root, component)
  }

  func add<Value>(_ change: Guesses<Value>.Change) {
    guard let root, let inbox = address.inbox else { return }
    let number: Int = count.add(1, ordering: .relaxed).newValue
    func update(_ edit: @escaping (inout Guesses<Value>) -> Void) -> Update {
      let update: Update = PayloadUpdate(.mutation, edit)
      update.target = address.cell
      return update
    }
    let (thread, run): (ThreadState, ActionRun?) = (.current, .current)
    // A run may end on another thread, and its withdrawal must not get ahead of this.
    thread.issue(
      update { $0.insert(change, as: number) }, lane: run == nil ? thread.urgentLane : .immediate,
      to: inbox, isBatched: run == nil)
    let withdrawal: ActionRun.Ending = (address, update { $0.remove(number) })
    if run?.adopt(withdrawal) != true { root.awaitRun(for: withdrawal, in: component) }
  }
}
