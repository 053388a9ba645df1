/// Shows a fallback while its content waits for a ``Resource`` or a load.
public enum Suspense {
  /// A node that shows `child`, or `fallback` while a component inside waits in ``Hooks/use(_:)``.
  ///
  /// Content that has been shown keeps its state while it waits. Content that has not, keeps none.
  public static func node(_ child: AnyNode, fallback: AnyNode) -> AnyNode {
    SuspensionCatcher.node(Null(), [child, fallback])
  }

  /// The same for markup.
  @_disfavoredOverload
  public static func node(_ child: some Markup, fallback: some Markup) -> AnyNode {
    node(AnyNode(child), fallback: AnyNode(fallback))
  }
}

enum SuspensionCatcher: CompositeComponent, RenamedComponent {
  static var displayName: String { "Suspense" }

  typealias Props = Null
  /// The content, then the fallback.
  typealias Children = [AnyNode]

  static func node(_ props: Null, _ children: [AnyNode]) -> AnyNode {
    AnyNode(Self.self, kind: .suspense, props: props, children: children)
  }

  static func render(props: Null, children: [AnyNode], hooks: Hooks) throws -> AnyNode {
    // In a page, the walk does the waiting, and there is no later render to prepare.
    if hooks.arena.page != nil {
      let isWaiting: Bool = hooks.cursor.caught is Suspension
      return isWaiting
        ? try BoundaryOutput.fallback(children[1]) : BoundaryOutput.content(children[0])
    }
    let retry: CellAddress = hooks.state(Null()).address
    let waiting: Cell = hooks.dependencyCell()
    let cursor: HookCursor = hooks.cursor
    let firstOwnDependency: Int = cursor.scope.journal.checkpoint.dependencies
    // Content that never mounted reads no context, yet a new value may be what it waits for.
    hooks.subscribeToEveryContext()

    let previous: Wait? = waiting.wait
    guard let suspension = cursor.caught as? Suspension else {
      if previous != nil { hooks.stage(Dependency?.none, for: waiting) }
      return BoundaryOutput.content(children[0])
    }
    // In a hidden `Activity`, a retry is put off to the idle lane.
    let isRetry: Bool = cursor.scope.isRetry && !cursor.scope.lane.isOfOneTransition
    let tries: Tries = try previous?.conclude(isRetry: isRetry) ?? Tries()
    hooks.wait(for: suspension, after: tries, in: waiting, dependenciesUpTo: firstOwnDependency) {
      retry.send(Update(form: .signal), lane: .retry)
    }
    return try BoundaryOutput.fallback(
      children[1], keeping: waiting.fiber.contentNode ?? Null.node())
  }
}
