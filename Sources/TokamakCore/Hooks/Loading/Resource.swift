/// A value that comes later, for components to wait for with ``Hooks/use(_:)``.
///
/// Make it outside the ``Suspense`` boundary: a first suspension drops all state inside. Resources
/// are equal by identity. Only the first result counts.
///
/// Sendable is sound because the lock guards all mutable state.
public final class Resource<Value: Sendable>: Hashable, @unchecked Sendable {
  private let lock: Lock = Lock()
  private var result: Result<Value, any Error>?
  private var waiters: [Int: @Sendable (Bool) -> Void] = [:]
  private var lastTicket: Int = 0
  private var task: Task<Void, Never>?
  let wasMadeInRender: Bool
  let isLoad: Bool

  /// Creates a resource that waits for ``resolve(_:)`` or ``fail(_:)``.
  public convenience init() { self.init(isLoad: false, load: nil) }

  /// Starts `load` at once, and cancels it if the resource is released first.
  public convenience init(_ load: @escaping @Sendable () async throws -> Value) {
    self.init(isLoad: false, load: load)
  }

  init(isLoad: Bool, load: (@Sendable () async throws -> Value)?) {
    self.isLoad = isLoad
    wasMadeInRender = !isLoad && ThreadState.current.isRendering
    guard let load else { return }
    lock.withLock {
      task = Task { [weak self] in
        do {
          let value: Value = try await load()
          self?.resolve(value)
        } catch {
          self?.fail(error)
        }
      }
    }
  }

  deinit { task?.cancel() }

  /// Gives the resource its value. Any thread may call this.
  public func resolve(_ value: Value) { settle(.success(value)) }

  /// Makes the components that use the resource throw `error`. Any thread may call this.
  public func fail(_ error: any Error) { settle(.failure(error)) }

  /// Whether both are the same resource.
  public static func == (lhs: Resource, rhs: Resource) -> Bool { lhs === rhs }

  /// Hashes the resource's identity.
  public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }

  fileprivate var loadingTask: Task<Void, Never>? { lock.withLock { task } }
  fileprivate var currentResult: Result<Value, any Error>? { lock.withLock { result } }

  private func settle(_ outcome: Result<Value, any Error>) {
    let woken: [Int: @Sendable (Bool) -> Void] = lock.withLock {
      guard result == nil else { return [:] }
      result = outcome
      defer { waiters = [:] }
      return waiters
    }
    // One batch, so that boundaries that waited together reveal together.
    withLane(.normal) {
      for (_, wake) in woken.sorted(by: { $0.key < $1.key }) { wake(hasFailed) }
    }
  }
}

extension Resource: Awaitable {
  var isSettled: Bool { currentResult != nil }
  var hasFailed: Bool { if case .failure = currentResult { true } else { false } }

  func addWaiter(_ wake: @escaping @Sendable (_ hasFailed: Bool) -> Void) -> Int {
    let ticket: Int? = lock.withLock {
      guard result == nil else { return nil }
      lastTicket += 1
      waiters[lastTicket] = wake
      return lastTicket
    }
    if ticket == nil { wake(hasFailed) }
    return ticket ?? 0
  }

  func cancel() { lock.withLock { task }?.cancel() }

  func removeWaiter(_ ticket: Int) {
    _ = lock.withLock { waiters.removeValue(forKey: ticket) }
  }
}

extension Hooks {
  /// The resource's value. Until it has one, the component suspends: the nearest ``Suspense``
  /// shows its fallback, or a transition waits.
  ///
  /// It takes no cell, so it may be called under a condition or in a loop.
  ///
  /// - Throws: The resource's error, or one that ends the render. Catching that one does not stop
  ///   the suspension.
  public func use<Value>(_ resource: Resource<Value>) throws -> Value {
    let cursor: HookCursor = checkedCursor
    if let result = resource.currentResult { return try result.get() }
    if let monitor = cursor.tasks?.monitor, let task = resource.loadingTask { monitor.add(task) }
    let suspension: Suspension = Suspension(sources: [resource])
    cursor.fail(with: suspension)
    throw suspension
  }
}
