#if canImport(Darwin)
  import Darwin
#elseif canImport(Glibc)
  import Glibc
#elseif canImport(Musl)
  import Musl
#endif

/// One object for each thread, made at its first use and released when the thread ends.
struct ThreadLocal<Object: AnyObject>: Sendable {
  private let key: pthread_key_t

  init() {
    var key: pthread_key_t = pthread_key_t()
    unsafe pthread_key_create(&key, releaseObject)
    self.key = key
  }

  func value(default make: () -> Object) -> Object {
    if let object = unsafe pthread_getspecific(key) {
      return unsafe Unmanaged<Object>.fromOpaque(object).takeUnretainedValue()
    }
    let object: Object = make()
    unsafe pthread_setspecific(key, Unmanaged.passRetained(object).toOpaque())
    return object
  }
}

private func releaseObject(_ object: UnsafeMutableRawPointer?) {
  if let object = unsafe object { unsafe Unmanaged<AnyObject>.fromOpaque(object).release() }
}
