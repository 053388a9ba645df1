/// The part of ``HostComponent`` with no associated types, for use as an existential.
public protocol AnyHostComponent {}

/// A component that a ``Renderer`` turns into a real view, element or other host.
public protocol HostComponent: AnyHostComponent, Component {}

extension HostComponent {
  /// Describes one host.
  @inlinable @inline(__always)
  public static func node(_ props: Props, _ children: Children) -> AnyNode {
    AnyNode(Self.self, kind: .host, props: props, children: children)
  }
}
