import TokamakCore

extension Scheduler {
  /// Runs `body` in a turn behind those already queued.
  package func turn<Result: Sendable>(_ body: @escaping @Sendable () -> Result) async -> Result {
    await withCheckedContinuation { continuation in
      enqueue { continuation.resume(returning: body()) }
    }
  }
}
