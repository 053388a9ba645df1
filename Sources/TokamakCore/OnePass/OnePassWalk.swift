/// Renders a tree once, in document order, keeping only the path to the node that it is at.
///
/// Components run on the same `HookCursor` as in a root. Nothing commits, so hooks give their
/// initial values and no effect runs.
package struct OnePassWalk: ~Copyable {
  /// Components between pauses, so that a long walk with no output can be cancelled.
  private static var componentsPerPause: Int { 4_096 }

  private let session: OnePassSession
  private let origin: PostponedNode
  private let stack: WalkStack
  private let visitor: any HostVisitor
  // Parts of the session and the stack, for the inner loop.
  private let tree: FiberStore
  private let cursor: HookCursor
  private let scope: RenderScope
  private let steps: Shared<Buffer<Step>>
  private let waits: Bool
  private let probe: PageProbe?
  private var componentDepth: UInt32

  package init(_ origin: PostponedNode, in session: OnePassSession, visitor: any HostVisitor) {
    let stack: WalkStack = session.takeStack()
    self.session = session
    self.origin = origin
    self.stack = stack
    self.visitor = visitor
    tree = session.tree
    cursor = session.cursor
    scope = stack.scope
    steps = stack.steps
    waits = session.waits
    probe = session.probe
    componentDepth = origin.componentDepth

    stack.origin = origin.trail
    let top: NodeView = NodeView(in: tree.arena) {
      BoundaryOutput.group(origin.providers + [origin.node])
    }
    for index in origin.providers.indices { scope.providers.enter(top.children[index], fiber: nil) }
    steps.value.append(
      Step(node: top, children: top.children, cursor: origin.providers.count, ownsNode: true))
  }

  deinit {
    while let step = steps.value.popLast() { release(step) }
    scope.providers.leave(toDepth: 0)
    session.keepSpare(stack)
  }

  /// Goes on until the tree is done or, in a session that waits, the visitor wants a pause.
  ///
  /// - Returns: Whether the tree is done.
  /// - Throws: An error that no boundary caught.
  package mutating func advance() throws -> Bool {
    cursor.identities = stack
    probe?.enter(walkFrom: origin)
    return try ThreadState.current.working(for: session.cascade) {
      var failure: Failure?
      while true {
        do {
          if let current = failure.take() {
            try recover(from: current)
            if waits, visitor.wantsPause { return false }
          }
          return try run(cursor, visitor)
        } catch let next as Failure {
          failure = next
        }
      }
    }
  }

  /// The cursor and the visitor are arguments from here down, which spares a retain at each use.
  @inline(never)
  private mutating func run(_ cursor: HookCursor, _ visitor: any HostVisitor) throws -> Bool {
    var components: Int = 0
    while !steps.value.isEmpty {
      if let typed = steps.value.top.typed {
        if waits, visitor.wantsPause { return false }
        guard try reachHole(of: typed, visitor) else { continue }
      } else if steps.value.top.cursor < steps.value.top.children.count {
        let next: Int = steps.value.top.cursor
        steps.value.top.current = next
        steps.value.top.cursor = next &+ 1
      } else {
        finishStep(visitor)
        continue
      }
      let node: NodeView = steps.value.top.currentChild
      switch node.kind {
      case .null:
        break
      case .list:
        steps.value.append(Step(node: node, children: node.rowList))
      case .host:
        try enterHost(node, visitor)
        if waits, visitor.wantsPause { return false }
      case .fragment, .provider:
        if node.kind == .provider { scope.providers.enter(node, fiber: nil) }
        steps.value.append(Step(node: node, children: node.children))
      case .component, .errorBoundary, .suspense:
        let caught: (any Error)? = _slowPath(steps.value.count == 1) ? origin.caught : nil
        if node.isRow {
          try enterRow(node, cursor)
        } else {
          try enterComponent(node, catching: caught, cursor)
        }
        components &+= 1
        if waits, components == Self.componentsPerPause { return false }
      }
    }
    return true
  }

  // MARK: Hosts

  @inline(__always)
  private func enterHost(_ node: NodeView, _ visitor: any HostVisitor) throws {
    if node.hasTypedHosts, try begin(node, visitor) { return }
    let visit: HostVisit = try start(node, as: HostView(node), visitor)
    if _slowPath(visit.wantsFollowUp), followUp(node, token: visit.token) { return }
    guard node.nesting > 0 else { return visitor.leave(visit.token) }
    let typed: TypedChildren? = node.hasTypedHosts ? TypedChildren(of: 0, in: node.markup) : nil
    steps.value.append(Step(node: node, children: node.children, typed: typed, token: visit.token))
  }

  /// - Returns: Whether the visitor took the host together with its markup.
  @inline(__always)
  private func begin(_ host: NodeView, _ visitor: any HostVisitor) throws -> Bool {
    let typed: TypedChildren = TypedChildren(of: 0, in: host.markup)
    let progress: TypedChildren.Progress?
    do {
      progress = try visitor.begin(HostView(host), holding: typed)
    } catch {
      throw Failure(cause: error, node: host)
    }
    if case .at(let bookmark) = progress {
      steps.value.append(Step(node: host, children: host.children, cursor: bookmark, typed: typed))
    }
    return progress != nil
  }

  @inline(__always)
  private func start(_ host: NodeView, as view: borrowing HostView, _ visitor: any HostVisitor)
    throws -> HostVisit
  {
    do {
      return try visitor.enter(view)
    } catch {
      throw Failure(cause: error, node: host)
    }
  }

  /// - Parameter number: That of a host in markup, which has no place of its own to tell it by.
  /// - Returns: Whether it added a step for other children than the host's own.
  @inline(never)
  private func followUp(_ host: NodeView, token: Int, number: Int? = nil) -> Bool {
    let replacement: AnyNode? = visitor.followUp {
      RenderWarning(problem: $0.problem, path: stack.trail(ofChild: host).path, advice: $0.advice)
    }
    guard let replacement else { return false }
    steps.value.append(
      Step(
        host, owning: NodeView(in: tree.arena) { number.map { replacement.key($0) } ?? replacement }
      ))
    steps.value.top.token = token
    return true
  }

  /// Lets the visitor go through markup.
  ///
  /// - Returns: Whether the top step is now at a hole.
  @inline(__always)
  private mutating func reachHole(of typed: TypedChildren, _ visitor: any HostVisitor) throws
    -> Bool
  {
    var bookmark: Int = steps.value.top.cursor
    let stop: TypedChildren.Stop
    do {
      stop = try visitor.output(typed, bookmark: &bookmark)
    } catch {
      steps.value.top.current = -1
      throw Failure(cause: error, node: steps.value.top.node)
    }
    steps.value.top.cursor = bookmark
    switch stop {
    case .hole(let index):
      steps.value.top.current = index
      return true
    case .host(let number):
      try enterTypedHost(number, of: typed)
    case .end:
      finishStep(visitor)
    }
    return false
  }

  /// For a host in markup that the visitor wants as a node.
  @inline(never)
  private func enterTypedHost(_ number: Int, of typed: TypedChildren) throws {
    steps.value.top.current = -1
    let owner: NodeView = steps.value.top.markupOwner
    let node: NodeView = NodeView(in: tree.arena) { typed.content.childlessNode(of: number) }
    let visit: HostVisit
    do {
      visit = try start(node, as: HostView(number, in: typed.content, of: owner), visitor)
    } catch {
      // The failure refers to it until it has been routed.
      tree.garbage.add(output: node)
      throw error
    }
    if !visit.wantsFollowUp || !followUp(node, token: visit.token, number: number) {
      let children: TypedChildren = TypedChildren(of: number, in: typed.content)
      steps.value.append(
        Step(
          node: node, children: typed.content.holes, typed: children, owner: owner,
          token: visit.token))
    }
    steps.value.top.ownsNode = true
  }

  // MARK: Components

  private mutating func enterComponent(
    _ node: NodeView, catching error: (any Error)?, _ cursor: HookCursor
  ) throws {
    guard componentDepth <= Limits.componentDepth else {
      throw Failure(cause: Misuse.componentsTooDeep, node: node)
    }
    let fiber: Fiber = tree.makeRoot(for: node)
    let output: NodeView
    do {
      func render() throws -> NodeView {
        if _slowPath(probe != nil) { return try renderUnderProbe(node, in: fiber) }
        return try cursor.render(node, in: fiber, isNew: true, scope: scope)
      }
      output = if let error { try cursor.catching(error, render) } else { try render() }
    } catch {
      scope.journal.removeAll()
      free(fiber)
      throw error
    }
    // Nothing commits, so what the render left for a commit goes at once.
    if _slowPath(scope.journal.hasDependencies) { cursor.kept.release(.all) }
    scope.journal.removeAll()

    var step: Step = Step(node, owning: output)
    step.fiber = fiber
    // A fallback is rendered by users' code, so it can nest without end like a component.
    if node.kind == .component || error != nil {
      step.countsTowardsDepth = true
      componentDepth &+= 1
    } else {
      step.isTentative = visitor.enterBoundary(node.kind == .suspense ? .suspense : .error)
    }
    steps.value.append(step)
  }

  /// A row of a `ForEach` has no hooks, and so needs no fiber here.
  @inline(__always)
  private mutating func enterRow(_ node: NodeView, _ cursor: HookCursor) throws {
    guard componentDepth <= Limits.componentDepth else {
      throw Failure(cause: Misuse.componentsTooDeep, node: node)
    }
    let output: NodeView =
      _slowPath(probe != nil)
      ? try renderUnderProbe(node, in: nil) : try cursor.buildRow(node, at: steps.value.top.current)
    steps.value.append(
      Step(node: node, children: NodeList(output), ownsChildren: true, countsTowardsDepth: true))
    componentDepth &+= 1
  }

  /// - Parameter fiber: Nil for a row.
  @inline(never)
  private func renderUnderProbe(_ node: NodeView, in fiber: Fiber?) throws -> NodeView {
    try probe!.watch(node, in: steps, cursor: cursor) {
      try fiber.map { try cursor.render(node, in: $0, isNew: true, scope: scope) }
        ?? cursor.buildRow(node, at: steps.value.top.current)
    }
  }

  // MARK: Ending a step

  private mutating func finishStep(_ visitor: any HostVisitor) {
    let step: Step = popStep()
    if let token = step.token { visitor.leave(token) }
    release(step)
    if _slowPath(step.isTentative) { visitor.leaveBoundary { postponed(step.node) } }
  }

  private mutating func popStep() -> Step {
    let step: Step = steps.value.popLast()!
    if step.countsTowardsDepth { componentDepth &-= 1 }
    return step
  }

  private func release(_ step: Step) {
    if _slowPath(step.hasTrail) { stack.dropTrail() }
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

  /// - Throws: A `Failure` if the boundary's own render fails, or else what no boundary caught.
  private mutating func recover(from failure: Failure) throws {
    var cause: any Error = failure.cause
    let loads: [Load] = cursor.kept.release(.all)
    if waits, let suspension = cause as? Suspension {
      do {
        let node: PostponedNode = postponed(failure.node)
        try node.suspend(
          for: suspension, keeping: loads, after: steps.value.count == 1 ? origin : nil)
        return visitor.postpone(node)
      } catch {
        cause = error
      }
    }
    let (index, error): (Int?, any Error) = Failure(cause: cause, node: failure.node).route(
      innermost: { kind in steps.value.lastIndex { $0.isTentative && $0.node.kind == kind } },
      path: { stack.trail(ofChild: failure.node).path })
    guard let index else { throw error }

    let boundary: NodeView = steps.value[index].node
    probe?.dropRecords(fromStep: index)
    while steps.value.count > index {
      let step: Step = popStep()
      if step.isTentative { visitor.dropBoundary() }
      release(step)
    }
    try enterComponent(boundary, catching: error, cursor)
  }

  /// For the node that the top step is at.
  private func postponed(_ node: NodeView) -> PostponedNode {
    var providers: [AnyNode] = []
    scope.providers.forEachNearest { providers.append($0.node.withNode { $0 }) }
    return PostponedNode(
      node.withNode { $0 }, providers: providers, trail: stack.trail(ofChild: node),
      componentDepth: componentDepth)
  }
}
