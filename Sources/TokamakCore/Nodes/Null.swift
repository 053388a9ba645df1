/// The absence of props or children, and the node that renders nothing.
public struct Null: Equatable, Sendable {
  /// Creates the only value.
  @inlinable public init() {}

  /// A node that renders nothing but holds its position among its siblings.
  @inlinable
  public static func node() -> AnyNode { Nothing.node(Null(), Null()) }
}

/// The component behind `Null.node()`, as `Null` itself is not one.
@usableFromInline
enum Nothing: Component {
  @usableFromInline typealias Props = Null
  @usableFromInline typealias Children = Null

  @inlinable
  static func node(_ props: Null, _ children: Null) -> AnyNode {
    AnyNode(Nothing.self, kind: .null, props: props)
  }
}
