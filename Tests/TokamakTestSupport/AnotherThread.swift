import Dispatch

/// Runs `body` on another thread and waits for it, so that what it sets comes from outside a root.
package func onAnotherThread(_ body: @escaping () -> Void) {
  // Sound because the caller does nothing until the other thread is done.
  nonisolated(unsafe) let body: () -> Void = body
  let done: DispatchSemaphore = DispatchSemaphore(value: 0)
  DispatchQueue(label: "outside").async {
    body()
    done.signal()
  }
  done.wait()
}
