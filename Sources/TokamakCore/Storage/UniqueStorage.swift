/// What a ``Unique`` holds, in two words: a box, or a closure with no box around it.
///
///     code           object
///     0              a box with the value
///     1              a ``BoundAction``
///     a function     its context
///
/// The last is a closure as Swift's ABI lays it out. Its context serves as its identity, so this
/// takes only a closure whose context nothing else refers to.
@usableFromInline
struct UniqueStorage {
  @usableFromInline var code: UInt
  @usableFromInline var object: UniqueBox?

  @inlinable
  init(box: consuming UniqueBox) { (code, object) = (0, box) }

  @inlinable
  init(bound: consuming BoundAction) { (code, object) = (1, bound) }

  /// - Parameter box: Makes one, if the closure's context is shared or it has none.
  @inlinable @inline(__always)
  init<Closure>(closure: consuming Closure, orIn box: (consuming Closure) -> UniqueBox) {
    var words: UniqueStorage?
    takeApart(closure) { words = $0.move(as: UniqueStorage.self) }
    self = unsafe words.take().unsafelyUnwrapped
    if _fastPath(isKnownUniquelyReferenced(&object)) { return }
    self = UniqueStorage(box: box(self.closure(as: Closure.self)))
  }

  @inlinable var isBox: Bool { code == 0 }
  @inlinable var isBound: Bool { code == 1 }

  @inlinable @inline(__always)
  func closure<Closure>(as _: Closure.Type) -> Closure {
    withHandle(to: self) { RawAddress($0).handle(as: Closure.self).value }
  }

  @inlinable @inline(__always)
  func box<Box: UniqueBox>(as _: Box.Type) -> Box {
    downcast(unsafe object.unsafelyUnwrapped, to: Box.self)
  }

  @inlinable @inline(__always)
  static func == (lhs: UniqueStorage, rhs: UniqueStorage) -> Bool {
    lhs.code == rhs.code
      && (lhs.object === rhs.object
        || (lhs.isBound && lhs.box(as: BoundAction.self).isEqual(to: rhs.box(as: BoundAction.self))))
  }
}

@usableFromInline
class UniqueBox {
  @inlinable init() {}
}

/// A handler with its argument. The class is not generic, as a generic deinitialiser is never
/// specialised.
@usableFromInline
final class BoundAction: UniqueBox {
  @usableFromInline let handler: UniqueStorage
  @usableFromInline let argument: Any
  @usableFromInline let perform: (BoundAction) -> Void
  /// For two with the same handler, and so with arguments of one type.
  @usableFromInline let haveEqualArguments: (BoundAction, BoundAction) -> Bool

  @inlinable
  init(
    _ handler: consuming UniqueStorage, to argument: consuming Any,
    perform: @escaping (BoundAction) -> Void,
    haveEqualArguments: @escaping (BoundAction, BoundAction) -> Bool
  ) {
    self.handler = handler
    self.argument = argument
    (self.perform, self.haveEqualArguments) = (perform, haveEqualArguments)
  }

  @inlinable @inline(__always)
  func argument<Argument>(as _: Argument.Type) -> Argument {
    withHandle(to: argument) { RawAddress($0).contentOfAny(as: Argument.self).value }
  }

  @usableFromInline
  func isEqual(to other: BoundAction) -> Bool {
    handler.code == other.handler.code && handler.object === other.handler.object
      && haveEqualArguments(self, other)
  }
}

/// Whether such a value is a closure of two words, by the kind of its metadata in Swift's ABI.
@inlinable @inline(__always)
func isClosure<Value>(_: Value.Type) -> Bool {
  let functionKind: Int = 0x302
  return unsafe MemoryLayout<Value>.size == MemoryLayout<UniqueStorage>.size
    && unsafeBitCast(Value.self as Any.Type, to: UnsafePointer<Int>.self).pointee == functionKind
}
