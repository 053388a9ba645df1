extension AnyNode {
  /// The type whose `node` function made this node. Renderers dispatch on it.
  @inlinable
  public var componentType: Any.Type { head.kind == .null ? Null.self : head.type }

  /// The props, boxed. ``withProps(of:_:)`` reads them faster.
  public var props: AnyEquatable {
    func box<C: Component>(_: C.Type) -> AnyEquatable {
      withStoredProps(as: C.Props.self) { AnyEquatable($0) }
    }
    let component: any Component.Type = head.type
    return box(component)
  }

  /// The children, boxed. ``withProps(of:_:)`` reads them faster.
  public var children: AnyEquatable {
    func box<C: Component>(_: C.Type) -> AnyEquatable {
      AnyEquatable(withView(of: self) { $0.children(as: C.Children.self) })
    }
    let component: any Component.Type = head.type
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
    guard head.type == component else { return nil }
    return try withStoredProps(as: C.Props.self) {
      try body($0, withView(of: self) { $0.children(as: C.Children.self) })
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
}
