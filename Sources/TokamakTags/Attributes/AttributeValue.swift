/// The value of an attribute that often holds a number: a `String`, an integer or a `Double`.
public protocol AttributeValue {
  /// As it is written. Nil leaves the attribute out.
  var attributeText: String? { get }
}

extension String: AttributeValue {
  @inlinable public var attributeText: String? { self }
}

extension AttributeValue where Self: BinaryInteger {
  /// In decimal.
  @inlinable public var attributeText: String? { description }
}

extension Int: AttributeValue {}
extension Int32: AttributeValue {}
extension Int64: AttributeValue {}
extension UInt: AttributeValue {}
extension UInt32: AttributeValue {}
extension UInt64: AttributeValue {}

extension Double: AttributeValue {
  /// HTML has no infinity and no NaN.
  public var attributeText: String? {
    isFinite ? Int(exactly: self)?.description ?? description : nil
  }
}

extension Optional: AttributeValue where Wrapped: AttributeValue {
  @inlinable public var attributeText: String? { self?.attributeText }
}

extension HTMLAttribute {
  @inlinable
  init(_ name: StaticString, _ value: some AttributeValue) {
    self.init(name, text: value.attributeText)
  }

  @inlinable
  init(_ name: StaticString, flag isSet: Bool) { self.init(name, text: isSet ? "" : nil) }

  /// A `data-` attribute. `name` is what follows that.
  public static func data(_ name: String, _ value: some AttributeValue) -> Self {
    attribute("data-" + name, value.attributeText)
  }

  /// An `aria-` attribute. `name` is what follows that.
  public static func aria(_ name: String, _ value: some AttributeValue) -> Self {
    attribute("aria-" + name, value.attributeText)
  }

  /// An `aria-` attribute that is `true` or `false`.
  public static func aria(_ name: String, _ value: Bool) -> Self { aria(name, "\(value)") }
}
