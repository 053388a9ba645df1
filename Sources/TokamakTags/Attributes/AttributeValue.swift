/// The value of an attribute that often holds a number: a `String`, an `Int` or a `Double`.
public protocol AttributeValue {
  /// As it is written. Nil leaves the attribute out.
  var attributeText: String? { get }
}

extension String: AttributeValue {
  @inlinable public var attributeText: String? { self }
}

extension Int: AttributeValue {
  @inlinable public var attributeText: String? { String(self) }
}

extension Double: AttributeValue {
  /// HTML has no infinity and no NaN.
  public var attributeText: String? {
    isFinite ? Int(exactly: self).map(String.init) ?? description : nil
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
}
