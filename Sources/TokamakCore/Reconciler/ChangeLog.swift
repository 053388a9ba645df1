/// All that a render wants done to the committed tree and the renderer.
///
/// A commit applies it. Dropping a render, or the part under a boundary, truncates it.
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
    /// A range of the runtime's hook changes: those of one component. In content that is being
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

  struct Position: BitwiseCopyable {
    var operations: Int = 0
    var edits: Int = 0
    var events: Int = 0
    var placements: Int = 0
    var suspensions: Int = 0
    var warnings: Int = 0
  }

  var operations: Buffer<HostOperation> = Buffer()
  /// Parents before their children.
  var edits: Buffer<Edit> = Buffer()
  var events: Buffer<Event> = Buffer()
  /// Left to right, children before their parents.
  var placements: Buffer<Placement> = Buffer()
  /// Mounted content that suspended, whose marked fibers are to be parked.
  var suspensions: Buffer<Fiber> = Buffer()
  var warnings: [RenderWarning] = []

  var position: Position {
    Position(
      operations: operations.count, edits: edits.count, events: events.count,
      placements: placements.count, suspensions: suspensions.count, warnings: warnings.count)
  }

  /// Forgets entries. The caller has freed, or committed, what they own.
  mutating func truncate(to position: Position) {
    operations.truncate(to: position.operations)
    edits.truncate(to: position.edits)
    events.truncate(to: position.events)
    placements.truncate(to: position.placements)
    suspensions.truncate(to: position.suspensions)
    if warnings.count > position.warnings { warnings.removeSubrange(position.warnings...) }
  }

  /// Adds children to the placements, joining them to their left sibling's if nothing came between.
  @inline(__always)
  mutating func place(_ children: Range<UInt32>, of parent: Fiber, hostParent: HostID) {
    let (start, end): (UInt32, UInt32) = (children.lowerBound, children.upperBound)
    if !placements.isEmpty, placements.top.parent == parent, placements.top.end == start {
      placements.top.end = end
    } else {
      placements.append(Placement(parent: parent, hostParent: hostParent, start: start, end: end))
    }
  }
}
