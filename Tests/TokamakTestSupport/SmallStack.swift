import Foundation

/// Runs `body` on a thread with a 512 KiB stack, the size that Dispatch threads have on Darwin.
package func onSmallStack<Result: Sendable>(
  _ body: @escaping @Sendable () throws -> Result
) async throws -> Result {
  try await withCheckedThrowingContinuation { continuation in
    let thread: Thread = Thread { continuation.resume(with: Swift.Result(catching: body)) }
    thread.stackSize = 512 * 1_024
    thread.start()
  }
}
