#if canImport(Darwin)
  import Darwin
#elseif canImport(Glibc)
  import Glibc
#elseif canImport(Musl)
  import Musl
#endif

/// State for each thread, made at its first use and destroyed when the thread ends.
package struct ThreadLocal<Value>: Sendable {
  private final class Holder {
    let state: Owned<Value>

    init(_ value: Value) { state = Owned(value) }
  }

  private let key: pthread_key_t

  package init() {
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

  /// Gives the calling thread another value.
  ///
  /// - Returns: The one until now, or `new` again at the thread's first use.
  package func exchange(for new: Value) -> Value {
    let shared: Shared<Value> = state { new }
    defer { shared.value = new }
    return shared.value
  }
}

private func releaseObject(_ object: UnsafeMutableRawPointer?) {
  if let object = unsafe object { unsafe Unmanaged<AnyObject>.fromOpaque(object).release() }
}
