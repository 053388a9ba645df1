/// Hides content and keeps its state.
public enum Activity {
  /// Whether the content shows.
  public struct Props: Equatable, Sendable {
    /// False hides the content.
    public let isVisible: Bool

    /// Creates the props.
    public init(isVisible: Bool) { self.isVisible = isVisible }
  }

  /// A node that shows `child`, or hides it.
  ///
  /// The hosts of hidden content are detached and its effects are cleaned up. It renders in the idle
  /// lane, from its first render on, so that showing it later costs little. Nothing that it waits
  /// for or throws there is seen outside. HTML leaves it out.
  public static func node(_ props: Props, _ child: AnyNode) -> AnyNode {
    ActivityBoundary.node(props, child)
  }

  /// The same for markup.
  @_disfavoredOverload
  public static func node(_ props: Props, _ child: some Markup) -> AnyNode {
    node(props, AnyNode(child))
  }

  /// The same for the statements of a block.
  public static func node(_ props: Props, @NodeBuilder children: () throws -> [AnyNode]) rethrows
    -> AnyNode
  {
    node(props, Fragment.node(try children()))
  }
}

/// The component behind ``Activity``. While hidden, it is a boundary that shows an empty fallback.
enum ActivityBoundary: CompositeComponent, RenamedComponent {
  static var displayName: String { "Activity" }

  typealias Props = Activity.Props
  typealias Children = AnyNode

  static func node(_ props: Props, _ children: AnyNode) -> AnyNode {
    AnyNode(Self.self, kind: .activity, props: props, children: children)
  }

  static func render(props: Props, children: AnyNode, hooks: Hooks) throws -> AnyNode {
    if hooks.arena.page != nil {
      return BoundaryOutput.content(props.isVisible ? children : Null.node())
    }
    let signal: CellAddress = hooks.state(Null()).address
    let waiting: Cell = hooks.dependencyCell()
    let (cursor, fiber): (HookCursor, Fiber) = (hooks.cursor, waiting.fiber)
    if let caught = cursor.caught {
      wait(for: caught as? Suspension, in: waiting, waking: signal, hooks: hooks)
    } else if props.isVisible || fiber.rendersAhead(in: cursor.scope.lane) {
      if waiting.wait != nil { hooks.stage(Dependency?.none, for: waiting) }
      guard !props.isVisible else { return BoundaryOutput.content(children) }
      return try BoundaryOutput.fallback(Null.node(), keeping: BoundaryOutput.group([children]))
    }
    let kept: AnyNode = fiber.contentNode ?? BoundaryOutput.group([Null.node()])
    return try BoundaryOutput.fallback(Null.node(), keeping: kept)
  }

  /// Has a hidden `Activity` wait for what its content suspended on. After an error, or retries
  /// that make no progress, it waits for nothing. The content then fails again when it is shown.
  private static func wait(
    for suspension: Suspension?, in cell: Cell, waking signal: CellAddress, hooks: Hooks
  ) {
    let isRetry: Bool = cell.wait?.hasSettledSource == true
    guard let suspension,
      let tries = try? cell.wait.map({ try $0.conclude(isRetry: isRetry) }) ?? Tries()
    else { return hooks.stage(Dependency?.none, for: cell) }
    let end: Int = hooks.cursor.scope.journal.checkpoint.dependencies
    hooks.wait(for: suspension, after: tries, in: cell, dependenciesUpTo: end) {
      signal.send(Update(form: .signal), lane: .idle)
    }
  }
}

extension Fiber {
  /// For an `Activity` that is to be hidden: whether a render of `lane` goes into its content.
  func rendersAhead(in lane: Lane) -> Bool {
    lane == .idle && childCount > 0 && hiddenContent != nil
  }

  /// Whether it is the content of an `Activity` that is hidden.
  var isDormant: Bool { placement.contains(.hidden) && parent?.parent?.kind == .activity }

  /// Has an `Activity` go into its hidden content in the idle lane.
  ///
  /// - Parameter lane: The lane of the render that has left work in the hidden content.
  func askToRenderAhead(after lane: Lane, through inbox: Inbox) {
    guard let cell = firstCell else { return }
    let update: Update = lane == .retry ? Update(form: .signal) : PayloadUpdate(.value, Null())
    CellAddress(inbox: inbox, cell: cell.weak).send(update, lane: .idle)
  }
}
