// The forms of `node` that take their children from a `NodeBuilder`.

extension Component where Children == [AnyNode] {
  /// A node whose children are the statements of a block.
  @inlinable
  public static func node(
    _ props: Props, @NodeBuilder children: () throws -> [AnyNode]
  ) rethrows -> AnyNode {
    node(props, try children())
  }
}

extension Component where Props == Null, Children == [AnyNode] {
  /// A node with no props, whose children are the statements of a block.
  @inlinable
  public static func node(@NodeBuilder children: () throws -> [AnyNode]) rethrows -> AnyNode {
    node(Null(), try children())
  }
}

extension Component where Props: Default, Props.DefaultValue == Props, Children == [AnyNode] {
  /// A node with default props, whose children are the statements of a block.
  @inlinable
  public static func node(@NodeBuilder children: () throws -> [AnyNode]) rethrows -> AnyNode {
    node(Props.defaultValue, try children())
  }
}

extension RefComponent where Children == [AnyNode] {
  /// A node with a ref, whose children are the statements of a block.
  public static func node(
    _ props: Props, ref: Ref<RefTarget?>, @NodeBuilder children: () throws -> [AnyNode]
  ) rethrows -> AnyNode {
    node(props, try children(), ref: ref)
  }
}

extension RefComponent where Props == Null, Children == [AnyNode] {
  /// A node with a ref and no props, whose children are the statements of a block.
  public static func node(
    ref: Ref<RefTarget?>, @NodeBuilder children: () throws -> [AnyNode]
  ) rethrows -> AnyNode {
    node(Null(), try children(), ref: ref)
  }
}

extension RefComponent where Props: Default, Props.DefaultValue == Props, Children == [AnyNode] {
  /// A node with a ref and default props, whose children are the statements of a block.
  public static func node(
    ref: Ref<RefTarget?>, @NodeBuilder children: () throws -> [AnyNode]
  ) rethrows -> AnyNode {
    node(Props.defaultValue, try children(), ref: ref)
  }
}
