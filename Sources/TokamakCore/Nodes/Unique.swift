/// Makes any value Equatable by identity: each initialiser call makes a new one, copies share it.
///
/// It is one word wide, which keeps props small, and its identity is an address, so roots on
/// different threads share no counter.
public struct Unique<T>: Equatable {
  @usableFromInline
  final class Box {
    @usableFromInline let value: T

    @inlinable init(_ value: T) { self.value = value }
  }

  @usableFromInline let box: Box

  /// Wraps `value` in a new identity.
  @inlinable public init(_ value: T) { box = Box(value) }

  /// The wrapped value.
  @inlinable public var value: T { box.value }

  /// Whether both are copies of one initialiser call's result.
  @inlinable public static func == (lhs: Unique, rhs: Unique) -> Bool { lhs.box === rhs.box }
}

// Sound because the box is immutable and holds a Sendable value.
extension Unique: @unchecked Sendable where T: Sendable {}

/// A callback that can be part of Equatable props. Call it through `value`.
public typealias Handler<T> = Unique<(T) -> Void>

extension Unique where T == (()) -> Void {
  /// Wraps a closure that takes no parameters.
  @inlinable @_disfavoredOverload
  public init(_ action: @escaping () -> Void) {
    box = Box { _ in action() }
  }
}
