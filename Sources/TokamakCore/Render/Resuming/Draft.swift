/// What a sliced render did for one component and all below it.
///
/// A render goes depth first, so that is one range of each list in its log and its journal.
struct Draft: BitwiseCopyable {
  /// A place in each of those lists. Differences wrap around.
  struct Extent: BitwiseCopyable {
    private var counts: SIMD8<UInt32>

    init(_ log: ChangeLog.Position, _ journal: HookJournal.Checkpoint) {
      counts = SIMD8(
        truncatingIfNeeded: SIMD8<Int>(
          log.hostCalls, log.edits, log.events, log.placements, log.newFibers, journal.changes,
          journal.newCells, journal.dependencies))
    }

    private init(counts: SIMD8<UInt32>) { self.counts = counts }

    var log: ChangeLog.Position {
      ChangeLog.Position(
        hostCalls: Int(counts[0]), edits: Int(counts[1]), events: Int(counts[2]),
        placements: Int(counts[3]), newFibers: Int(counts[4]))
    }

    var journal: HookJournal.Checkpoint {
      HookJournal.Checkpoint(
        changes: Int(counts[5]), newCells: Int(counts[6]), dependencies: Int(counts[7]))
    }

    var changes: UInt32 { counts[5] }
    var isZero: Bool { counts == .zero }

    static func + (lhs: Extent, rhs: Extent) -> Extent { Extent(counts: lhs.counts &+ rhs.counts) }
    static func - (lhs: Extent, rhs: Extent) -> Extent { Extent(counts: lhs.counts &- rhs.counts) }
  }

  /// Which of the children of the component around it this is.
  enum Name: Hashable, BitwiseCopyable {
    case mounted(Fiber)
    case new(Identity)
  }

  /// Names a draft on a shelf.
  struct Origin: BitwiseCopyable {
    let shelf: UInt32
    let index: UInt32
  }

  /// What the node of a row was built from.
  struct Row: BitwiseCopyable {
    let list: NodeView
    let index: Int
  }

  var start: Extent
  var end: Extent
  /// Its node is alive if the visit is new or changed. Otherwise that was a committed node.
  var visit: Visit
  var surroundings: Surroundings
  let name: Name
  var row: Row?
  /// Nil unless the component rendered and its output was used.
  var output: NodeView?
  /// How many entries of the journal, from `start` on, are the component's own.
  var own: (changes: UInt32, newCells: UInt32, dependencies: UInt32) = (0, 0, 0)
  let providerDepth: UInt32
  let contextCount: UInt32
  /// The drafts of its subtree, which follow it, and itself. 0 while the walk is inside it.
  var size: UInt32 = 0
  /// On a shelf: how far from it the first child is that has not been looked at.
  var nextChild: UInt32 = 1
  /// While it is open: its earlier self, among whose children its own may be.
  var origin: Origin?
  /// See `Checkpoint.entanglements`.
  var isEntangled: Bool = false
  /// Whether the component suspended. Its last dependency is then a ``PendingResources``.
  var isBlocked: Bool = false
  /// On a shelf: whether a later render has come to it. None does so twice.
  var isMatched: Bool = false

  init(_ visit: Visit, name: Name, at now: Checkpoint, in render: borrowing RenderState) {
    let providers: ProviderScope = render.scope.providers
    surroundings = render.walk.surroundings
    start = Extent(now.log, now.journal)
    (end, self.visit, self.name) = (start, visit, name)
    providerDepth = UInt32(truncatingIfNeeded: providers.depth)
    contextCount = UInt32(truncatingIfNeeded: providers.contextCount)
  }

  var isOpen: Bool { size == 0 }

  /// For another visit of its component, in the walk's present place, which also found it changed.
  func hasSameInput(as other: Visit, in walk: borrowing TreeWalk) -> Bool {
    let node: NodeView = visit.node
    guard node.hasSameIdentity(as: other.node) else { return false }
    if node.isRow {
      return node.rows.hasRow(
        at: Int(surroundings.row), of: other.node.rows, at: Int(walk.surroundings.row))
    }
    var budget: Int = Limits.skipTestNodes
    return node == other.node
      || walk.comparer.skipTest { node.hasSameContent(as: other.node, budget: &budget) }
  }

  var ownEnd: HookJournal.Checkpoint {
    let first: HookJournal.Checkpoint = start.journal
    return HookJournal.Checkpoint(
      changes: first.changes + Int(own.changes), newCells: first.newCells + Int(own.newCells),
      dependencies: first.dependencies + Int(own.dependencies))
  }
}
