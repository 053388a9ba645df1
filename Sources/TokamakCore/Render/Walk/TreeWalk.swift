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
  /// That of the thread that is walking, which may be another after a pause.
  var comparer: NodeComparer = NodeComparer()

  init(tree: FiberStore, providers: ProviderScope, facts: Shared<FiberIdentities.WalkFacts>) {
    self.facts = facts
    self.tree = tree
    self.providers = providers
  }

  private var hosts: HostDiff { HostDiff(tree: tree) }
  private var markup: MarkupDiff { MarkupDiff(tree: tree) }

  var isDone: Bool { frames.isEmpty }
  /// Those of the child that the last step was at.
  var surroundings: Surroundings { frames.top.surroundings }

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
    ComponentPath((frames.indices.map { frames[$0].node } + (node.map { [$0] } ?? [])).dropFirst())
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
        facts.value.newSubtree = (frame.fiber, frame.node)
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

  /// For a new fiber.
  mutating func mount(
    _ nodes: NodeList, below fiber: Fiber, node: NodeView, in surroundings: Surroundings
  ) {
    tree.makeSlots(for: nodes, in: fiber)
    frames.append(Frame(.mount, fiber: fiber, node: node, nodes: nodes, surroundings: surroundings))
  }

  /// For a committed fiber whose children are to become `new`.
  mutating func diff(
    _ new: NodeList, below fiber: Fiber, node: NodeView, in surroundings: Surroundings,
    marks: borrowing Marks, log: inout ChangeLog
  ) {
    let old: NodeList = fiber.childNodeList
    let shared: Int = min(old.count, new.count)
    var start: Int = 0
    while start < shared, old[start].hasSameIdentity(as: new[start]) { start &+= 1 }

    frames.append(Frame(.update, fiber: fiber, node: node, nodes: new, surroundings: surroundings))
    frames.top.hasMarkedChildren = marks.hasMarkedChildren(fiber)
    guard start < old.count || start < new.count else { return }
    guard !node.hasTypedHosts else { return relistHoles(from: start, log: &log) }
    relist(from: old, to: new, start: start, log: &log)
  }

  /// The same for a list.
  @inline(never)
  private mutating func diffRows(
    below fiber: Fiber, node: NodeView, marks: inout Marks, log: inout ChangeLog
  ) {
    let nodes: NodeList = node.rowList
    let (old, new): (Rows, Rows) = (fiber.childNodes.rows, nodes.base.rows)
    if !new.hasSameItemArray(as: old) { RowGenerations.noteNewArray(of: fiber, marks: &marks) }
    log.add(.repoint(fiber, nodes.base))
    frames.append(
      Frame(.update, fiber: fiber, node: node, nodes: nodes, surroundings: surroundings))
    frames.top.hasMarkedChildren = marks.hasMarkedChildren(fiber)
    frames.top.layout = new.mayKeepRows(of: old) ? .rows : .changedRows
    let start: Int = new.ids.column.equalRun(
      from: 0, as: old.ids.column, from: 0, limit: min(old.count, new.count))
    guard start < old.count || start < new.count else { return }
    relist(from: RowKeys(fiber.childNodes), to: RowKeys(nodes.base), start: start, log: &log)
  }

  /// For a committed fiber whose children's nodes are as they were: it visits the marked ones only,
  /// in sibling order.
  mutating func follow(
    _ marks: borrowing Marks, below fiber: Fiber, node: NodeView, in surroundings: Surroundings
  ) {
    let start: Int = markedChildren.count
    marks.forEachMarkedChild(of: fiber) { markedChildren.append($0) }
    markedChildren.sort(from: start) { $0.index }
    frames.append(
      Frame(
        .follow, fiber: fiber, node: node, nodes: fiber.childNodeList, surroundings: surroundings))
    frames.top.cursor = UInt32(start)
    frames.top.changed.start = UInt32(start)
    frames.top.end = UInt32(markedChildren.count)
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
        position &- 1..<position, of: frames.top.fiber, hostParent: surroundings.hostParent,
        mayJoin: frames.top.layout != .holes)
    }
    guard position < frames.top.end else { return finishFrame(log: &log) }
    frames.top.cursor = position &+ 1

    let index: Int = Int(position)
    if frames.top.layout != .nodes {
      guard frames.top.layout == .holes else { return visitRow(at: index, log: &log) }
      enterHole(mode == .follow ? markedChildren[index].index : index, log: &log)
    }
    if mode == .follow {
      let child: Fiber = markedChildren[index]
      return visitUnchanged(child, node: frames.top.nodes[child.index], marks: marks)
    }
    let node: NodeView = frames.top.nodes[index]
    guard let child = frames.top.slots[index] else { return mount(node, at: index, log: &log) }
    let old: NodeView = frames.top.fiber.childNodes[mode == .update ? index : child.index]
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
    let (fiber, node): (Fiber, NodeView) = (frames.top.fiber, frames.top.node)
    if frames.top.mode == .mount {
      markup.createHosts(beforeHole: index, of: fiber, node: node, log: &log)
    } else if frames.top.mode == .relist {
      markup.deleteUnmatched(beforeHole: index, of: frames.top, log: &log)
    }
    frames.top.surroundings.hostParent = markup.parent(ofHole: index, of: fiber, node: node)
  }

  @inline(__always)
  private mutating func visitRow(at index: Int, log: inout ChangeLog) -> Stop {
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
      || !node.rows.hasRow(at: index, of: frames.top.fiber.childNodes.rows, at: child.index)
    if isChanged { RowGenerations.noteBuild(of: child) }
    return .revisit(child, node, isChanged: isChanged)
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
      facts.value.newSubtree = (fiber, node)
    }
    if kind.renders { return .mount(fiber, node) }

    var inner: Surroundings = surroundings
    if kind == .host {
      if hosts.mount(fiber, node: node, in: inner, log: &log) { return .none }
      inner.hostParent = fiber.host
      inner.hostParentIsNew = true
    }
    guard node.nesting > 0 else { return .none }
    let children: NodeList = kind == .list ? node.rowList : node.children
    mount(children, below: fiber, node: node, in: inner)
    if node.hasSubtype { enter(fiber, node: node) }
    if kind == .list {
      checkKeys(of: RowKeys(children.base), log: &log)
    } else if node.hasKeyedChildren {
      if node.hasTypedHosts { checkHoles(log: &log) } else { checkKeys(of: children, log: &log) }
    }
    return .none
  }

  /// For a node that does not render.
  private mutating func update(
    _ fiber: Fiber, from old: NodeView, to node: NodeView, marks: inout Marks, log: inout ChangeLog
  ) -> Stop {
    let kind: AnyNode.Kind = node.kind
    if kind == .host {
      hosts.update(fiber, from: old, to: node, log: &log)
    } else if kind == .provider, !old.hasSameOwnContent(as: node) {
      marks.addReaders(of: fiber, nowGiving: node)
    }
    guard old.nesting | node.nesting > 0, node.hasHoles || !node.hasMarkup else { return .none }
    if let packed = fiber.packedHosts {
      if hosts.fits(packed, from: old, to: node) {
        hosts.update(packed, from: old, to: node, log: &log)
        return .none
      }
      tree.unpack(below: fiber, node: old)
      marks.noteUnpacked(fiber)
    }

    let children: NodeList = node.children
    // The very same array, passed through by the component above.
    if children.base == fiber.childNodes, children.count == fiber.childCount || kind == .list {
      return visitUnchanged(fiber, node: node, marks: marks)
    }
    guard kind != .list else {
      diffRows(below: fiber, node: node, marks: &marks, log: &log)
      return .none
    }
    log.add(.repoint(fiber, children.base))
    diff(
      children, below: fiber, node: node, in: surroundings.inside(fiber), marks: marks, log: &log)
    if node.hasSubtype { enter(fiber, node: node) }
    return .none
  }

  /// Visits a fiber whose children's nodes are as they were, for the sake of its marks.
  private mutating func visitUnchanged(
    _ fiber: Fiber, node: NodeView, marks: borrowing Marks
  ) -> Stop {
    if node.kind.renders { return .revisit(fiber, node, isChanged: false) }
    if marks.hasMarkedChildren(fiber), !marks.reasons(of: fiber).contains(.suspended) {
      follow(marks, below: fiber, node: node, in: surroundings.inside(fiber))
      if node.hasSubtype { enter(fiber, node: node) }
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
      log.place(first..<end, of: frames.top.fiber, hostParent: surroundings.hostParent)
    }
  }

  /// For the top frame, which is that of a provider, a list or a host with markup.
  private mutating func enter(_ fiber: Fiber, node: NodeView) {
    if node.kind == .provider {
      providers.enter(node, fiber: fiber)
      add(.leaveProvider)
    } else if node.kind == .list {
      frames.top.layout = .rows
    } else if node.hasTypedHosts {
      frames.top.layout = .holes
      if frames.top.mode == .mount { add(.createLastHosts) }
    }
  }

  // MARK: New lists of children

  /// Gives the top frame one. The first `start` children are as they were.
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
    let hostParent: HostID = surroundings.hostParent
    matcher.forEachUnmatched { log.add(.delete($0, hostParent: hostParent)) }
    use(slots, changed: start..<end, log: &log)
  }

  @inline(never)
  private mutating func relistHoles(from start: Int, log: inout ChangeLog) {
    let (fiber, node): (Fiber, NodeView) = (frames.top.fiber, frames.top.node)
    let slots: ChildList = ChildList(count: fiber.childCount, in: tree.arena)
    use(
      slots, changed: start..<markup.match(childrenOf: fiber, to: node, filling: slots), log: &log)
    if node.hasKeyedChildren { checkHoles(log: &log) }
  }

  private mutating func use(_ slots: ChildList, changed: Range<Int>, log: inout ChangeLog) {
    let (start, end): (UInt32, UInt32) = (UInt32(changed.lowerBound), UInt32(changed.upperBound))
    log.add(.relist(frames.top.fiber, slots, start: start, end: end))
    frames.top.mode = .relist
    frames.top.slots = slots
    frames.top.changed = (start, end)
  }

  /// `keys` are those of the top frame's children.
  private mutating func checkKeys(of keys: some SiblingKeys, log: inout ChangeLog) {
    guard keys.count > 1, let index = matcher.firstDuplicate(in: keys) else { return }
    noteDuplicate(keys.duplicateWarning(at: index, path: path(to: nil)), log: &log)
  }

  private func checkHoles(log: inout ChangeLog) {
    guard let index = markup.firstDuplicate(inHolesOf: frames.top.node) else { return }
    noteDuplicate(
      frames.top.node.children.duplicateWarning(at: index, path: path(to: nil)), log: &log)
  }

  private func noteDuplicate(_ warning: RenderWarning, log: inout ChangeLog) {
    facts.value.hasMetDuplicateKeys = true
    log.add(warning)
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
      markup.createHosts(beforeHole: Int(frame.end), of: frame.fiber, node: frame.node, log: &log)
    }
    if frame.duties.contains(.leaveProvider) { providers.leave(toDepth: providers.depth - 1) }
    if frame.duties.contains(.reveal), let content = frame.fiber.content {
      let isInner: Bool = frames.count > 1 && frames[frames.count - 2].surroundings.isRevealing
      log.reveal(content, isOutermost: !isInner, hostParent: frame.surroundings.hostParent)
    }
    if frame.duties.contains(.logHooks) {
      let (start, end): (UInt32, UInt32) = frame.hookChanges
      log.add(.hooks(start: start, end: end, isRevealing: frame.surroundings.isRevealing))
    }
  }
}
