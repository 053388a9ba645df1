// The forms of `with`, which mirror those of `node`.
//
// A host with a ref, or with children that are given as a value, is a node: in markup, a hole.

extension HostComponent {
  /// A host with its children as a value.
  @inlinable
  public static func with(_ props: Props, _ children: Children) -> AnyNode {
    node(props, children)
  }
}

extension HostComponent where Props: Default, Props.DefaultValue == Props {
  /// A host with default props, and its children as a value.
  @inlinable
  public static func with(_ children: Children) -> AnyNode {
    node(children)
  }
}

extension HostComponent where Children == Null {
  /// Markup for a host that takes no children.
  @inlinable @inline(__always)
  public static func with(_ props: consuming Props) -> _HostMarkup<Self, _EmptyMarkup> {
    _HostMarkup(props, _EmptyMarkup())
  }
}

extension HostComponent where Props == Null, Children == Null {
  /// Markup for a host that takes no props or children.
  @inlinable @inline(__always)
  public static func with() -> _HostMarkup<Self, _EmptyMarkup> {
    _HostMarkup(Null(), _EmptyMarkup())
  }
}

extension HostComponent where Props: Default, Props.DefaultValue == Props, Children == Null {
  /// Markup for a host with default props.
  @inlinable @inline(__always)
  public static func with() -> _HostMarkup<Self, _EmptyMarkup> {
    _HostMarkup(Props.defaultValue, _EmptyMarkup())
  }
}

extension HostComponent where Children == [AnyNode] {
  /// Markup for a host with no children.
  @inlinable @inline(__always)
  public static func with(_ props: consuming Props) -> _HostMarkup<Self, _EmptyMarkup> {
    _HostMarkup(props, _EmptyMarkup())
  }

  /// Markup for a host with one child.
  @inlinable @inline(__always)
  public static func with(_ props: consuming Props, _ child: consuming AnyNode) -> _HostMarkup<
    Self, AnyNode
  > {
    _HostMarkup(props, child)
  }

  /// Markup for a host whose children are the statements of a block.
  @inlinable @inline(__always)
  public static func with<Content: Markup>(
    _ props: consuming Props, @MarkupBuilder children: () throws -> Content
  ) rethrows -> _HostMarkup<Self, Content> {
    _HostMarkup(props, try children())
  }
}

extension HostComponent where Props == Null, Children == [AnyNode] {
  /// Markup for a host with no props or children.
  @inlinable @inline(__always)
  public static func with() -> _HostMarkup<Self, _EmptyMarkup> {
    _HostMarkup(Null(), _EmptyMarkup())
  }

  /// Markup for a host with no props, whose children are the statements of a block.
  @inlinable @inline(__always)
  public static func with<Content: Markup>(@MarkupBuilder children: () throws -> Content) rethrows
    -> _HostMarkup<Self, Content>
  {
    _HostMarkup(Null(), try children())
  }
}

extension HostComponent where Props: Default, Props.DefaultValue == Props, Children == [AnyNode] {
  /// Markup for a host with default props and no children.
  @inlinable @inline(__always)
  public static func with() -> _HostMarkup<Self, _EmptyMarkup> {
    _HostMarkup(Props.defaultValue, _EmptyMarkup())
  }

  /// Markup for a host with default props and one child.
  @inlinable @inline(__always)
  public static func with(_ child: consuming AnyNode) -> _HostMarkup<Self, AnyNode> {
    _HostMarkup(Props.defaultValue, child)
  }

  /// Markup for a host with default props, whose children are the statements of a block.
  @inlinable @inline(__always)
  public static func with<Content: Markup>(@MarkupBuilder children: () throws -> Content) rethrows
    -> _HostMarkup<Self, Content>
  {
    _HostMarkup(Props.defaultValue, try children())
  }
}

extension HostComponent where Children == AnyNode {
  /// Markup for a host that takes one child, which the block gives.
  @inlinable @inline(__always)
  public static func with<Content: Markup>(
    _ props: consuming Props, @MarkupBuilder children: () throws -> Content
  ) rethrows -> _HostMarkup<Self, Content> {
    _HostMarkup(props, try children())
  }
}

extension HostComponent where Props == Null, Children == AnyNode {
  /// Markup for a host with no props, whose child the block gives.
  @inlinable @inline(__always)
  public static func with<Content: Markup>(@MarkupBuilder children: () throws -> Content) rethrows
    -> _HostMarkup<Self, Content>
  {
    _HostMarkup(Null(), try children())
  }
}

extension HostComponent where Props: Default, Props.DefaultValue == Props, Children == AnyNode {
  /// Markup for a host with default props, whose child the block gives.
  @inlinable @inline(__always)
  public static func with<Content: Markup>(@MarkupBuilder children: () throws -> Content) rethrows
    -> _HostMarkup<Self, Content>
  {
    _HostMarkup(Props.defaultValue, try children())
  }
}
