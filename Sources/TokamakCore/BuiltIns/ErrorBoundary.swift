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
    ErrorCatcher.node(ErrorCatcher.Props(fallback: Unique(fallback), resetKey: nil), child)
  }

  /// The same, and it also resets when `resetKey` changes. Content that has not failed keeps its
  /// state.
  @_disfavoredOverload
  public static func node(
    _ child: AnyNode, resetKey: some Equatable,
    fallback: @escaping (_ error: any Error, _ reset: Handler<()>) throws -> AnyNode
  ) -> AnyNode {
    ErrorCatcher.node(
      ErrorCatcher.Props(fallback: Unique(fallback), resetKey: Unique(AnyEquatable(resetKey))),
      child)
  }

  /// The first form, for markup.
  @_disfavoredOverload
  public static func node(
    _ child: some Markup,
    fallback: @escaping (_ error: any Error, _ reset: Handler<()>) throws -> some Markup
  ) -> AnyNode {
    node(AnyNode(child)) { error, reset -> AnyNode in AnyNode(try fallback(error, reset)) }
  }
}

/// An error that decides the outcome of a whole page, such as its status. The page must learn of it
/// whichever boundary catches it.
@_spi(Adoption) public protocol AnnouncedError: Error {
  /// The node that tells the page. A boundary renders it after its fallback.
  var announcement: AnyNode { get }
}

extension ErrorBoundary {
  /// A boundary that takes only an ``AnnouncedError``. Any other goes on to the next.
  @_spi(Adoption) public static func node(
    _ child: AnyNode, resetKey: some Equatable, announced: @escaping (any Error) -> AnyNode
  ) -> AnyNode {
    ErrorCatcher.node(
      ErrorCatcher.Props(
        fallback: Unique { error, _ in announced(error) }, resetKey: Unique(AnyEquatable(resetKey)),
        takesAll: false), child)
  }
}

enum ErrorCatcher: CompositeComponent, RenamedComponent {
  static var displayName: String { "ErrorBoundary" }

  struct Props: Equatable {
    let fallback: Unique<(any Error, Handler<()>) throws -> AnyNode>
    let resetKey: Unique<AnyEquatable>?
    var takesAll: Bool = true
  }

  private struct Caught {
    let error: any Error
    let resetKey: Unique<AnyEquatable>?
  }

  typealias Children = AnyNode

  static func node(_ props: Props, _ children: AnyNode) -> AnyNode {
    AnyNode(Self.self, kind: .errorBoundary, props: props, children: children)
  }

  static func render(props: Props, children: AnyNode, hooks: Hooks) throws -> AnyNode {
    let failure: State<Caught?> = hooks.state(nil)
    let address: CellAddress = failure.address
    let reset: Handler<()> = hooks.handler(Null()) { _ in
      address.send(PayloadUpdate<Caught?>(.value, nil))
    }
    if let error = hooks.cursor.takeCaught() {
      guard props.takesAll || ((error as? ActionFailure)?.cause ?? error) is any AnnouncedError
      else {
        throw error
      }
      // A set during render, so this runs again at once, and a dropped render forgets the error.
      failure.set(Caught(error: error, resetKey: props.resetKey))
      return Null.node()
    }
    guard let caught = failure.value else { return BoundaryOutput.content(children) }
    guard caught.resetKey?.value == props.resetKey?.value else {
      failure.set(nil)
      return Null.node()
    }
    let action: ActionFailure? = caught.error as? ActionFailure
    var fallback: AnyNode = try props.fallback.value(action?.cause ?? caught.error, reset)
    if props.takesAll, let announced = (action?.cause ?? caught.error) as? any AnnouncedError {
      fallback = Fragment.node([fallback, announced.announcement])
    }
    return try BoundaryOutput.fallback(
      action.map { ActionFallback.node(Unique($0), fallback) } ?? fallback)
  }
}

/// Counts the error of an action as delivered when the fallback for it shows.
private enum ActionFallback: CompositeComponent, RenamedComponent {
  static var displayName: String { "ErrorBoundary" }

  typealias Props = Unique<ActionFailure>
  typealias Children = AnyNode

  static func render(props: Props, children: AnyNode, hooks: Hooks) -> AnyNode {
    hooks.layoutEffect { ActionFailure.deliver(props.value) }
    return children
  }
}
