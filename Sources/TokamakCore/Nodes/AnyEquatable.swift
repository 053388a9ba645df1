/// Any Equatable value. An array of these lets an effect observe several values.
public struct AnyEquatable: Equatable {
  private let base: any Equatable

  /// The wrapped value.
  public var value: Any { base }

  /// Wraps `value`.
  public init<Value: Equatable>(_ value: Value) {
    base = value
  }

  /// Two values are equal when either casts to the other's type and then compares equal, or when
  /// both are NaN.
  public static func == (lhs: AnyEquatable, rhs: AnyEquatable) -> Bool {
    lhs.base.isEqual(to: rhs.base) || rhs.base.isEqual(to: lhs.base)
  }
}

extension Equatable {
  func isEqual(to other: Any) -> Bool {
    guard let other = other as? Self else { return false }
    return isSame(self, other)
  }
}

/// Compares values of a type that may be Equatable. Values of any other type always differ.
///
/// The test is dynamic so that it also holds inside generic custom hooks.
func areKnownEqual<Value>(_ lhs: Value, _ rhs: Value) -> Bool {
  (Value.self as? any Equatable.Type)?.areSame(lhs, rhs) ?? false
}

extension Equatable {
  /// `Value` is `Self`.
  static func areSame<Value>(_ lhs: Value, _ rhs: Value) -> Bool {
    isSame(reinterpret(lhs, as: Self.self), reinterpret(rhs, as: Self.self))
  }
}

/// Equality for the values of hooks, in which a floating-point NaN equals itself.
@inlinable
func isSame<Value: Equatable>(_ lhs: Value, _ rhs: Value) -> Bool {
  // The size spares large values a second comparison. No number, optional or not, is larger.
  lhs == rhs || (MemoryLayout<Value>.size <= 17 && lhs != lhs && areBothNaN(lhs, rhs))
}

@usableFromInline
func areBothNaN<Value>(_ lhs: Value, _ rhs: Value) -> Bool {
  (lhs as? any FloatingPoint)?.isNaN == true && (rhs as? any FloatingPoint)?.isNaN == true
}
