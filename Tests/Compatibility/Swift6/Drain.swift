import Dispatch

/// Returns once the blocks that are on `queue` now have run.
func drain(_ queue: DispatchQueue) async {
  await withCheckedContinuation { continuation in queue.async { continuation.resume() } }
}
