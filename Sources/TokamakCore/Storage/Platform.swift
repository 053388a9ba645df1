#if canImport(Darwin)
  import Darwin
#elseif canImport(Glibc)
  import Glibc
#elseif canImport(Musl)
  import Musl
#endif

/// A pthread mutex. ThreadSanitizer understands it, unlike `Synchronization.Mutex` on Linux.
struct Lock: ~Copyable {
  private let mutex: UnsafeMutablePointer<pthread_mutex_t> = .allocate(capacity: 1)

  init(isRecursive: Bool = false) {
    var attributes: pthread_mutexattr_t = pthread_mutexattr_t()
    pthread_mutexattr_init(&attributes)
    if isRecursive { pthread_mutexattr_settype(&attributes, Int32(PTHREAD_MUTEX_RECURSIVE)) }
    pthread_mutex_init(mutex, &attributes)
    pthread_mutexattr_destroy(&attributes)
  }

  deinit {
    pthread_mutex_destroy(mutex)
    mutex.deallocate()
  }

  @inline(__always)
  func withLock<Result>(_ body: () throws -> Result) rethrows -> Result {
    pthread_mutex_lock(mutex)
    defer { pthread_mutex_unlock(mutex) }
    return try body()
  }
}

extension ThreadState {
  private static let key: pthread_key_t = {
    var key: pthread_key_t = pthread_key_t()
    pthread_key_create(&key) { (state: UnsafeMutableRawPointer?) in
      if let state { Unmanaged<ThreadState>.fromOpaque(state).release() }
    }
    return key
  }()

  /// The calling thread's state, created at first use and released when the thread ends.
  static var current: ThreadState {
    if let state = pthread_getspecific(key) {
      return Unmanaged<ThreadState>.fromOpaque(state).takeUnretainedValue()
    }
    let state: ThreadState = ThreadState()
    pthread_setspecific(key, Unmanaged.passRetained(state).toOpaque())
    return state
  }
}

/// Writes one line, with one call, so that lines from different roots do not mix.
package func printToStandardError(_ message: String) {
  let bytes: [UInt8] = Array("Tokamak: \(message)\n".utf8)
  _ = write(STDERR_FILENO, bytes, bytes.count)
}
