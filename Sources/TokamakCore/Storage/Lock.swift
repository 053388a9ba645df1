#if canImport(Darwin)
  import Darwin
#elseif canImport(Glibc)
  import Glibc
#elseif canImport(Musl)
  import Musl
#endif

/// A pthread mutex. ThreadSanitizer understands it, unlike `Synchronization.Mutex` on Linux.
@safe
struct Lock: ~Copyable {
  private let mutex: UnsafeMutablePointer<pthread_mutex_t> = .allocate(capacity: 1)

  init(isRecursive: Bool = false) {
    let kind: Int32 = Int32(isRecursive ? PTHREAD_MUTEX_RECURSIVE : PTHREAD_MUTEX_DEFAULT)
    var attributes: pthread_mutexattr_t = pthread_mutexattr_t()
    unsafe pthread_mutexattr_init(&attributes)
    unsafe pthread_mutexattr_settype(&attributes, kind)
    unsafe pthread_mutex_init(mutex, &attributes)
    unsafe pthread_mutexattr_destroy(&attributes)
  }

  deinit {
    unsafe pthread_mutex_destroy(mutex)
    unsafe mutex.deallocate()
  }

  func withLock<Result>(_ body: () throws -> Result) rethrows -> Result {
    unsafe pthread_mutex_lock(mutex)
    defer { unsafe pthread_mutex_unlock(mutex) }
    return try body()
  }
}

/// State that can only be reached under its lock, which is why `Sendable` is sound.
package struct Locked<State>: ~Copyable, @unchecked Sendable {
  private let lock: Lock = Lock()
  private let state: Owned<State>

  package init(_ state: State) { self.state = Owned(state) }

  package func withLock<Result>(_ body: (inout State) -> Result) -> Result {
    lock.withLock { body(&state.shared.value) }
  }
}
