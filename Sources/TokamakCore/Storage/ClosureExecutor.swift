/// Runs each job inside a closure that it gives to `post`.
final class ClosureExecutor: SerialExecutor {
  private let post: @Sendable (@escaping @Sendable () -> Void) -> Void
  private let check: @Sendable () -> Void

  /// - Parameters:
  ///   - post: Must run each closure once, and one at a time.
  ///   - check: Stops the program if the caller is not where those closures run.
  init(
    post: @escaping @Sendable (@escaping @Sendable () -> Void) -> Void,
    check: @escaping @Sendable () -> Void
  ) {
    self.post = post
    self.check = check
  }

  func enqueue(_ job: consuming ExecutorJob) {
    let job: UnownedJob = UnownedJob(job)
    post { unsafe job.runSynchronously(on: self.asUnownedSerialExecutor()) }
  }

  func checkIsolated() { check() }
}

/// An actor whose code runs on a ``ClosureExecutor``.
actor ExecutorActor {
  private let executor: ClosureExecutor
  /// Touching the actor's state is what keeps the optimiser from leaving out a hop to it.
  private var visits: Int = 0

  nonisolated var unownedExecutor: UnownedSerialExecutor {
    unsafe executor.asUnownedSerialExecutor()
  }

  init(_ executor: ClosureExecutor) { self.executor = executor }

  func visit() { visits += 1 }

  /// Call it on the executor. The task's first job is queued there before this returns.
  nonisolated func start(
    _ operation: nonisolated(nonsending) @escaping () async throws -> Void,
    end: @escaping @Sendable ((any Error)?) -> Void
  ) -> Task<Void, Never> {
    // The closure comes from the executor and runs on it, so it crosses no isolation.
    nonisolated(unsafe) let operation: nonisolated(nonsending) () async throws -> Void = operation
    return assumeIsolated { actor in
      Task {
        actor.visit()
        do {
          try await unsafe operation()
          end(nil)
        } catch {
          end(error)
        }
      }
    }
  }
}
