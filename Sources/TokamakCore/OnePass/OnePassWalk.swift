/// Renders a tree once, in document order, keeping only the path to the node that it is at.
///
/// Components run on the same `HookCursor` as in a root. Nothing commits, so hooks give their
/// initial values and no effect runs.
package struct OnePassWalk: ~Copyable {
  package enum Progress {
    case finished
    case paused
    /// A component needs a resource. Call `waitForResource` before going on.
    case waiting
  }

  struct Step: BitwiseCopyable {
    let node: NodeView
    let children: NodeList
    var cursor: Int = 0
    /// The visitor's token, for a host.
    var token: Int = 0
    /// The hooks of a component.
    var fiber: Fiber?
    /// Whether `children` is one node in the arena, to be freed with this step.
    var ownsChildren: Bool = false
    var ownsNode: Bool = false
    /// Whether this is a boundary that can still catch.
    var isTentative: Bool = false
    var countsTowardsDepth: Bool = false
  }

  /// Components between pauses, so that a long walk with no output can be cancelled.
  private static var componentsPerPause: Int { 4_096 }

  private let tree: FiberStore = FiberStore()
  private let cursor: HookCursor
  private let scope: RenderScope
  private let cascade: Cascade
  private let visitor: any HostVisitor
  /// Whether a suspension waits, rather than showing a fallback.
  private let waits: Bool
  private var steps: Buffer<Step> = Buffer()
  private var componentDepth: UInt32 = 0
  private var wait: (place: Wait, wakeUp: AsyncStream<Void>, node: NodeView)?

  package init(_ node: AnyNode, visitor: any HostVisitor, waits: Bool) {
    self.visitor = visitor
    self.waits = waits
    cursor = HookCursor(tree: tree, tasks: nil)
    scope = RenderScope(tree: tree)
    cascade = Cascade(inbox: cursor.inbox, renderPhase: cursor)
    // The node comes from a render, as in a root, so that the same limits apply to it.
    let top: NodeView = NodeView(in: tree.arena) { Constant.node(Unique(node)) }
    steps.append(Step(top, owning: top))
  }

  deinit {
    for index in steps.indices.reversed() { release(steps[index]) }
    scope.destroy()
    cursor.destroy()
    tree.destroy()
  }

  /// Goes on until the tree is done, the visitor wants a pause, or a component has to wait.
  ///
  /// - Throws: An error that no boundary caught.
  package mutating func advance() throws -> Progress {
    try ThreadState.current.working(for: cascade) {
      var failure: Failure?
      while true {
        do {
          if let current = failure.take(), try recover(from: current) { return .waiting }
          return try run()
        } catch let next as Failure {
          failure = next
        }
      }
    }
  }

  /// Returns when the resource has settled, or the task is cancelled.
  package nonisolated(nonsending) func waitForResource() async {
    guard let wakeUp = wait?.wakeUp else { return }
    for await _ in wakeUp {}
  }

  private mutating func run() throws -> Progress {
    var components: Int = 0
    while !steps.isEmpty {
      guard steps.top.cursor < steps.top.children.count else {
        finishStep()
        continue
      }
      let node: NodeView = steps.top.children[steps.top.node.kind == .list ? 0 : steps.top.cursor]
      cursor.row = UInt32(truncatingIfNeeded: steps.top.cursor)
      steps.top.cursor &+= 1
      switch node.kind {
      case .null:
        break
      case .host where node.hasMarkup:
        // A visitor reads children as nodes, so they are built once and not for each level.
        let plain: NodeView = NodeView(in: tree.arena) {
          BoundaryOutput.group([node.withoutMarkup()])
        }
        steps.append(Step(node: plain, children: plain.children, ownsNode: true))
      case .list:
        steps.append(Step(node: node, children: node.rowList))
      case .host:
        try enterHost(node)
        if waits, visitor.wantsPause { return .paused }
      case .fragment, .provider:
        if node.kind == .provider { scope.providers.enter(node, fiber: nil) }
        steps.append(Step(node: node, children: node.children))
      case .component, .errorBoundary, .suspense:
        try enterComponent(node, catching: nil)
        components &+= 1
        if waits, components == Self.componentsPerPause { return .paused }
      }
    }
    return .finished
  }

  @inline(__always)
  private mutating func enterHost(_ node: NodeView) throws {
    let visit: HostVisit
    do {
      visit = try node.withNode { try visitor.enter($0) }
    } catch {
      throw Failure(cause: error, node: node)
    }
    if visit.replacesChildren {
      let replacement: AnyNode = visitor.takeReplacementChildren()
      steps.append(Step(node, owning: NodeView(in: tree.arena) { replacement }))
    } else if node.nesting > 0 {
      steps.append(Step(node: node, children: node.children))
    } else {
      return visitor.leave(visit.token)
    }
    steps.top.token = visit.token
  }

  private mutating func enterComponent(_ node: NodeView, catching error: (any Error)?) throws {
    guard componentDepth <= Limits.componentDepth else {
      throw Failure(cause: Misuse.componentsTooDeep, node: node)
    }
    let fiber: Fiber = tree.makeRoot(for: node)
    do {
      // Nothing commits, so what the render left for a commit goes at once.
      defer { scope.journal.removeAll() }
      func render() throws -> NodeView {
        try cursor.render(node, in: fiber, isNew: true, scope: scope)
      }
      let output: NodeView =
        if let error { try cursor.catching(error, render) } else { try render() }
      steps.append(Step(node, owning: output))
    } catch {
      free(fiber)
      throw error
    }
    steps.top.fiber = fiber
    // A fallback is rendered by users' code, so it can nest without end like a component.
    if node.kind == .component || error != nil {
      steps.top.countsTowardsDepth = true
      componentDepth &+= 1
      if _slowPath(wait != nil), wait?.node.handle == node.handle { wait = nil }
    } else if node.kind == .errorBoundary || !waits {
      steps.top.isTentative = true
      visitor.beginTentativeOutput()
    }
  }

  private mutating func finishStep() {
    if steps.top.node.kind == .host { visitor.leave(steps.top.token) }
    popStep(keepingOutput: true)
  }

  private mutating func popStep(keepingOutput: Bool) {
    let step: Step = steps.top
    steps.truncate(to: steps.count &- 1)
    if step.isTentative { visitor.endTentativeOutput(keeping: keepingOutput) }
    if step.countsTowardsDepth { componentDepth &-= 1 }
    release(step)
  }

  private func release(_ step: Step) {
    if let fiber = step.fiber {
      free(fiber)
    } else if step.node.kind == .provider {
      scope.providers.leave(toDepth: scope.providers.depth - 1)
    }
    if step.ownsChildren { step.children.base.destroy(in: tree.arena) }
    if step.ownsNode { step.node.destroy(in: tree.arena) }
  }

  private func free(_ fiber: Fiber) {
    fiber.forEachCell { tree.garbage.retire($0, in: tree.arena) }
    tree.release(fiber)
    while tree.freeOneItem() {}
  }

  // MARK: Failures

  /// - Returns: Whether the walk has to wait.
  /// - Throws: A `Failure` if the boundary's own render fails, or else what no boundary caught.
  private mutating func recover(from failure: Failure) throws -> Bool {
    var cause: any Error = failure.cause
    if waits, let suspension = cause as? Suspension {
      do {
        try prepareRetry(of: failure.node, after: suspension)
        return true
      } catch {
        cause = error
      }
    }
    wait = nil
    let (index, error): (Int?, any Error) = Failure(cause: cause, node: failure.node).route(
      innermost: { kind in steps.lastIndex { $0.isTentative && $0.node.kind == kind } },
      // The first two steps are the walk's own.
      path: { ComponentPath(steps.indices.dropFirst(2).map { steps[$0].node } + [failure.node]) })
    guard let index else { throw error }

    let boundary: NodeView = steps[index].node
    while steps.count > index { popStep(keepingOutput: false) }
    try enterComponent(boundary, catching: error)
    return false
  }

  private mutating func prepareRetry(of node: NodeView, after suspension: Suspension) throws {
    let (wakeUp, signal): (AsyncStream<Void>, AsyncStream<Void>.Continuation) =
      AsyncStream.makeStream()
    let history: Wait.History = try wait?.place.conclude(isRetry: true) ?? Wait.History()
    wait = (Wait(for: suspension.sources, after: history) { _ in signal.finish() }, wakeUp, node)
    steps.top.cursor -= 1
  }
}

extension OnePassWalk.Step {
  fileprivate init(_ node: NodeView, owning child: NodeView) {
    self.init(node: node, children: NodeList(child), ownsChildren: true)
  }
}

private enum Constant: PureLeafComponent {
  typealias Props = Unique<AnyNode>

  static func render(props: Props) -> AnyNode { props.value }
}
