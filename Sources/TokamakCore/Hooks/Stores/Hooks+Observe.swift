import Observation

extension Hooks {
  /// What `read` gives. The component renders again, at `.immediate`, when a property of an
  /// `@Observable` model that `read` has touched changes.
  ///
  /// Such a model has no lock, and announces a change before it makes it. So write it on the root's
  /// scheduler only. For state that other threads write, use a ``Store``.
  public func observe<Value>(
    _ read: () throws -> Value, file: StaticString = #fileID, line: UInt = #line
  ) rethrows -> Value {
    noteCall(file, line)
    let cell: Cell = dependencyCell()
    guard cursor.tasks != nil else { return try read() }
    let tracking: Tracking = Tracking(
      of: Value.self, by: cell.fiber, listener: Listener(for: cell, inbox: cursor.inbox))
    if tracking.differs(from: cell.dependency) { cursor.noteChange() }
    // Before `read`, so that a wait is told of changes also if that suspends.
    stage(dependency: tracking, for: cell)
    return try tracking.track(read)
  }
}

/// The properties that one render read, until the first of them changes.
private final class Tracking: Dependency {
  /// What the runtime's callback holds, which must not keep the tracking itself alive.
  ///
  /// Sendable is sound because the lock guards all mutable state.
  private final class Alarm: Observable, @unchecked Sendable {
    let registrar: ObservationRegistrar = ObservationRegistrar()
    let state: Locked<(hasRung: Bool, listeners: [Listener])>
    /// A property for the registrar to name.
    let isCancelled: Void = ()

    init(listener: Listener) { state = Locked((false, [listener])) }

    func ring() {
      let listeners: [Listener] = state.withLock { state in
        state.hasRung = true
        return state.listeners
      }
      for listener in listeners { listener.notify() }
    }
  }

  private let alarm: Alarm
  private let type: Any.Type

  init(of type: Any.Type, by reader: Fiber, listener: Listener) {
    self.type = type
    alarm = Alarm(listener: listener)
    super.init(reader: reader)
  }

  /// Only a change ends a tracking. Without this one, a model that never changes would keep a
  /// callback for every render.
  deinit {
    alarm.state.withLock { $0.listeners = [] }
    alarm.registrar.withMutation(of: alarm, keyPath: \.isCancelled) {}
  }

  func track<Value>(_ read: () throws -> Value) rethrows -> Value {
    func run(_ read: () throws -> Value, rethrow: (any Error) throws -> Value) rethrows -> Value {
      let result: Result<Value, any Error> = withObservationTracking {
        alarm.registrar.access(alarm, keyPath: \.isCancelled)
        return Result(catching: read)
      } onChange: { [alarm] in
        alarm.ring()
      }
      switch result {
      case .success(let value): return value
      case .failure(let error): return try rethrow(error)
      }
    }
    return try run(read) { throw $0 }
  }

  override var subject: (value: Any?, source: Any.Type)? { (nil, type) }

  override func differs(from earlier: Dependency?) -> Bool { earlier?.hasChanged() == true }

  override func hasChanged() -> Bool { alarm.state.withLock { $0.hasRung } }

  override func isTorn() -> Bool { hasChanged() }

  override func subscribe(_ listener: Listener) -> () -> Void {
    alarm.state.withLock { $0.listeners.append(listener) }
    return { [alarm] in alarm.state.withLock { $0.listeners.removeAll { $0 === listener } } }
  }
}
