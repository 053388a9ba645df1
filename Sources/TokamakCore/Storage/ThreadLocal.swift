#if canImport(Darwin)
  import Darwin
#elseif canImport(Glibc)
  import Glibc
#elseif canImport(Musl)
  import Musl
#endif

/// State for each thread, made at its first use and destroyed when the thread ends.
struct ThreadLocal<Value>: Sendable {
  private final class Holder {
    let state: Owned<Value>

    init(_ value: Value) { state = Owned(value) }
  }

  private let key: pthread_key_t

  init() {
    var key: pthread_key_t = pthread_key_t()
    unsafe pthread_key_create(&key, releaseObject)
    self.key = key
  }

  /// The calling thread's state. It must not be passed to another.
  func state(default make: () -> Value) -> Shared<Value> {
    if let holder = unsafe pthread_getspecific(key) {
      return unsafe Unmanaged<Holder>.fromOpaque(holder)._withUnsafeGuaranteedRef {
        $0.state.shared
      }
    }
    let holder: Holder = Holder(make())
    unsafe pthread_setspecific(key, Unmanaged.passRetained(holder).toOpaque())
    return holder.state.shared
  }
}

private func releaseObject(_ object: UnsafeMutableRawPointer?) {
  if let object = unsafe object { unsafe Unmanaged<AnyObject>.fromOpaque(object).release() }
}
