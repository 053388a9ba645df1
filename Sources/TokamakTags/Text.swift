extension MarkupBuilder {
  /// Text, which never becomes markup.
  @inlinable @inline(__always)
  public static func buildExpression(_ text: consuming String) -> _HostMarkup<
    TextNode, _EmptyMarkup
  > {
    TextNode.with(text)
  }

  /// A substring or an integer as text.
  @inlinable @_disfavoredOverload
  public static func buildExpression(_ value: some TextValue) -> _HostMarkup<TextNode, _EmptyMarkup>
  {
    TextNode.with(value.description)
  }
}

extension NodeBuilder {
  /// Text, which never becomes markup.
  @inlinable
  public static func buildExpression(_ text: String) -> AnyNode { TextNode.node(text) }

  /// A substring or an integer as text.
  @inlinable @_disfavoredOverload
  public static func buildExpression(_ value: some TextValue) -> AnyNode {
    TextNode.node(value.description)
  }
}

/// A value that stands for its `description` in the block of a tag: a substring, a character or an
/// integer. Numbers with fractions do not conform, as they need a format.
public protocol TextValue: CustomStringConvertible {}

extension Substring: TextValue {}
extension Character: TextValue {}
extension Int: TextValue {}
extension Int8: TextValue {}
extension Int16: TextValue {}
extension Int32: TextValue {}
extension Int64: TextValue {}
extension UInt: TextValue {}
extension UInt8: TextValue {}
extension UInt16: TextValue {}
extension UInt32: TextValue {}
extension UInt64: TextValue {}
