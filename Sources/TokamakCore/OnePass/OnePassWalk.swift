/// Renders a tree once, in document order, keeping only the path to the node that it is at.
///
/// Components run on the same `HookRuntime` as in a root. Nothing commits, so hooks give their
/// initial values and no effect runs.
package final class OnePassWalk {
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
    /// Whether this is a boundary that can still catch.
    var isTentative: Bool = false
    var countsTowardsDepth: Bool = false
  }

  /// Components between pauses, so that a long walk with no output can be cancelled.
  private static var componentsPerPause: Int { 4_096 }

  private let runtime: HookRuntime = HookRuntime(scheduler: nil)
  private let visitor: any HostVisitor
  /// Whether a suspension waits, rather than showing a fallback.
  private let waits: Bool
  @exclusivity(unchecked) private var steps: Buffer<Step> = Buffer()
  @exclusivity(unchecked) private var componentDepth: UInt32 = 0
  private var wait: (place: Wait, wakeUp: AsyncStream<Void>, node: NodeView)?

  package init(_ node: AnyNode, visitor: any HostVisitor, waits: Bool) {
    self.visitor = visitor
    self.waits = waits
    // The node comes from a render, as in a root, so that the same limits apply to it.
    let top: NodeView = NodeView(in: runtime.arena) { Constant.node(Unique(node)) }
    steps.append(Step(top, owning: top))
  }

  deinit {
    while !steps.isEmpty { release(steps.popLast()!) }
  }

  /// Goes on until the tree is done, the visitor wants a pause, or a component has to wait.
  ///
  /// - Throws: An error that no boundary caught.
  package func advance() throws -> Progress {
    try ThreadState.current.working(for: runtime) {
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

  private func run() throws -> Progress {
    var components: Int = 0
    while !steps.isEmpty {
      guard steps.top.cursor < steps.top.children.count else {
        finishStep()
        continue
      }
      let node: NodeView = steps.top.children[steps.top.cursor]
      steps.top.cursor &+= 1
      switch node.kind {
      case .null:
        break
      case .host:
        try enterHost(node)
        if waits, visitor.wantsPause { return .paused }
      case .fragment, .provider:
        if node.kind == .provider { runtime.providers.enter(node, fiber: nil) }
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
  private func enterHost(_ node: NodeView) throws {
    let visit: HostVisit
    do {
      visit = try node.withNode { try visitor.enter($0) }
    } catch {
      throw Failure(cause: error, node: node)
    }
    if visit.replacesChildren {
      let replacement: AnyNode = visitor.takeReplacementChildren()
      steps.append(Step(node, owning: NodeView(in: runtime.arena) { replacement }))
    } else if node.nesting > 0 {
      steps.append(Step(node: node, children: node.children))
    } else {
      return visitor.leave(visit.token)
    }
    steps.top.token = visit.token
  }

  private func enterComponent(_ node: NodeView, catching error: (any Error)?) throws {
    let fiber: Fiber = Fiber(for: node, parent: nil, index: 0, in: runtime.arena)
    defer { forgetChanges() }
    do {
      guard componentDepth <= Limits.componentDepth else { throw Misuse.componentsTooDeep }
      if let error { runtime.caught = error }
      steps.append(Step(node, owning: try runtime.render(node, in: fiber, isNew: true)))
    } catch {
      free(fiber)
      throw Failure(cause: error, node: node)
    }
    steps.top.fiber = fiber
    // A fallback is rendered by users' code, so it can nest without end like a component.
    if node.kind == .component || error != nil {
      steps.top.countsTowardsDepth = true
      componentDepth &+= 1
      if _slowPath(wait != nil), wait?.node.address == node.address { wait = nil }
    } else if node.kind == .errorBoundary || !waits {
      steps.top.isTentative = true
      visitor.beginTentativeOutput()
    }
  }

  @inline(__always)
  private func finishStep() {
    let step: Step = steps.top
    steps.truncate(to: steps.count &- 1)
    if step.node.kind == .host { visitor.leave(step.token) }
    if step.isTentative { visitor.endTentativeOutput(keeping: true) }
    release(step)
  }

  @inline(__always)
  private func release(_ step: Step) {
    if let fiber = step.fiber {
      if step.countsTowardsDepth { componentDepth &-= 1 }
      free(fiber)
    } else if step.node.kind == .provider {
      runtime.providers.leave(toDepth: runtime.providers.depth - 1)
    }
    if step.ownsChildren { step.children.base.destroy(in: runtime.arena) }
  }

  private func free(_ fiber: Fiber) {
    fiber.forEachCell { runtime.retire($0) }
    fiber.free(in: runtime.arena)
    while runtime.freeOneItem() {}
  }

  /// Drops what a render left for a commit.
  private func forgetChanges() {
    runtime.discardChanges(from: 0)
    runtime.provisionalCells.removeAll()
    runtime.newStateCells.removeAll()
    if runtime.caught != nil { runtime.caught = nil }
    if !runtime.stores.current.isEmpty { runtime.stores.current = [] }
  }

  // MARK: Failures

  /// - Returns: Whether the walk has to wait.
  /// - Throws: A `Failure` if the boundary's own render fails, or else what no boundary caught.
  private func recover(from failure: Failure) throws -> Bool {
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
    if cause is Suspension, innermost(.suspense) == nil { cause = Misuse.noSuspenseBoundary }
    cause = described(cause, at: failure.node)
    guard let index = innermost(cause is Suspension ? .suspense : .errorBoundary) else {
      throw cause
    }

    let boundary: NodeView = steps[index].node
    while steps.count > index, let step = steps.popLast() {
      if step.isTentative { visitor.endTentativeOutput(keeping: false) }
      release(step)
    }
    try enterComponent(boundary, catching: cause)
    return false
  }

  private func prepareRetry(of node: NodeView, after suspension: Suspension) throws {
    let (wakeUp, signal): (AsyncStream<Void>, AsyncStream<Void>.Continuation) =
      AsyncStream.makeStream()
    wait = (try Wait(for: suspension, after: wait?.place) { signal.finish() }, wakeUp, node)
    steps.top.cursor -= 1
  }

  private func innermost(_ kind: AnyNode.Kind) -> Int? {
    steps.elements.lastIndex { $0.isTentative && $0.node.kind == kind }
  }

  private func described(_ cause: any Error, at node: NodeView) -> any Error {
    var path: ComponentPath { ComponentPath(steps.elements.dropFirst(2).map(\.node) + [node]) }
    if let misuse = cause as? Misuse { return RenderError(misuse, path: path) }
    guard let error = cause as? HostError else { return cause }
    return RenderError(problem: error.problem, path: path, advice: error.advice)
  }
}

extension OnePassWalk.Step {
  fileprivate init(_ node: NodeView, owning child: NodeView) {
    self.init(node: node, children: NodeList(base: child, count: 1), ownsChildren: true)
  }
}

private enum Constant: PureLeafComponent {
  typealias Props = Unique<AnyNode>

  static func render(props: Props) -> AnyNode { props.value }
}
