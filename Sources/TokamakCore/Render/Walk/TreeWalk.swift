/// Goes through a tree one fiber at a time, and diffs every node that does not render.
///
/// It keeps its position in a stack of frames, so it can stop after any fiber. At a component it
/// hands back to its caller, which renders that and starts a frame for the output.
struct TreeWalk: ~Copyable {
  /// What a step leaves to the caller.
  enum Stop {
    case none
    /// A component whose fiber is new.
    case mount(Fiber, NodeView)
    case revisit(Fiber, NodeView, isChanged: Bool)
    /// The end of a frame that has duties for the caller.
    case left(Frame.Duties)
  }

  struct Position: Equatable, BitwiseCopyable {
    var frames: Int = 0
    var markedChildren: Int = 0
    var providers: Int = 0
  }

  private let tree: FiberStore
  private let providers: ProviderScope
  private let facts: Shared<FiberIdentities.WalkFacts>
  private var frames: Buffer<Frame> = Buffer()
  /// A stack of runs: for each frame that follows marks, the children that it visits.
  private var markedChildren: Buffer<Fiber> = Buffer()
  private var matcher: KeyMatcher = KeyMatcher()
  /// The comparer of the thread that is walking, which may be another thread after a pause.
  var comparer: NodeComparer = NodeComparer()

  init(tree: FiberStore, providers: ProviderScope, facts: Shared<FiberIdentities.WalkFacts>) {
    self.facts = facts
    self.tree = tree
    self.providers = providers
  }

  private var hosts: HostDiff { HostDiff(tree: tree) }

  var isDone: Bool { frames.isEmpty }
  /// The surroundings of the child that the last step visited.
  var surroundings: Surroundings { frames.isEmpty ? Surroundings() : frames.top.surroundings }

  subscript(frame index: Int) -> Frame { frames[index] }

  var position: Position {
    Position(frames: frames.count, markedChildren: markedChildren.count, providers: providers.depth)
  }

  mutating func rollBack(to position: Position) {
    frames.truncate(to: position.frames)
    markedChildren.truncate(to: position.markedChildren)
    providers.leave(toDepth: position.providers)
  }

  mutating func releaseSpareMemory() {
    frames.releaseSpareMemory()
    markedChildren.releaseSpareMemory()
    matcher.releaseSpareMemory()
    providers.releaseSpareMemory()
  }

  /// The path through the frames, and on to `node` if it has none. The root is left out.
  func path(to node: NodeView?) -> ComponentPath {
    let around: [NodeView] = frames.indices.dropFirst().flatMap { index in
      let frame: Frame = frames[index]
      return frame.fiber.kind.renders && frame.fiber.hasHost
        ? [frame.node, frame.host] : [frame.node]
    }
    return ComponentPath(around + (frames.isEmpty ? [] : node.map { [$0] } ?? []))
  }

  // MARK: Setting aside and resuming

  /// Hands over the frames that the walk is in, and leaves it done.
  mutating func pause() -> PausedWalk {
    var paused: PausedWalk = PausedWalk()
    swap(&paused.frames, &frames)
    swap(&paused.markedChildren, &markedChildren)
    providers.leave(toDepth: 0)
    return paused
  }

  /// Goes on inside the frames that `paused` has from `start` on.
  ///
  /// - Parameter adjust: Gets each frame before it is entered.
  mutating func resume(
    _ paused: borrowing PausedWalk, from start: Position, adjust: (inout Frame) -> Void
  ) {
    let shift: UInt32 = UInt32(truncatingIfNeeded: markedChildren.count - start.markedChildren)
    markedChildren.append(
      start.markedChildren..<paused.markedChildren.count, of: paused.markedChildren)
    for index in start.frames..<paused.frames.count {
      var frame: Frame = paused.frames[index]
      if frame.mode == .follow {
        frame.cursor &+= shift
        frame.end &+= shift
        frame.changed.start &+= shift
      }
      adjust(&frame)
      if frame.mode == .mount, frames.top.mode != .mount {
        facts.value.newSubtree = (frame.fiber, frames.top.nodes)
      }
      frames.append(frame)
      if frame.duties.contains(.leaveProvider) { providers.enter(frame.node, fiber: frame.fiber) }
    }
  }

  /// Puts a new fiber that is already built in place of the one that the last step made.
  func adopt(_ fiber: Fiber, for placeholder: Fiber, log: inout ChangeLog) {
    tree.replace(placeholder, with: fiber, in: frames.top.slots)
    guard frames.top.mode != .mount else { return }
    log.setNewFiber(at: log.newFibers.count - 1, to: fiber)
    facts.value.newSubtree?.top = fiber
  }

  // MARK: Starting a frame

  /// For a new fiber that has no host.
  mutating func mount(
    _ nodes: NodeList, below fiber: Fiber, node: NodeView, in surroundings: Surroundings
  ) {
    tree.makeSlots(for: nodes, in: fiber)
    frames.append(Frame(.mount, fiber: fiber, node: node, nodes: nodes, surroundings: surroundings))
  }

  /// Gives a new fiber its host. The walk is at that fiber, as for `update`.
  ///
  /// - Returns: Whether that needed a frame.
  @inline(__always)
  mutating func mount(host: NodeView, in fiber: Fiber, node: NodeView, log: inout ChangeLog) -> Bool
  {
    guard host.nesting == 0 else { return mount(parent: host, in: fiber, node: node, log: &log) }
    return hosts.mount(fiber, node: host, in: frames.top.surroundings, log: &log)
  }

  /// The same for a host with children. It is out of line, to keep the code for a leaf short.
  @inline(never)
  private mutating func mount(
    parent host: NodeView, in fiber: Fiber, node: NodeView, log: inout ChangeLog
  ) -> Bool {
    guard hosts.mount(fiber, node: host, in: frames.top.surroundings, log: &log) else {
      return false
    }
    var inner: Surroundings = frames.top.surroundings.inside(fiber)
    inner.hostParentIsNew = true
    let nodes: NodeList = host.children
    tree.makeSlots(for: nodes, in: fiber)
    frames.append(
      Frame(.mount, fiber: fiber, node: node, host: host, nodes: nodes, surroundings: inner))
    if frames.top.layout == .holes { add(.createLastHosts) }
    if _slowPath(host.hasKeyedChildren) { checkKeys(of: nodes, log: &log) }
    return true
  }

  /// Updates the host of a committed fiber from `old`, which has the same identity.
  ///
  /// - Returns: Whether that needed a frame.
  @inline(__always)
  mutating func update(
    host: NodeView, from old: NodeView, in fiber: Fiber, node: NodeView, marks: inout Marks,
    log: inout ChangeLog
  ) -> Bool {
    hosts.updateOwn(fiber, from: old, to: host, log: &log)
    return old.nesting | host.nesting > 0
      && update(below: host, from: old, in: fiber, node: node, marks: &marks, log: &log)
  }

  @inline(never)
  private mutating func update(
    below host: NodeView, from old: NodeView, in fiber: Fiber, node: NodeView, marks: inout Marks,
    log: inout ChangeLog
  ) -> Bool {
    guard hosts.updateOthers(fiber, from: old, to: host, marks: &marks, log: &log) else {
      return false
    }
    if fiber.kind == .host { log.add(.repoint(fiber, host)) }
    let (before, nodes): (NodeList, NodeList) = (old.children, host.children)
    // The very same children, passed through by the component above.
    if _slowPath(before.base == nodes.base), before.count == nodes.count {
      return followIfMarked(marks, below: fiber, node: node)
    }
    frames.append(
      Frame(
        .update, fiber: fiber, node: node, host: host, nodes: nodes,
        surroundings: surroundings.inside(fiber)))
    diff(from: before, to: nodes, marks: marks, log: &log)
    return true
  }

  /// For a committed fiber with no host, whose children are to become `nodes`.
  mutating func diff(
    _ nodes: NodeList, below fiber: Fiber, node: NodeView, in surroundings: Surroundings,
    marks: borrowing Marks, log: inout ChangeLog
  ) {
    frames.append(
      Frame(.update, fiber: fiber, node: node, nodes: nodes, surroundings: surroundings))
    diff(from: fiber.childNodes, to: nodes, marks: marks, log: &log)
  }

  /// For the frame that has just been started.
  @inline(__always)
  private mutating func diff(
    from old: NodeList, to new: NodeList, marks: borrowing Marks, log: inout ChangeLog
  ) {
    frames.top.oldNodes = old.base
    frames.top.hasMarkedChildren = marks.hasMarkedChildren(frames.top.fiber)
    if new.holes == nil {
      match(NodeKeys(old), with: NodeKeys(new), log: &log)
    } else if frames.top.host.markup.shape.value.openHoles.count > 0 {
      match(HoleKeys(nodes: old), with: HoleKeys(nodes: new), log: &log)
    }
  }

  private mutating func match<Nodes: SiblingNodes>(
    _ old: Nodes, with new: Nodes, log: inout ChangeLog
  ) {
    let shared: Int = min(old.count, new.count)
    var start: Int = 0
    while start < shared, old[start].hasSameIdentity(as: new[start]) { start &+= 1 }
    if start < old.count || start < new.count {
      relist(from: old, to: new, start: start, log: &log)
    }
  }

  /// The same as `diff`, for a list.
  @inline(never)
  private mutating func diffRows(
    below fiber: Fiber, node: NodeView, marks: inout Marks, log: inout ChangeLog
  ) {
    let nodes: NodeList = node.rowList
    let (old, new): (Rows, Rows) = (fiber.nodes.rows, nodes.base.rows)
    if !new.hasSameItemArray(as: old) { RowGenerations.noteNewArray(of: fiber, marks: &marks) }
    log.add(.repoint(fiber, nodes.base))
    frames.append(
      Frame(.update, fiber: fiber, node: node, nodes: nodes, surroundings: surroundings))
    frames.top.oldNodes = fiber.nodes
    frames.top.hasMarkedChildren = marks.hasMarkedChildren(fiber)
    frames.top.layout = new.mayKeepRows(of: old) ? .rows : .changedRows
    let start: Int = new.ids.column.equalRun(
      from: 0, as: old.ids.column, from: 0, limit: min(old.count, new.count))
    guard start < old.count || start < new.count else { return }
    if new.ids.areIntegers {
      relist(
        from: IntegerRowKeys(fiber.nodes), to: IntegerRowKeys(nodes.base), start: start, log: &log)
    } else {
      relist(from: RowKeys(fiber.nodes), to: RowKeys(nodes.base), start: start, log: &log)
    }
  }

  /// For a committed fiber whose children's nodes are as they were: it visits the marked ones only,
  /// in sibling order.
  @inline(never)
  mutating func follow(
    _ marks: borrowing Marks, below fiber: Fiber, node: NodeView
  ) {
    let start: Int = markedChildren.count
    marks.forEachMarkedChild(of: fiber) { markedChildren.append($0) }
    markedChildren.sort(from: start) { $0.index }
    frames.append(
      Frame(
        .follow, fiber: fiber, node: node, host: fiber.nodes, nodes: fiber.childNodes,
        surroundings: surroundings.inside(fiber)))
    frames.top.cursor = UInt32(start)
    frames.top.changed.start = UInt32(start)
    frames.top.end = UInt32(markedChildren.count)
  }

  /// - Returns: Whether it has started a frame.
  @discardableResult
  mutating func followIfMarked(
    _ marks: borrowing Marks, below fiber: Fiber, node: NodeView
  ) -> Bool {
    guard marks.hasMarkedChildren(fiber), !marks.reasons(of: fiber).contains(.suspended) else {
      return false
    }
    follow(marks, below: fiber, node: node)
    return true
  }

  mutating func add(_ duty: Frame.Duties) { frames.top.duties.insert(duty) }

  /// A component's hook changes are logged when its frame ends, which puts children first.
  @inline(__always)
  mutating func logAtEndOfFrame(hookChanges: Range<Int>) {
    guard !hookChanges.isEmpty else { return }
    frames.top.hookChanges = (UInt32(hookChanges.lowerBound), UInt32(hookChanges.upperBound))
    add(.logHooks)
  }

  // MARK: Steps

  /// Visits the next child of the top frame, or finishes that frame.
  @inline(__always)
  mutating func step(marks: inout Marks, log: inout ChangeLog) -> Stop {
    let position: UInt32 = frames.top.cursor
    let mode: Frame.Mode = frames.top.mode
    if mode == .relist, position > frames.top.changed.start, position <= frames.top.changed.end {
      log.place(
        position &- 1..<position, of: frames.top.fiber, in: frames.top.surroundings,
        mayJoin: frames.top.layout != .holes)
    }
    guard position < frames.top.end else { return finishFrame(log: &log) }
    frames.top.cursor = position &+ 1

    let index: Int = Int(position)
    if frames.top.layout != .nodes {
      guard frames.top.layout == .holes else { return visitRow(at: index, marks: marks, log: &log) }
      enterHole(mode == .follow ? markedChildren[index].index : index, log: &log)
    }
    if mode == .follow {
      let child: Fiber = markedChildren[index]
      return visitUnchanged(child, node: frames.top.childNodes[child.index], marks: marks)
    }
    let node: NodeView = frames.top.childNodes[index]
    guard let child = frames.top.slots[index] else { return mount(node, at: index, log: &log) }
    let old: NodeView = frames.top.oldChildNodes[mode == .update ? index : child.index]
    guard node.kind.renders else {
      return update(child, from: old, to: node, marks: &marks, log: &log)
    }
    var budget: Int = Limits.skipTestNodes
    let isChanged: Bool = !comparer.skipTest { old.hasSameContent(as: node, budget: &budget) }
    if isChanged || frames.top.hasMarkedChildren {
      return .revisit(child, node, isChanged: isChanged)
    }
    // Between two holes of a new list there is more to do.
    guard mode == .update || frames.top.layout == .nodes else { return .none }
    skip(to: comparer.skipTest { frames.top.endOfEqualComponents() }, log: &log)
    return .none
  }

  @inline(never)
  private mutating func enterHole(_ index: Int, log: inout ChangeLog) {
    if frames.top.mode == .mount {
      hosts.createHosts(beforeHole: index, of: frames.top, log: &log)
    } else if frames.top.mode == .relist {
      hosts.deleteUnmatched(beforeHole: index, of: frames.top, log: &log)
    }
    frames.top.surroundings.hostParent =
      frames.top.fiber.hostList![frames.top.parent(ofHole: index)]
  }

  @inline(__always)
  private mutating func visitRow(at index: Int, marks: borrowing Marks, log: inout ChangeLog)
    -> Stop
  {
    let node: NodeView = frames.top.nodes
    if frames.top.mode == .follow {
      frames.top.surroundings.row = UInt32(markedChildren[index].index)
      return .revisit(markedChildren[index], node, isChanged: false)
    }
    frames.top.surroundings.row = UInt32(truncatingIfNeeded: index)
    guard let child = frames.top.slots[index] else {
      let stop: Stop = mount(node, at: index, log: &log)
      if frames.top.mode != .mount, frames.top.fiber.childCount > 0 {
        RowGenerations.noteBuild(of: frames.top.slots[index]!)
      }
      return stop
    }
    guard frames.top.layout == .rows else { return .revisit(child, node, isChanged: true) }
    let end: Int = frames.top.endOfUnchangedRows(from: index)
    guard end == index else {
      skip(to: end, log: &log)
      return .none
    }
    let isChanged: Bool =
      child.mark == .none
      || !node.rows.hasRow(at: index, of: frames.top.oldNodes.rows, at: child.index)
    if isChanged { RowGenerations.noteBuild(of: child) }
    return .revisit(
      child, node, isChanged: isChanged || marks.reasons(of: child).contains(.outdated))
  }

  @inline(__always)
  private mutating func mount(_ node: NodeView, at index: Int, log: inout ChangeLog) -> Stop {
    let kind: AnyNode.Kind = node.kind
    guard kind != .null else { return .none }
    let fiber: Fiber = tree.makeChild(
      for: node, of: frames.top.fiber, in: frames.top.slots, at: index,
      placement: frames.top.mode == .mount ? [] : .unplaced)
    if frames.top.mode != .mount {
      log.add(newFiber: fiber)
      facts.value.newSubtree = (fiber, frames.top.nodes)
    }
    if kind.renders { return .mount(fiber, node) }
    mountChildren(of: fiber, node: node, log: &log)
    return .none
  }

  /// For a node that does not render.
  @inline(never)
  private mutating func mountChildren(of fiber: Fiber, node: NodeView, log: inout ChangeLog) {
    if node.kind == .host {
      _ = mount(host: node, in: fiber, node: node, log: &log)
    } else if node.kind == .list {
      mount(node.rowList, below: fiber, node: node, in: surroundings)
      enter(fiber, node: node)
      let rows: NodeView = node.childArray.base
      guard rows.rows.ids.areIntegers else { return checkKeys(of: RowKeys(rows), log: &log) }
      checkKeys(of: IntegerRowKeys(rows), log: &log)
    } else if node.nesting > 0 {
      mount(node.childArray, below: fiber, node: node, in: surroundings)
      enter(fiber, node: node)
      if node.hasKeyedChildren { checkKeys(of: node.childArray, log: &log) }
    }
  }

  /// For a node that does not render.
  @inline(never)
  private mutating func update(
    _ fiber: Fiber, from old: NodeView, to node: NodeView, marks: inout Marks, log: inout ChangeLog
  ) -> Stop {
    let kind: AnyNode.Kind = node.kind
    guard kind != .host else {
      _ = update(
        host: node, from: old, in: fiber, node: node, marks: &marks, log: &log)
      return .none
    }
    if kind == .provider, !old.hasSameOwnContent(as: node) {
      marks.addReaders(of: fiber, nowGiving: node)
    }
    guard old.nesting | node.nesting > 0 else { return .none }

    let children: NodeList = node.childArray
    // The very same array, passed through by the component above.
    if children.base == fiber.nodes, children.count == fiber.childCount || kind == .list {
      return visitUnchanged(fiber, node: node, marks: marks)
    }
    if kind == .list {
      diffRows(below: fiber, node: node, marks: &marks, log: &log)
    } else {
      log.add(.repoint(fiber, children.base))
      diff(children, below: fiber, node: node, in: surroundings, marks: marks, log: &log)
      enter(fiber, node: node)
    }
    return .none
  }

  /// Visits a fiber whose children's nodes are as they were, for the sake of its marks.
  private mutating func visitUnchanged(
    _ fiber: Fiber, node: NodeView, marks: borrowing Marks
  ) -> Stop {
    if node.kind.renders { return .revisit(fiber, node, isChanged: false) }
    if followIfMarked(marks, below: fiber, node: node) {
      enter(fiber, node: node)
    }
    return .none
  }

  /// Moves the cursor on, past children that stay as they are.
  private mutating func skip(to index: Int, log: inout ChangeLog) {
    let first: UInt32 = max(frames.top.cursor &- 1, frames.top.changed.start)
    frames.top.cursor = UInt32(truncatingIfNeeded: index)
    // `step` places the child before the cursor, so the last one is left to it.
    let end: UInt32 = min(frames.top.cursor &- 1, frames.top.changed.end)
    if first < end {
      log.place(first..<end, of: frames.top.fiber, in: surroundings)
    }
  }

  /// For the top frame, if it is that of a provider or a list.
  private mutating func enter(_ fiber: Fiber, node: NodeView) {
    if node.kind == .provider {
      providers.enter(node, fiber: fiber)
      add(.leaveProvider)
    } else if node.kind == .list {
      frames.top.layout = .rows
    }
  }

  // MARK: New lists of children

  /// Gives the top frame a new list of children. The first `start` children are as they were.
  @inline(never)
  private mutating func relist<Keys: SiblingKeys>(
    from old: Keys, to new: Keys, start: Int, log: inout ChangeLog
  ) {
    let slots: ChildList = ChildList(count: new.count, in: tree.arena)
    let hadMetDuplicates: Bool = facts.value.hasMetDuplicateKeys
    var (end, hasNewKeys): (Int, Bool) = matcher.match(
      frames.top.fiber.children, showing: old, to: new, filling: slots, from: start,
      mayHaveDuplicates: hadMetDuplicates)
    if hasNewKeys { checkKeys(of: new, log: &log) }
    if _slowPath(facts.value.hasMetDuplicateKeys != hadMetDuplicates) {
      for index in start..<new.count { slots[index] = nil }
      (end, hasNewKeys) = matcher.match(
        frames.top.fiber.children, showing: old, to: new, filling: slots, from: start,
        mayHaveDuplicates: true)
    }
    // Among typed hosts, each is deleted when the walk comes to its parent.
    if frames.top.layout != .holes {
      let hostParent: HostID = surroundings.hostParent
      matcher.forEachUnmatched { log.add(.delete($0, hostParent: hostParent)) }
    }
    log.add(.relist(frames.top.fiber, slots, start: UInt32(start), end: UInt32(end)))
    frames.top.mode = .relist
    frames.top.slots = slots
    frames.top.changed = (UInt32(start), UInt32(end))
  }

  @inline(never)
  private mutating func checkKeys(of nodes: NodeList, log: inout ChangeLog) {
    guard nodes.holes == nil else { return checkKeys(of: HoleKeys(nodes: nodes), log: &log) }
    checkKeys(of: NodeKeys(nodes), log: &log)
  }

  /// `keys` are those of the top frame's children.
  private mutating func checkKeys(of keys: some SiblingKeys, log: inout ChangeLog) {
    guard keys.count > 1, let index = matcher.firstDuplicate(in: keys) else { return }
    facts.value.hasMetDuplicateKeys = true
    log.add(keys.duplicateWarning(at: index, path: path(to: nil)))
  }

  // MARK: Ending a frame

  @inline(__always)
  private mutating func finishFrame(log: inout ChangeLog) -> Stop {
    if frames.top.mode == .follow { markedChildren.truncate(to: Int(frames.top.changed.start)) }
    let duties: Frame.Duties = frames.top.duties
    if _slowPath(!duties.isEmpty) { performDuties(log: &log) }
    frames.truncate(to: frames.count &- 1)
    return duties.isEmpty ? .none : .left(duties)
  }

  @inline(never)
  private func performDuties(log: inout ChangeLog) {
    let frame: Frame = frames.top
    if frame.duties.contains(.createLastHosts) {
      hosts.createHosts(beforeHole: Int(frame.end), of: frame, log: &log)
    }
    if frame.duties.contains(.leaveProvider) { providers.leave(toDepth: providers.depth - 1) }
    if frame.duties.contains(.reveal), let content = frame.fiber.content {
      let outer: HeldEffects = frames[frames.count - 2].surroundings.heldEffects
      log.reveal(
        content, starting: frame.surroundings.heldEffects.subtracting(outer), in: frame.surroundings
      )
    }
    if frame.duties.contains(.logHooks) {
      let (start, end): (UInt32, UInt32) = frame.hookChanges
      log.add(.hooks(start: start, end: end, held: frame.surroundings.heldEffects))
    }
  }
}
