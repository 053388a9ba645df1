extension MarkupBuilder {
  /// Text, which never becomes markup.
  @inlinable @inline(__always)
  public static func buildExpression(_ text: consuming String) -> _HostMarkup<
    TextNode, _EmptyMarkup
  > {
    TextNode.with(text)
  }
}

extension NodeBuilder {
  /// Text, which never becomes markup.
  @inlinable
  public static func buildExpression(_ text: String) -> AnyNode { TextNode.node(text) }
}
