// Shorthands of `node` that fill in absent props or children.

extension Component where Children == Null {
  /// A node with no children.
  @inlinable @inline(__always)
  public static func node(_ props: Props) -> AnyNode { node(props, Null()) }
}

extension Component where Props == Null, Children == Null {
  /// A node with no props or children.
  @inlinable
  public static func node() -> AnyNode { node(Null(), Null()) }
}

extension Component where Props: Default, Props.DefaultValue == Props {
  /// A node with default props.
  @inlinable @inline(__always)
  public static func node(_ children: Children) -> AnyNode { node(Props.defaultValue, children) }
}

extension Component where Children == [AnyNode] {
  /// A node with one child.
  @inlinable @inline(__always)
  public static func node(_ props: Props, _ child: AnyNode) -> AnyNode { node(props, [child]) }

  /// A node with no children.
  @inlinable @inline(__always)
  public static func node(_ props: Props) -> AnyNode { node(props, []) }
}

extension Component where Props == Null, Children == [AnyNode] {
  /// A node with no props or children.
  @inlinable
  public static func node() -> AnyNode { node(Null(), []) }
}

extension Component where Props: Default, Props.DefaultValue == Props, Children == [AnyNode] {
  /// A node with default props and one child.
  @inlinable
  public static func node(_ child: AnyNode) -> AnyNode { node(Props.defaultValue, [child]) }

  /// A node with default props and no children.
  @inlinable
  public static func node() -> AnyNode { node(Props.defaultValue, []) }
}
