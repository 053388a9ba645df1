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
  /// The output of a component that has written itself, and so needs no step.
  private let written: NodeView
  private var componentDepth: UInt32
  private var componentsUntilPause: Int = 0
  /// Stands for each component that renders, until one has cells and so takes it.
  private var blankFiber: Fiber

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
    written = session.page.value.written
    componentDepth = origin.componentDepth

    stack.origin = origin.trail
    let top: NodeView = NodeView(in: tree.arena) {
      BoundaryOutput.group(origin.providers + [origin.node])
    }
    blankFiber = tree.makeRoot(for: top)
    for index in origin.providers.indices { scope.providers.enter(top.children[index], fiber: nil) }
    steps.value.append(
      Step(node: top, children: top.children, cursor: origin.providers.count, ownsNode: true))
  }

  deinit {
    while let step = steps.value.popLast() { release(step) }
    tree.release(blankFiber)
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
    // The probe counts the hosts of each output.
    session.page.value.fields.value.writer = probe == nil ? visitor : nil
    defer { session.page.value.fields.value.writer = nil }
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
    componentsUntilPause = Self.componentsPerPause
    while !steps.value.isEmpty {
      if waits, componentsUntilPause <= 0 || visitor.wantsPause { return false }
      if let typed = steps.value.top.typed {
        guard try reachHole(of: typed, visitor) else { continue }
      } else if steps.value.top.cursor == steps.value.top.children.count {
        finishStep(visitor)
        continue
      } else if steps.value.top.node.kind == .list {
        try visitRows(cursor, visitor)
        continue
      } else {
        steps.value.top.current = steps.value.top.cursor
        steps.value.top.cursor &+= 1
      }
      try visit(steps.value.top.currentChild, cursor, visitor)
    }
    return true
  }

  /// Adds steps for what it cannot finish at once.
  @inline(__always)
  private mutating func visit(_ node: NodeView, _ cursor: HookCursor, _ visitor: any HostVisitor)
    throws
  {
    guard node.kind.renders else { return try enter(node, visitor) }
    let caught: (any Error)? = _slowPath(steps.value.count == 1) ? origin.caught : nil
    try enterComponent(node, catching: caught, cursor, visitor)
  }

  /// For a node that does not render.
  @inline(__always)
  private func enter(_ node: NodeView, _ visitor: any HostVisitor) throws {
    switch node.kind {
    case .host:
      if node.hasMarkup, try begin(node, visitor) { return }
      try enterHost(node, visitor)
    case .list:
      steps.value.append(Step(node: node, children: node.rowList))
    case .fragment, .provider:
      if node.kind == .provider { scope.providers.enter(node, fiber: nil) }
      steps.value.append(Step(node: node, children: node.children))
    case .null, .component, .errorBoundary, .suspense, .activity:
      break
    }
  }

  // MARK: Hosts

  @inline(__always)
  private func enterHost(_ node: NodeView, _ visitor: any HostVisitor) throws {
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

  @inline(__always)
  private mutating func enterComponent(
    _ node: NodeView, catching error: (any Error)?, _ cursor: HookCursor, _ visitor: any HostVisitor
  ) throws {
    guard componentDepth <= Limits.componentDepth else {
      throw Failure(cause: Misuse.componentsTooDeep, node: node)
    }
    componentsUntilPause &-= 1
    tree.repointBlank(blankFiber, to: node)
    let output: NodeView
    do {
      output =
        _slowPath(probe != nil || error != nil)
        ? try render(node, in: blankFiber, catching: error)
        : try cursor.render(node, in: blankFiber, isNew: true, scope: scope)
    } catch {
      scope.journal.removeAll()
      free(takeBlankFiber())
      throw error
    }
    let fiber: Fiber? = blankFiber.firstCell == nil ? nil : takeRenderedFiber()

    // A fallback is rendered by users' code, so it can nest without end like a component.
    guard node.kind == .component || node.kind == .activity || error != nil else {
      var step: Step = Step(node, owning: output)
      step.fiber = fiber
      step.isTentative = visitor.enterBoundary(node.kind == .suspense ? .suspense : .error)
      return steps.value.append(step)
    }
    guard output == written else { return addStep(for: node, owning: output, fiber: fiber) }
    if let fiber { free(fiber) }
  }

  /// Takes over the output of a component or a row, and its fiber if it has one.
  @inline(never)
  private mutating func addStep(for node: NodeView, owning output: NodeView, fiber: Fiber?) {
    var step: Step = Step(node, owning: output)
    (step.fiber, step.countsTowardsDepth) = (fiber, true)
    steps.value.append(step)
    componentDepth &+= 1
  }

  private mutating func takeBlankFiber() -> Fiber {
    defer { blankFiber = tree.makeRoot(for: steps.value[0].node) }
    return blankFiber
  }

  @inline(never)
  private func render(_ node: NodeView, in fiber: Fiber, catching error: (any Error)?) throws
    -> NodeView
  {
    func render() throws -> NodeView {
      guard probe == nil else { return try renderUnderProbe(node, in: fiber) }
      return try cursor.render(node, in: fiber, isNew: true, scope: scope)
    }
    return if let error { try cursor.catching(error, render) } else { try render() }
  }

  /// Nothing commits, so what the render has left for a commit goes at once.
  @inline(never)
  private mutating func takeRenderedFiber() -> Fiber {
    if _slowPath(scope.journal.hasDependencies) { cursor.kept.release(.all) }
    scope.journal.removeAll()
    return takeBlankFiber()
  }

  /// For the top step, which is that of a list: goes on for as long as each row is finished at once.
  /// A row has no hooks, and so needs no fiber here.
  @inline(never)
  private mutating func visitRows(_ cursor: HookCursor, _ visitor: any HostVisitor) throws {
    let (level, rows): (Int, NodeList) = (steps.value.count, steps.value.top.children)
    let row: NodeView = rows.base
    for index in steps.value.top.cursor..<rows.count {
      (steps.value.top.current, steps.value.top.cursor) = (index, index &+ 1)
      guard componentDepth <= Limits.componentDepth else {
        throw Failure(cause: Misuse.componentsTooDeep, node: row)
      }
      componentsUntilPause &-= 1
      let output: NodeView =
        _slowPath(probe != nil)
        ? try renderUnderProbe(row, in: nil) : try cursor.buildRow(row, at: index)
      if output.kind == .component {
        // The component's id, its loads and its errors all need the row on the stack.
        steps.value.append(
          Step(
            node: row, children: NodeList(output), cursor: 1, current: 0, ownsChildren: true,
            countsTowardsDepth: true))
        componentDepth &+= 1
        try enterComponent(output, catching: nil, cursor, visitor)
        guard steps.value.count == level &+ 1 else { return }
        if _slowPath(steps.value.top.hasTrail) { stack.dropTrail() }
        steps.value.truncate(to: level)
        componentDepth &-= 1
        output.destroy(in: tree.arena)
      } else if output != written {
        return addStep(for: row, owning: output, fiber: nil)
      }
      if waits, componentsUntilPause <= 0 || visitor.wantsPause { return }
    }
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

  @inline(__always)
  private mutating func finishStep(_ visitor: any HostVisitor) {
    let step: Step = popStep()
    if let token = step.token { visitor.leave(token) }
    release(step)
    if _slowPath(step.isTentative) { visitor.leaveBoundary { postponed(step.node) } }
  }

  @inline(__always)
  private mutating func popStep() -> Step {
    let step: Step = steps.value.popLast()!
    if step.countsTowardsDepth { componentDepth &-= 1 }
    return step
  }

  @inline(__always)
  private func release(_ step: Step) {
    if _slowPath(step.hasTrail) { stack.dropTrail() }
    if let fiber = step.fiber {
      free(fiber)
    } else if step.node.kind == .provider {
      scope.providers.leave(toDepth: scope.providers.depth - 1)
    }
    if step.ownsChildren { step.children.base.destroy(in: tree.arena) }
    if _slowPath(step.ownsNode) { step.node.destroy(in: tree.arena) }
  }

  @inline(never)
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
    try enterComponent(boundary, catching: error, cursor, visitor)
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
