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

  /// Names a draft on a shelf.
  struct Origin: BitwiseCopyable {
    let shelf: UInt32
    let index: UInt32
  }

  var start: Extent
  var end: Extent
  let fiber: Fiber
  /// Alive if the fiber is new or `isChanged`. Otherwise it was a committed node.
  var node: NodeView
  /// Nil unless the component rendered and its output was used.
  var output: NodeView?
  /// How many entries of the journal, from `start` on, are the component's own.
  var own: (changes: UInt32, newCells: UInt32, dependencies: UInt32) = (0, 0, 0)
  var surroundings: Surroundings
  let providerDepth: UInt32
  let contextCount: UInt32
  /// The drafts of its subtree, which follow it, and itself. 0 while the walk is inside it.
  var size: UInt32 = 0
  /// On a shelf: how far from it the first child is that has not been looked at.
  var nextChild: UInt32 = 1
  /// While it is open: its earlier self, among whose children its own may be.
  var origin: Origin?
  let isNew: Bool
  /// Whether its props or children differ from the committed ones.
  let isChanged: Bool
  /// See `Checkpoint.entanglements`.
  var isEntangled: Bool = false
  /// Whether the component suspended. Its last dependency is then a ``PendingResources``.
  var isBlocked: Bool = false
  /// On a shelf: whether a later render has come to it. None does so twice.
  var isMatched: Bool = false

  init(
    _ visit: Visit, fiber: Fiber, at now: Checkpoint, in providers: ProviderScope, origin: Origin?
  ) {
    start = Extent(now.log, now.journal)
    end = start
    self.fiber = fiber
    self.origin = origin
    (node, surroundings) = (visit.node, visit.surroundings)
    (isNew, isChanged) = (visit.isNew, visit.isChanged)
    providerDepth = UInt32(truncatingIfNeeded: providers.depth)
    contextCount = UInt32(truncatingIfNeeded: providers.contextCount)
  }

  var visit: Visit {
    Visit(fiber: fiber, node: node, surroundings: surroundings, isNew: isNew, isChanged: isChanged)
  }

  var isOpen: Bool { size == 0 }

  var ownEnd: HookJournal.Checkpoint {
    let first: HookJournal.Checkpoint = start.journal
    return HookJournal.Checkpoint(
      changes: first.changes + Int(own.changes), newCells: first.newCells + Int(own.newCells),
      dependencies: first.dependencies + Int(own.dependencies))
  }
}
