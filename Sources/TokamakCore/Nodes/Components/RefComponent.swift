/// The part of ``RefComponent`` with no associated types, for use as an existential.
public protocol AnyRefComponent {
  /// Stores a renderer's object in `ref`.
  static func update(ref: AnyObject, with value: Any)
}

/// A host component whose renderer's object can be reached through a ``Ref``.
public protocol RefComponent: AnyRefComponent, HostComponent {
  /// What a renderer's `refTarget(for:)` gives for this component.
  associatedtype RefTarget
}

extension RefComponent {
  /// Stores `value` in `ref`, which is a `Ref<RefTarget?>`.
  ///
  /// A value of another type leaves the ref empty. It comes from another renderer than the one
  /// that the ref is for, as when a component with a ref to a GTK widget is under test.
  public static func update(ref: AnyObject, with value: Any) {
    (ref as? Ref<RefTarget?>)?.value = value as? RefTarget
  }

  /// A node whose host is stored in `ref` while it is mounted.
  public static func node(_ props: Props, _ children: Children, ref: Ref<RefTarget?>) -> AnyNode {
    node(props, children).filling(ref, of: Self.self)
  }
}

extension AnyNode {
  @usableFromInline
  consuming func filling(_ ref: AnyObject, of component: any RefComponent.Type) -> AnyNode {
    updateExtras { $0.ref = HostRef(box: ref, component: component) }
    return self
  }
}

extension RefComponent where Children == [AnyNode] {
  /// A node with one child and a ref.
  public static func node(_ props: Props, _ child: AnyNode, ref: Ref<RefTarget?>) -> AnyNode {
    node(props, [child], ref: ref)
  }

  /// A node with a ref and no children.
  public static func node(_ props: Props, ref: Ref<RefTarget?>) -> AnyNode {
    node(props, [], ref: ref)
  }
}

extension RefComponent where Children == Null {
  /// A node with a ref and no children.
  public static func node(_ props: Props, ref: Ref<RefTarget?>) -> AnyNode {
    node(props, Null(), ref: ref)
  }
}

extension RefComponent where Props: Default, Props.DefaultValue == Props {
  /// A node with default props and a ref.
  public static func node(_ children: Children, ref: Ref<RefTarget?>) -> AnyNode {
    node(Props.defaultValue, children, ref: ref)
  }
}

/// The ref on a host node, with what it takes to fill and clear it.
struct HostRef {
  let box: AnyObject
  let component: any RefComponent.Type

  func fill(with target: Any) {
    component.update(ref: box, with: target)
  }

  func clear() {
    func clear<C: RefComponent>(_: C.Type) { (box as? Ref<C.RefTarget?>)?.value = nil }
    clear(component)
  }
}
