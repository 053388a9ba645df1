// The forms of `with` that take a ref. Each gives a node, whose children are still markup.

extension RefComponent {
  /// A host with a ref, and its children as a value.
  @inlinable
  public static func with(_ props: Props, _ children: Children, ref: Ref<RefTarget?>) -> AnyNode {
    node(props, children, ref: ref)
  }
}

extension RefComponent where Props: Default, Props.DefaultValue == Props {
  /// A host with default props and a ref, and its children as a value.
  @inlinable
  public static func with(_ children: Children, ref: Ref<RefTarget?>) -> AnyNode {
    node(children, ref: ref)
  }
}

extension RefComponent where Children == Null {
  /// A host with a ref that takes no children.
  @inlinable
  public static func with(_ props: Props, ref: Ref<RefTarget?>) -> AnyNode {
    node(props, ref: ref)
  }
}

extension RefComponent where Children == [AnyNode] {
  /// A host with a ref and no children.
  @inlinable
  public static func with(_ props: Props, ref: Ref<RefTarget?>) -> AnyNode {
    node(props, ref: ref)
  }

  /// A host with a ref and one child.
  @inlinable
  public static func with(_ props: Props, _ child: AnyNode, ref: Ref<RefTarget?>) -> AnyNode {
    AnyNode(with(props, child)).filling(ref, of: Self.self)
  }

  /// A host with a ref, whose children are the statements of a block.
  @inlinable
  public static func with(
    _ props: Props, ref: Ref<RefTarget?>, @MarkupBuilder children: () throws -> some Markup
  ) rethrows -> AnyNode {
    AnyNode(try with(props, children: children)).filling(ref, of: Self.self)
  }
}

extension RefComponent where Props == Null, Children == [AnyNode] {
  /// A host with a ref and no props, whose children are the statements of a block.
  @inlinable
  public static func with(ref: Ref<RefTarget?>, @MarkupBuilder children: () throws -> some Markup)
    rethrows -> AnyNode
  {
    AnyNode(try with(Null(), children: children)).filling(ref, of: Self.self)
  }
}

extension RefComponent where Props: Default, Props.DefaultValue == Props, Children == [AnyNode] {
  /// A host with a ref and default props, whose children are the statements of a block.
  @inlinable
  public static func with(ref: Ref<RefTarget?>, @MarkupBuilder children: () throws -> some Markup)
    rethrows -> AnyNode
  {
    AnyNode(try with(Props.defaultValue, children: children)).filling(ref, of: Self.self)
  }
}

extension RefComponent where Children == AnyNode {
  /// A host with a ref that takes one child, which the block gives.
  @inlinable
  public static func with(
    _ props: Props, ref: Ref<RefTarget?>, @MarkupBuilder children: () throws -> some Markup
  ) rethrows -> AnyNode {
    AnyNode(try with(props, children: children)).filling(ref, of: Self.self)
  }
}
