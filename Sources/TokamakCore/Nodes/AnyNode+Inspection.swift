extension AnyNode {
  /// The type whose `node` function made this node. Renderers dispatch on it.
  @inlinable
  public var componentType: Any.Type { kind == .null ? Null.self : type }

  /// The props, boxed. ``withProps(of:_:)`` reads them faster.
  public var props: AnyEquatable {
    func box<C: Component>(_: C.Type) -> AnyEquatable {
      withStoredProps(as: C.Props.self) { AnyEquatable($0) }
    }
    let component: any Component.Type = type
    return box(component)
  }

  /// The children, boxed. ``withProps(of:_:)`` reads them faster.
  public var children: AnyEquatable {
    func box<C: Component>(_: C.Type) -> AnyEquatable {
      AnyEquatable(typedChildren(as: C.Children.self))
    }
    let component: any Component.Type = type
    return box(component)
  }

  /// The ``Ref`` that was passed as `ref:`, if any.
  public var ref: AnyObject? { extras?.parts.ref?.box }

  /// Lends the props and children to `body`, with no box or dynamic cast.
  ///
  /// - Returns: What `body` returns, or nil if this is a node of another component.
  @inlinable @discardableResult
  public func withProps<C: Component, Result>(
    of component: C.Type, _ body: (C.Props, C.Children) throws -> Result
  ) rethrows -> Result? {
    guard type == component else { return nil }
    return try withStoredProps(as: C.Props.self) {
      try body($0, typedChildren(as: C.Children.self))
    }
  }

  /// Whether the node's component type is, or conforms to, the given type.
  public func isSubtypeOf<T>(_ type: T.Type) -> Bool {
    componentType is T.Type || componentType is T || conforms(componentType, to: T.self)
  }

  /// Whether the node's component type is, or conforms to, either of the given types.
  public func isSubtypeOf<T, U>(_ first: T.Type, or second: U.Type) -> Bool {
    isSubtypeOf(first) || isSubtypeOf(second)
  }

  /// Whether the node's component type is, or conforms to, any of the given types.
  public func isSubtypeOf<T, U, V>(_ first: T.Type, or second: U.Type, or third: V.Type) -> Bool {
    isSubtypeOf(first, or: second) || isSubtypeOf(third)
  }

  @inlinable
  func typedChildren<Children>(as _: Children.Type) -> Children {
    if Children.self == Null.self { return reinterpret(Null(), as: Children.self) }
    if Children.self == [AnyNode].self { return reinterpret(childNodes(), as: Children.self) }
    if Children.self == AnyNode.self { return reinterpret(onlyChild(), as: Children.self) }
    return dataChildren(as: Children.self)
  }

  /// Markup may give several statements to a host that takes one child.
  @usableFromInline @inline(never) @_effects(readonly)
  func onlyChild() -> AnyNode {
    let nodes: [AnyNode] = childNodes()
    return nodes.count > 1 ? Fragment.node(nodes) : nodes.first ?? Null.node()
  }

  @usableFromInline
  func dataChildren<Children>(as _: Children.Type) -> Children {
    // The initialiser stored exactly this type.
    extras!.parts.data!.value as! Children
  }
}
