/// A node that a walk of its own is to render later, with what it needs of the nodes above it.
package final class PostponedNode {
  let node: AnyNode
  let providers: [AnyNode]
  let trail: Trail
  let componentDepth: UInt32
  /// For a boundary: what its content threw.
  private(set) var caught: (any Error)?
  private var tries: Tries = Tries()
  private var sources: [any Awaitable] = []
  private var wait: Wait?
  /// They are kept for its next try.
  private var loads: [Load] = []

  init(_ node: AnyNode, providers: [AnyNode], trail: Trail, componentDepth: UInt32) {
    (self.node, self.providers) = (node, providers)
    (self.trail, self.componentDepth) = (trail, componentDepth)
  }

  /// The top of a page.
  ///
  /// - Parameter providers: Nodes whose values it can read. They take no place in the tree.
  package convenience init(_ node: AnyNode, providers: [AnyNode]) {
    // The node comes from a render, as in a root, so that the same limits apply to it.
    self.init(PageTop.node(Unique(node)), providers: providers, trail: Trail(), componentDepth: 0)
  }

  package var isInsideSuspense: Bool { trail.isInsideSuspense }

  /// For a component that has suspended: calls `wake` on any thread when it is worth another try.
  package func whenReady(_ wake: @escaping @Sendable () -> Void) {
    wait = Wait(for: Suspension(sources: sources), after: tries, wake: wake)
    sources = []
  }

  /// For a boundary: makes it render its fallback, for `error` if it is an error boundary.
  package func showFallback(for error: (any Error)?) {
    caught = error ?? Suspension(sources: [Resource<Null>()])
  }

  /// An error that names its path.
  package func error(_ problem: HostError) -> any Error { RenderError(problem, path: trail.path) }

  /// - Parameter earlier: The try before this one.
  /// - Throws: If the tries keep losing their resources.
  func suspend(
    for suspension: Suspension, keeping loads: [Load], after earlier: PostponedNode?
  ) throws {
    (sources, self.loads) = (suspension.sources, loads)
    if let wait = earlier?.wait { tries = try wait.conclude(isRetry: true) }
  }
}

enum PageTop: LeafComponent {
  typealias Props = Unique<AnyNode>

  static func render(props: Props, hooks: Hooks) -> AnyNode {
    hooks.cursor.leaveUncounted()
    return props.value
  }
}
