/// Makes any value Equatable by identity: each initialiser call makes a new one, copies share it.
///
/// Its identity is an address, so roots on different threads share no counter. A closure needs no
/// allocation besides its own.
public struct Unique<T>: Equatable {
  @usableFromInline typealias Action = (()) -> Void

  @usableFromInline let storage: UniqueStorage

  @inlinable
  init(storage: consuming UniqueStorage) { self.storage = storage }

  /// Wraps `value` in a new identity.
  @inlinable @inline(__always)
  public init(_ value: consuming T) {
    // A `Handler<()>` is read back as a `PlainAction`, so a closure that takes `()` needs a box.
    if T.self != Action.self, isClosure(T.self) {
      storage = UniqueStorage(closure: value) { UniqueValue($0) }
    } else if NestingTypes.include(T.self) {
      storage = UniqueStorage(box: UniqueValue(NestingBox.make(value)))
    } else {
      storage = UniqueStorage(box: UniqueValue(value))
    }
  }

  /// The wrapped value.
  @inlinable public var value: T {
    if T.self == Action.self {
      return reinterpret({ [storage] (_: ()) in storage.performAction() }, as: T.self)
    }
    guard storage.isBox else { return storage.closure(as: T.self) }
    if NestingTypes.mayInclude(T.self), let box = storage.object as? UniqueValue<NestingBox> {
      return box.value.value(as: T.self)
    }
    return storage.box(as: UniqueValue<T>.self).value
  }

  /// Whether both are copies of one initialiser call's result, or are bound handlers whose
  /// handlers and arguments are equal.
  @inlinable @inline(__always)
  public static func == (lhs: Unique, rhs: Unique) -> Bool { lhs.storage == rhs.storage }
}

// Sound because the storage is immutable and holds a Sendable value.
extension Unique: @unchecked Sendable where T: Sendable {}

/// A callback that can be part of Equatable props. Call it through `value`.
public typealias Handler<T> = Unique<(T) -> Void>

extension Unique where T == (()) -> Void {
  /// Wraps a closure that takes no parameters.
  @inlinable @inline(__always)
  public init(_ action: consuming @escaping () -> Void) {
    storage = UniqueStorage(closure: PlainAction(action)) { UniqueAction($0) }
  }
}

extension Unique {
  /// A handler that calls this one with `argument`.
  ///
  /// Two are equal when their handlers and their arguments are. So unlike a new closure, it lets the
  /// component that gets it be skipped, and gives a host no update.
  @inlinable @inline(__always)
  public func bound<Argument: Equatable>(to argument: Argument) -> Handler<()>
  where T == (Argument) -> Void {
    let action: BoundAction = BoundAction(
      storage, to: argument,
      perform: { Self(storage: $0.handler).value($0.argument(as: Argument.self)) },
      haveEqualArguments: { isSame($0.argument(as: Argument.self), $1.argument(as: Argument.self)) }
    )
    return Handler<()>(storage: UniqueStorage(bound: action))
  }
}

extension UniqueStorage {
  /// Calls the closure. The storage must be that of a `Handler<()>`.
  @usableFromInline
  func performAction() {
    if isBound { return box(as: BoundAction.self).perform(box(as: BoundAction.self)) }
    guard isBox else { return closure(as: PlainAction.self).perform() }
    if let box = object as? UniqueAction { return box.action.perform() }
    box(as: UniqueValue<(()) -> Void>.self).value(())
  }
}

/// The closure of a `Handler<()>`, the commonest handler. Passed as a generic argument, a bare
/// closure would be wrapped in a thunk with a context of its own, which this struct avoids.
@usableFromInline
struct PlainAction {
  @usableFromInline let perform: () -> Void

  @inlinable init(_ perform: consuming @escaping () -> Void) { self.perform = perform }
}

@usableFromInline
final class UniqueAction: UniqueBox {
  @usableFromInline let action: PlainAction

  @inlinable init(_ action: consuming PlainAction) { self.action = action }
}

@usableFromInline
final class UniqueValue<T>: UniqueBox {
  @usableFromInline let value: T

  @inlinable init(_ value: consuming T) { self.value = value }
}
