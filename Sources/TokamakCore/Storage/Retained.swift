/// One reference to an object, in a plain value. One of its copies must be taken, once.
@safe
struct Retained<Object: AnyObject>: BitwiseCopyable {
  private let reference: Unmanaged<Object>

  init(_ object: Object) { unsafe reference = .passRetained(object) }

  var object: Object { unsafe reference.takeUnretainedValue() }

  func take() -> Object { unsafe reference.takeRetainedValue() }
}
