import Dispatch

/// The results of `transform` for `0..<count`, worked out on all cores.
func parallelMap<Output: Sendable>(count: Int, _ transform: @Sendable (Int) -> Output) -> [Output] {
  unsafe Array(unsafeUninitializedCapacity: count) { buffer, initialized in
    // Sound because each iteration writes only its own element.
    nonisolated(unsafe) let outputs: UnsafeMutableBufferPointer<Output> = unsafe buffer
    DispatchQueue.concurrentPerform(iterations: count) {
      unsafe outputs.initializeElement(at: $0, to: transform($0))
    }
    initialized = count
  }
}
