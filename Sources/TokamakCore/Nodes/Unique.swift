/// Makes any value Equatable by identity: each initialiser call makes a new one, copies share it.
///
/// It is one word wide, which keeps props small, and its identity is an address, so roots on
/// different threads share no counter.
public struct Unique<T>: Equatable {
  @usableFromInline typealias Action = (()) -> Void

  @usableFromInline let box: UniqueBox

  /// Wraps `value` in a new identity.
  @inlinable public init(_ value: T) {
    box = NestingTypes.include(T.self) ? UniqueValue(NestingBox.make(value)) : UniqueValue(value)
  }

  /// The wrapped value.
  @inlinable public var value: T {
    if T.self == Action.self, type(of: box) == UniqueAction.self {
      let action: () -> Void = downcast(box, to: UniqueAction.self).action
      return reinterpret({ (_: ()) in action() }, as: T.self)
    }
    if NestingTypes.mayInclude(T.self), type(of: box) == UniqueValue<NestingBox>.self {
      return downcast(box, to: UniqueValue<NestingBox>.self).value.value(as: T.self)
    }
    return downcast(box, to: UniqueValue<T>.self).value
  }

  /// Whether both are copies of one initialiser call's result.
  @inlinable public static func == (lhs: Unique, rhs: Unique) -> Bool {
    ObjectIdentifier(lhs.box) == ObjectIdentifier(rhs.box)
  }
}

// Sound because the box is immutable and holds a Sendable value.
extension Unique: @unchecked Sendable where T: Sendable {}

/// A callback that can be part of Equatable props. Call it through `value`.
public typealias Handler<T> = Unique<(T) -> Void>

extension Unique where T == (()) -> Void {
  /// Wraps a closure that takes no parameters.
  @inlinable
  public init(_ action: @escaping () -> Void) { box = UniqueAction(action) }
}

@usableFromInline
class UniqueBox {
  @inlinable init() {}
}

@usableFromInline
final class UniqueValue<T>: UniqueBox {
  @usableFromInline let value: T

  @inlinable init(_ value: T) { self.value = value }
}

/// The commonest handler. In a generic box its closure would need a second context, to adapt it.
@usableFromInline
final class UniqueAction: UniqueBox {
  @usableFromInline let action: () -> Void

  @inlinable init(_ action: @escaping () -> Void) { self.action = action }
}
