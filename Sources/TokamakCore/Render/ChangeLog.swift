/// All that a render wants done to the committed tree and the renderer.
///
/// A commit applies it. Dropping a render, or the part under a boundary, rolls it back.
struct ChangeLog: ~Copyable {
  /// A change to a committed fiber's children.
  enum Edit: BitwiseCopyable {
    /// A component's new output, which replaces the one it owns.
    case output(Fiber, NodeView)
    /// Where the children's nodes are now that the output around them is a new one.
    case repoint(Fiber, NodeView)
    /// A new child list, which differs from the old one in `start..<end` of itself only.
    case relist(Fiber, ChildList, start: UInt32, end: UInt32)
  }

  /// Something that can run users' code, in the order in which that code must run.
  enum Event: BitwiseCopyable {
    /// A range of the journal's hook changes: those of one component. In content that is being
    /// revealed, the reveal runs the layout effects.
    case hooks(start: UInt32, end: UInt32, isRevealing: Bool)
    case delete(Fiber, hostParent: HostID)
    /// A host whose ref is new or has changed.
    case ref(Fiber)
    case hide(Fiber, hostParent: HostID)
    case reveal(Fiber, isOutermost: Bool)
  }

  /// Children that may have to be inserted or moved.
  struct Placement: BitwiseCopyable {
    let parent: Fiber
    let hostParent: HostID
    let start: UInt32
    var end: UInt32
  }

  struct Position: Equatable, BitwiseCopyable {
    var hostCalls: Int = 0
    var edits: Int = 0
    var events: Int = 0
    var placements: Int = 0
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
  /// Mounted content that suspended, whose marked fibers are to be parked.
  private(set) var suspensions: Buffer<Fiber> = Buffer()
  private(set) var warnings: [RenderWarning] = []

  var position: Position {
    Position(
      hostCalls: hostCalls.count, edits: edits.count, events: events.count,
      placements: placements.count, suspensions: suspensions.count, warnings: warnings.count)
  }

  /// Forgets the later entries, and makes garbage of the outputs and new fibers that they own.
  mutating func rollBack(to position: Position, in tree: FiberStore) {
    edits.removeSuffix(from: position.edits) { Self.discard($0, in: tree) }
    hostCalls.truncate(to: position.hostCalls)
    events.truncate(to: position.events)
    placements.truncate(to: position.placements)
    suspensions.truncate(to: position.suspensions)
    if warnings.count > position.warnings { warnings.removeSubrange(position.warnings...) }
  }

  /// Ends the log's claim on outputs, lists and new fibers, which a commit has given to the tree.
  mutating func handOver() { edits.removeAll() }

  private static func discard(_ edit: Edit, in tree: FiberStore) {
    switch edit {
    case .output(_, let output):
      tree.garbage.add(output: output)
    case .repoint:
      break
    case .relist(_, let list, let start, let end):
      // Until the commit, only new children are unplaced.
      for index in Int(start)..<Int(end) {
        guard let child = list[index], child.placement.contains(.unplaced) else { continue }
        tree.garbage.add(subtree: child)
      }
      list.free(in: tree.arena)
    }
  }

  mutating func add(_ call: HostCall) { hostCalls.append(call) }
  mutating func add(_ edit: Edit) { edits.append(edit) }
  mutating func add(_ event: Event) { events.append(event) }
  mutating func add(_ warning: RenderWarning) { warnings.append(warning) }

  @inline(__always)
  mutating func add(hookChanges: Range<Int>, isRevealing: Bool) {
    guard !hookChanges.isEmpty else { return }
    let (start, end): (Int, Int) = (hookChanges.lowerBound, hookChanges.upperBound)
    add(.hooks(start: UInt32(start), end: UInt32(end), isRevealing: isRevealing))
  }

  /// Keeps mounted content that suspended, with its hosts detached.
  mutating func suspend(_ content: Fiber, hostParent: HostID) {
    suspensions.append(content)
    if !content.placement.contains(.hidden) { add(.hide(content, hostParent: hostParent)) }
  }

  mutating func reveal(_ content: Fiber, isOutermost: Bool, hostParent: HostID) {
    add(.reveal(content, isOutermost: isOutermost))
    guard let parent = content.parent else { return }
    placements.append(Placement(parent: parent, hostParent: hostParent, start: 0, end: 1))
  }

  /// Adds children to the placements, joining them to their left sibling's if nothing came between.
  mutating func place(_ children: Range<UInt32>, of parent: Fiber, hostParent: HostID) {
    let (start, end): (UInt32, UInt32) = (children.lowerBound, children.upperBound)
    if !placements.isEmpty, placements.top.parent == parent, placements.top.end == start {
      placements.top.end = end
    } else {
      placements.append(Placement(parent: parent, hostParent: hostParent, start: start, end: end))
    }
  }
}
