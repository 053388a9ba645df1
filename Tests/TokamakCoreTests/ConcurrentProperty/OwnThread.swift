import Foundation

/// Runs `body` on a new thread. A simulation blocks while it waits for a load's task, and on one of
/// the few threads that run tasks it would keep that task from running.
func onOwnThread<Value: Sendable>(_ body: @escaping @Sendable () throws -> Value) async throws
  -> Value
{
  try await withCheckedThrowingContinuation { continuation in
    Thread.detachNewThread { continuation.resume(with: Result(catching: body)) }
  }
}
