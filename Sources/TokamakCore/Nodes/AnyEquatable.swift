/// Any Equatable value. An array of these lets an effect observe several values.
public struct AnyEquatable: Equatable {
  private let base: any Equatable

  /// The wrapped value.
  public var value: Any { base }

  /// Wraps `value`.
  public init<Value: Equatable>(_ value: Value) {
    base = value
  }

  /// Two values are equal when either casts to the other's type and then compares equal.
  public static func == (lhs: AnyEquatable, rhs: AnyEquatable) -> Bool {
    lhs.base.isEqual(to: rhs.base) || rhs.base.isEqual(to: lhs.base)
  }
}

extension Equatable {
  func isEqual(to other: Any) -> Bool {
    guard let other = other as? Self else { return false }
    return self == other
  }
}

/// Compares values of a type that may be Equatable. Values of any other type always differ.
///
/// The test is dynamic so that it also holds inside generic custom hooks.
func areKnownEqual<Value>(_ lhs: Value, _ rhs: Value) -> Bool {
  func compare<Same: Equatable>(as _: Same.Type) -> Bool {
    reinterpret(lhs, as: Same.self) == reinterpret(rhs, as: Same.self)
  }
  guard let type = Value.self as? any Equatable.Type else { return false }
  return compare(as: type)
}
