/// Shows a fallback in place of content that failed to render.
public enum ErrorBoundary {
  /// A node that shows `child` until a render or a task inside it fails.
  ///
  /// The content is then unmounted, with its cleanups, and `fallback` shows until `reset` is
  /// called, which mounts the content anew. An error in the fallback goes to the next boundary.
  public static func node(
    _ child: AnyNode,
    fallback: @escaping (_ error: any Error, _ reset: Handler<()>) throws -> AnyNode
  ) -> AnyNode {
    ErrorCatcher.node(Unique(fallback), child)
  }
}

enum ErrorCatcher: CompositeComponent, RenamedComponent {
  static var displayName: String { "ErrorBoundary" }

  typealias Props = Unique<(any Error, Handler<()>) throws -> AnyNode>
  typealias Children = AnyNode

  static func node(_ props: Props, _ children: AnyNode) -> AnyNode {
    AnyNode(Self.self, kind: .errorBoundary, props: props, children: children)
  }

  static func render(props fallback: Props, children: AnyNode, hooks: Hooks) throws -> AnyNode {
    let failure: State<(any Error)?> = hooks.state(nil)
    let address: CellAddress = failure.address
    let reset: Handler<()> = hooks.handler(Null()) { _ in
      address.send(PayloadUpdate<(any Error)?>(.value, nil))
    }
    if let error = hooks.cursor.takeCaught() {
      // A set during render, so this runs again at once, and a dropped render forgets the error.
      failure.set(error)
      return Null.node()
    }
    guard let error = failure.value else { return BoundaryOutput.content(children) }
    return try BoundaryOutput.fallback(fallback.value(error, reset))
  }
}
