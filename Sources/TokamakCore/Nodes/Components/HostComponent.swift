/// The part of ``HostComponent`` with no associated types, for use as an existential.
public protocol AnyHostComponent {}

/// A component that a ``Renderer`` turns into a real view, element or other host.
public protocol HostComponent: AnyHostComponent, Component {
  // Markup keeps props in place, and reaches them through this. It is not for users.
  @_documentation(visibility: internal)
  static func _propsAreEqual(at lhs: _RawAddress, _ rhs: _RawAddress) -> Bool
  /// Whether its `node` adds a child, as that of a list does. Markup cannot keep it in place.
  @_documentation(visibility: internal)
  static var _hasOwnChild: Bool { get }

  // A host that is mostly constant bytes, as a tag is, can be a part of a `MarkupWriter`.
  @_documentation(visibility: internal)
  static var _writesItself: Bool { get }
  @_documentation(visibility: internal)
  static func _writeStart(props: _RawAddress, with pen: _Pen) -> _Pen
  @_documentation(visibility: internal)
  static func _writeEnd(with pen: _Pen) -> _Pen
}

extension HostComponent {
  /// Describes one host.
  @inlinable @inline(__always)
  public static func node(_ props: Props, _ children: Children) -> AnyNode {
    AnyNode(Self.self, kind: .host, props: props, children: children)
  }

  @inlinable @inline(__always) @_documentation(visibility: internal)
  public static var _hasOwnChild: Bool { false }

  @inlinable @inline(__always) @_documentation(visibility: internal)
  public static var _writesItself: Bool { false }

  @inlinable @_documentation(visibility: internal)
  public static func _writeStart(props: _RawAddress, with pen: _Pen) -> _Pen { pen }

  @inlinable @_documentation(visibility: internal)
  public static func _writeEnd(with pen: _Pen) -> _Pen { pen }

  @inlinable @_documentation(visibility: internal)
  public static func _propsAreEqual(at lhs: _RawAddress, _ rhs: _RawAddress) -> Bool {
    lend(&lhs.handle(as: Props.self).value) { left in
      lend(&rhs.handle(as: Props.self).value) { left == $0 }
    }
  }
}
