/// All that a render wants done to the committed tree and the renderer.
///
/// A commit applies it. Dropping a render, or the part under a boundary, rolls it back.
struct ChangeLog: ~Copyable {
  /// A change to a committed fiber's children.
  enum Edit: BitwiseCopyable {
    /// A component's new output, which replaces the one it owns.
    case output(Fiber, NodeView)
    /// The new node of a row that is a component, likewise.
    case row(Fiber, NodeView)
    /// Where the children's nodes are now that the output around them is a new one.
    case repoint(Fiber, NodeView)
    /// A new child list, which differs from the old one in `start..<end` of itself only.
    case relist(Fiber, ChildList, start: UInt32, end: UInt32)

    /// What can stand in its place in a log that will never be applied.
    fileprivate var owningNothing: Edit {
      switch self {
      case .output(let fiber, let nodes), .row(let fiber, let nodes),
        .repoint(let fiber, let nodes):
        .repoint(fiber, nodes)
      case .relist(let fiber, _, _, _): .repoint(fiber, fiber.nodes)
      }
    }
  }

  /// Something that can run users' code, in the order in which that code must run.
  enum Event: BitwiseCopyable {
    /// A range of the journal's hook changes: those of one component.
    case hooks(start: UInt32, end: UInt32, held: HeldEffects)
    case delete(Fiber, hostParent: HostID)
    /// A host whose ref is new or has changed.
    case ref(Fiber)
    case hide(Fiber, hostParent: HostID)
    /// A reveal around it starts the effects that it does not.
    case reveal(Fiber, starting: HeldEffects)
    /// An `Activity` whose hidden content is new, or has work that the render has left.
    case putOff(Fiber)
  }

  /// Children that may have to be inserted or moved.
  struct Placement: BitwiseCopyable {
    let parent: Fiber
    let hostParent: HostID
    let start: UInt32
    var end: UInt32
    /// Whether a hidden `Activity` lies above them.
    let isDormant: Bool
  }

  struct Position: Equatable, BitwiseCopyable {
    var hostCalls: Int = 0
    var edits: Int = 0
    var events: Int = 0
    var placements: Int = 0
    var newFibers: Int = 0
    var suspensions: Int = 0
    var warnings: Int = 0
  }

  /// A render creates and updates hosts. Its commit adds the calls that place them.
  private(set) var hostCalls: Buffer<HostCall> = Buffer()
  /// Parents before their children.
  private(set) var edits: Buffer<Edit> = Buffer()
  private(set) var events: Buffer<Event> = Buffer()
  /// Left to right, children before their parents.
  private(set) var placements: Buffer<Placement> = Buffer()
  /// The tops of the new subtrees, which the log owns. Nil where one has been moved away.
  private(set) var newFibers: Buffer<Fiber?> = Buffer()
  /// Mounted content that suspended, whose marked fibers are to be parked.
  private(set) var suspensions: Buffer<Fiber> = Buffer()
  private(set) var warnings: [RenderWarning] = []

  var position: Position {
    Position(
      hostCalls: hostCalls.count, edits: edits.count, events: events.count,
      placements: placements.count, newFibers: newFibers.count, suspensions: suspensions.count,
      warnings: warnings.count)
  }

  /// Whether the render has found nothing to do.
  var isEmpty: Bool { events.isEmpty && edits.isEmpty }

  func output(loggedAt index: Int) -> NodeView? {
    if index < edits.count, case .output(_, let output) = edits[index] { output } else { nil }
  }

  /// Forgets the later entries, and makes garbage of the outputs and new fibers that they own.
  mutating func rollBack(to position: Position, in tree: FiberStore) {
    // Children first, which is the order that the garbage wants.
    while edits.count > position.edits, let edit = edits.popLast() { Self.discard(edit, in: tree) }
    hostCalls.truncate(to: position.hostCalls)
    events.truncate(to: position.events)
    placements.truncate(to: position.placements)
    newFibers.removeSuffix(from: position.newFibers) { $0.map(tree.garbage.add(subtree:)) }
    suspensions.truncate(to: position.suspensions)
    if warnings.count > position.warnings { warnings.removeSubrange(position.warnings...) }
  }

  /// Empties the log, whose outputs, lists and new fibers a commit has given to the tree.
  mutating func handOver() {
    hostCalls.removeAll()
    edits.removeAll()
    events.removeAll()
    placements.removeAll()
    newFibers.removeAll()
    suspensions.removeAll()
    if !warnings.isEmpty { warnings = [] }
  }

  mutating func releaseSpareMemory() {
    hostCalls.releaseSpareMemory()
    edits.releaseSpareMemory()
    events.releaseSpareMemory()
    placements.releaseSpareMemory()
    newFibers.releaseSpareMemory()
    suspensions.releaseSpareMemory()
    warnings.releaseSpareMemory()
  }

  /// It reads no committed fiber, as a commit may have freed those since.
  private static func discard(_ edit: Edit, in tree: FiberStore) {
    switch edit {
    case .output(_, let output), .row(_, let output):
      tree.garbage.add(output: output)
    case .repoint:
      break
    case .relist(_, let list, _, _):
      list.free(in: tree.arena)
    }
  }

  mutating func setNewFiber(at index: Int, to fiber: Fiber?) { newFibers[index] = fiber }

  /// Moves the entries between two positions of `other`, among which are no suspensions or
  /// warnings, to the end of this.
  ///
  /// - Parameters:
  ///   - changeShift: How far the hook changes that they name have moved in the journal.
  ///   - hostParent: The new host in which their outermost hosts were created, and are to be.
  mutating func take(
    from start: Position, to end: Position, of other: inout ChangeLog, changeShift: UInt32,
    hostParent: (old: HostID, new: HostID)?
  ) {
    let here: Position = position
    hostCalls.take(start.hostCalls..<end.hostCalls, from: &other.hostCalls)
    edits.take(start.edits..<end.edits, from: &other.edits) { $0.owningNothing }
    events.take(start.events..<end.events, from: &other.events)
    placements.take(start.placements..<end.placements, from: &other.placements)
    newFibers.take(start.newFibers..<end.newFibers, from: &other.newFibers) { _ in nil }

    if changeShift != 0 {
      for index in here.events..<events.count {
        guard case .hooks(let first, let last, let held) = events[index] else { continue }
        events[index] = .hooks(
          start: first &+ changeShift, end: last &+ changeShift, held: held)
      }
    }
    guard let (old, new) = hostParent, old != new else { return }
    for index in here.hostCalls..<hostCalls.count {
      guard case .create(let node, let host, old, true) = hostCalls[index] else { continue }
      hostCalls[index] = .create(node, host, parent: new, isInside: true)
    }
  }

  mutating func add(_ call: HostCall) { hostCalls.append(call) }
  mutating func add(_ edit: Edit) { edits.append(edit) }
  mutating func add(_ event: Event) { events.append(event) }
  mutating func add(newFiber: Fiber) { newFibers.append(newFiber) }
  mutating func add(_ warning: RenderWarning) { warnings.append(warning) }

  @inline(__always)
  mutating func add(hookChanges: Range<Int>, holding held: HeldEffects) {
    guard !hookChanges.isEmpty else { return }
    let (start, end): (Int, Int) = (hookChanges.lowerBound, hookChanges.upperBound)
    add(.hooks(start: UInt32(start), end: UInt32(end), held: held))
  }

  /// Keeps mounted content that suspended, with its hosts detached.
  mutating func suspend(_ content: Fiber, hostParent: HostID) {
    suspensions.append(content)
    if !content.placement.contains(.hidden) { add(.hide(content, hostParent: hostParent)) }
  }

  mutating func reveal(_ content: Fiber, starting effects: HeldEffects, in inner: Surroundings) {
    add(.reveal(content, starting: effects))
    if let parent = content.parent { place(0..<1, of: parent, in: inner, mayJoin: false) }
  }

  /// Adds children to the placements, joining them to their left sibling's if nothing came between.
  ///
  /// - Parameter mayJoin: False for a hole, as a typed host may lie before it.
  mutating func place(
    _ children: Range<UInt32>, of parent: Fiber, in surroundings: Surroundings, mayJoin: Bool = true
  ) {
    let (start, end): (UInt32, UInt32) = (children.lowerBound, children.upperBound)
    if mayJoin, !placements.isEmpty, placements.top.parent == parent, placements.top.end == start {
      placements.top.end = end
    } else {
      placements.append(
        Placement(
          parent: parent, hostParent: surroundings.hostParent, start: start, end: end,
          isDormant: surroundings.isDormant))
    }
  }

  #if CHECK_INVARIANTS
    func audit(_ census: inout Census) {
      newFibers.each { if let top = $0 { census.claimSubtree(top) } }
      edits.each { edit in
        switch edit {
        case .output(_, let node), .row(_, let node):
          census.claim(output: node, as: "a logged node")
        case .relist(_, let list, _, _): census.claim(list.block, as: "a logged list")
        case .repoint: break
        }
      }
    }
  #endif
}
