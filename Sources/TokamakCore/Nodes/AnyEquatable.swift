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
  (Value.self as? any Equatable.Type)?.areEqual(lhs, rhs) ?? false
}

extension Equatable {
  /// `Value` is `Self`.
  static func areEqual<Value>(_ lhs: Value, _ rhs: Value) -> Bool {
    reinterpret(lhs, as: Self.self) == reinterpret(rhs, as: Self.self)
  }
}
