// The work loop's steps for nodes that render. Each leaves one new frame, unless it throws, there
// is nothing to do below the component, or its output is one host with no fibers below it.

/// An error on its way from a component to a boundary.
struct Failure: Error {
  let cause: any Error
  /// The components' nodes are in the frames, but for that of the one which failed.
  let node: NodeView
}

// Sound because a failure never leaves the engine's work.
extension Failure: @unchecked Sendable {}

extension Engine {
  @inline(__always)
  func mountComponent(_ fiber: Fiber, node: NodeView, in outer: Surroundings) throws {
    guard outer.componentDepth <= Limits.componentDepth else {
      throw Failure(cause: Misuse.componentsTooDeep, node: node)
    }
    if _slowPath(node.kind != .component) {
      return try renderBoundary(fiber, node: node, stage: .mounting, in: outer)
    }
    let firstChange: Int = runtime.changes.count
    let output: NodeView = try render(node, in: fiber, isNew: true)
    guard output.kind == .host, output.nesting == 0 || output.isPackable else {
      mountOutput(output, of: fiber, node: node, in: outer.insideComponent)
      return noteHookChanges(from: firstChange)
    }
    let host: Fiber = Fiber(for: output, parent: fiber, index: 0, in: arena)
    fiber.makeSlots(for: NodeList(base: output, count: 1), in: arena)
    fiber.children[0] = host
    mountHost(host, node: output, in: outer)
    logHookChanges(from: firstChange, in: outer)
  }

  /// - Returns: Whether the component rendered.
  func visitComponent(
    _ fiber: Fiber, node: NodeView, isChanged: Bool, in outer: Surroundings
  ) throws -> Bool {
    let reasons: Marks.Reasons = marks.reasons(of: fiber)
    if _slowPath(reasons.contains(.updated)) { try checkForLoop(fiber, node: node) }
    if _slowPath(node.kind != .component) {
      return try visitBoundary(
        fiber, node: node, isChanged: isChanged || reasons.renders, in: outer)
    }
    guard isChanged || reasons.renders else {
      if marks.hasMarkedChildren(fiber) {
        followMarks(below: fiber, node: node, in: outer.insideComponent)
      }
      return false
    }

    let firstChange: Int = runtime.changes.count
    let output: NodeView = try render(node, in: fiber, isNew: false)
    if isChanged || runtime.didChange || reasons.contains(.forced) {
      if updateInPlace(fiber, to: output) {
        logHookChanges(from: firstChange, in: outer)
        return true
      }
      diffOutput(output, of: fiber, node: node, in: outer.insideComponent)
    } else {
      runtime.garbage.outputs.append(output)
      runtime.discardEffects(from: firstChange)
      followMarks(below: fiber, node: node, in: outer.insideComponent)
    }
    noteHookChanges(from: firstChange)
    return true
  }

  /// - Returns: False, having done nothing, unless the output is the same host as before and has
  ///   no fibers below it.
  @inline(__always)
  private func updateInPlace(_ fiber: Fiber, to output: NodeView) -> Bool {
    let old: NodeView = fiber.childNodes
    guard output.kind == .host, old.hasSameIdentity(as: output), let host = fiber.children[0],
      host.packedHosts?.fits(output, after: old) ?? (old.nesting | output.nesting == 0)
    else { return false }
    log.edits.append(.output(fiber, output))
    updateHost(host, from: old, to: output)
    if let packed = host.packedHosts { updateHosts(from: old, to: output, in: packed, from: 0) }
    return true
  }

  @inline(__always)
  private func logHookChanges(from start: Int, in outer: Surroundings) {
    let end: Int = runtime.changes.count
    guard end > start else { return }
    log.events.append(
      .hooks(start: UInt32(start), end: UInt32(end), isRevealing: outer.isRevealing))
  }

  @inline(__always)
  func render(_ node: NodeView, in fiber: Fiber, isNew: Bool) throws -> NodeView {
    do {
      return try runtime.render(node, in: fiber, isNew: isNew)
    } catch {
      throw Failure(cause: error, node: node)
    }
  }

  @inline(__always)
  func mountOutput(_ output: NodeView, of fiber: Fiber, node: NodeView, in inner: Surroundings) {
    let nodes: NodeList = NodeList(base: output, count: 1)
    fiber.makeSlots(for: nodes, in: arena)
    frames.append(Frame(.mount, fiber: fiber, node: node, nodes: nodes, surroundings: inner))
  }

  @inline(__always)
  func diffOutput(_ output: NodeView, of fiber: Fiber, node: NodeView, in inner: Surroundings) {
    log.edits.append(.output(fiber, output))
    diffChildren(of: fiber, node: node, against: NodeList(base: output, count: 1), in: inner)
  }

  /// The component's hook changes are logged when its frame ends, which puts children first.
  @inline(__always)
  func noteHookChanges(from start: Int) {
    guard runtime.changes.count > start else { return }
    frames.top.hookChanges = (UInt32(start), UInt32(runtime.changes.count))
    frames.top.duties.insert(.logHooks)
  }

  /// Stops or reports a loop of effects at the component that they keep setting.
  private func checkForLoop(_ fiber: Fiber, node: NodeView) throws {
    guard fiber.flags.contains(.cascaded) else { return }
    if let refusal = attempt?.refusal { throw Failure(cause: refusal.misuse, node: node) }
    guard requests.cascadingTurns == Limits.cascadingCommits else { return }
    requests.cascadingTurns += 1
    log.warnings.append(
      RenderWarning(
        problem: "Effects have kept setting a component's state for 1,000 turns in a row.",
        path: path(to: node), advice: Misuse.tooManyCommits.advice))
  }

  /// The path through the frames, and on to `node` if it has none.
  func path(to node: NodeView?) -> ComponentPath {
    ComponentPath(frames.elements.map(\.node) + (node.map { [$0] } ?? []))
  }

  /// Renders again, unsliced, if a store no longer has the value that a reader would show.
  func restartIfStoresChanged() -> Bool {
    let isTorn: Bool = runtime.stores.current.contains { $0.isStale() }
    // Readers outside this render are stale too if the store has not notified them yet. Looking
    // at them all is only worth it after a render that other work could run between. Parked ones
    // are hidden, and render when they are revealed.
    guard isTorn || runtime.lane.isSliced, let current = attempt else { return false }
    let stale: [Fiber] = runtime.stores.mounted.keys.compactMap(Cell.init(bits:))
      .filter { !$0.fiber.flags.contains(.parked) && $0.value[StoreRead.self].isStale() }
      .map(\.fiber)
    guard isTorn || stale.contains(where: { !marks.reasons(of: $0).renders }) else { return false }
    abandonRender()
    beginRender(current.lane, refusing: current.refusal)
    for reader in stale { marks.add(reader, reason: .forced) }
    visitRoot()
    return true
  }
}

extension Surroundings {
  @inline(__always)
  var insideComponent: Surroundings {
    var inner: Surroundings = self
    inner.componentDepth &+= 1
    return inner
  }
}
