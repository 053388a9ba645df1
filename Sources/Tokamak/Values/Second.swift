/// A length of time.
public struct Second: Equatable, ExpressibleByFloatLiteral, Sendable {
  /// The number of seconds.
  public let value: Double

  /// Creates a length of `value` seconds.
  public init(_ value: Double) { self.value = value }

  /// Creates a length from a number of seconds.
  public init(floatLiteral value: Double) { self.value = value }
}
