/// Children with no host of their own.
public enum Fragment: Component {
  /// A fragment has no props.
  public typealias Props = Null
  /// The nodes that take the fragment's place.
  public typealias Children = [AnyNode]

  /// Groups `children`.
  @inlinable @inline(__always)
  public static func node(_ props: Null, _ children: [AnyNode]) -> AnyNode {
    AnyNode(Fragment.self, kind: .fragment, props: props, children: children)
  }

  /// Groups `children`.
  @inlinable @inline(__always)
  public static func node(_ children: [AnyNode]) -> AnyNode { node(Null(), children) }
}
