/// A record among a render's dependencies. There it is rolled back, shelved and resumed with the rest
/// of its component's work, so the commit finds exactly the renders that it shows.
final class RenderNote: Dependency {
  fileprivate var entry: RenderRecord

  fileprivate init(_ entry: RenderRecord) {
    self.entry = entry
    super.init(reader: nil)
  }

  override var outlivesRollBack: Bool { false }
}

/// Records the renders of one root for a profiler.
final class RenderProbe: SelectorObserver {
  /// What one lane has done since its last commit.
  private struct Tries {
    var start: Int64
    var notes: [RenderNote] = []
    /// The number of notes at which those that no render holds any more are next handed over.
    var limit: Int = 10_000
  }

  /// Nodes that are compared to see whether an output has changed.
  private static var comparedNodes: Int { 16_384 }

  let profiler: Profiler
  private let cursor: HookCursor
  private var lane: Lane = .normal
  private var tryStart: Int64 = 0
  private var tries: [Tries?] = Array(repeating: nil, count: Lane.count)
  private var finder: CauseFinder = CauseFinder()
  private var numbers: CauseNumbers = CauseNumbers()
  private var ancestry: Ancestry<Fiber> = Ancestry()

  init(profiler: Profiler, cursor: HookCursor) {
    self.profiler = profiler
    self.cursor = cursor
    cursor.storeFeeds.selectors.observer = self
  }

  deinit { for rank in tries.indices { forget(Lane(rank: UInt8(rank))) } }

  private var current: Tries {
    _read { yield tries[Int(lane.rank)]! }
    _modify { yield &tries[Int(lane.rank)]! }
  }

  func begin(_ lane: Lane) {
    (self.lane, tryStart) = (lane, Profiler.now)
    finder.forgetRender()
    ancestry.removeAll()
    if tries[Int(lane.rank)] == nil { tries[Int(lane.rank)] = Tries(start: tryStart) }
    if current.notes.count > current.limit { shedNotes() }
  }

  /// For a lane that will not commit what it has tried.
  func forget(_ lane: Lane) {
    if let left = tries[Int(lane.rank)].take() { handOver(dropped: left.notes, of: lane) }
  }

  func selectorRan(in component: Any.Type, on store: Any.Type) {
    profiler.countSelector(in: component, on: store)
  }

  /// - Returns: With the output, a note for the journal.
  func render(_ visit: Visit, in state: borrowing RenderState) throws -> (NodeView, RenderNote?) {
    let (node, fiber, isNew): (NodeView, Fiber, Bool) = (visit.node, visit.fiber, visit.isNew)
    let (scope, row): (RenderScope, Int) = (state.scope, Int(state.walk.surroundings.row))
    let (firstChange, count): (Int, Int) = (scope.journal.changeCount, cursor.renderCount)
    let start: Int64 = Profiler.now
    let result: Result<NodeView, any Error> = Result {
      try cursor.render(visit, in: state)
    }
    let time: Int64 = Profiler.now - start

    // A new boundary that catches renders again, with a fiber that has no committed output.
    let committed: NodeView? = isNew ? nil : node.isComponentRow ? fiber.rowNode : fiber.output
    let cause: Cause =
      committed != nil
      ? finder.cause(of: node, in: fiber, row: row, changesFrom: firstChange, state: state)
      : Cause(node, isNew: isNew)
    let number: Int32 = numbers.number(of: cause, at: node, in: profiler) {
      CauseFinder.reason(forCellAt: $0, of: fiber, sites: cursor.sites)
    }
    // A frame has two levels, as a row and its component may share one.
    let frames: Int = state.walk.position.frames
    let depth: UInt32 = ancestry.enter(fiber, at: 2 * frames + (node.isRow ? 0 : 1), record: 0) {
      $0 == ($1 / 2 == frames ? fiber : state.walk[frame: $1 / 2].fiber)
    }
    let note: RenderNote = RenderNote(
      RenderRecord(
        key: KeyLabel(of: node, row: row), start: start, time: time, cause: number, depth: depth,
        runs: UInt8(max(cursor.renderCount - count, 1)), fate: .dropped))
    current.notes.append(note)

    let output: NodeView = try result.get()
    note.entry.hosts = output.ownHostCount
    if let committed {
      let isUnused: Bool =
        node.kind == .component && cause.flags.isEmpty && !cursor.didChange
        && !state.marks.reasons(of: fiber).contains(.forced)
      var budget: Int = Self.comparedNodes
      note.entry.changedNothing =
        isUnused
        || state.walk.comparer.skipTest {
          committed.hasSameIdentity(as: output)
            && committed.hasSameContent(as: output, budget: &budget)
        }
    }
    return (output, note)
  }

  func commit(keeping dependencies: consuming [Dependency], isEmpty: Bool, apply: () -> Void) {
    for dependency in consume dependencies where type(of: dependency) == RenderNote.self {
      let note: RenderNote = downcast(dependency, to: RenderNote.self)
      note.entry.fate = note.entry.start < tryStart ? .resumed : .committed
    }
    let start: Int64 = Profiler.now
    apply()
    let end: Int64 = Profiler.now
    guard let done = tries[Int(lane.rank)].take(), !isEmpty || !done.notes.isEmpty else { return }
    profiler.add(
      Recording(
        lane: lane.priority, start: done.start, end: end, commitTime: end - start, isComplete: true,
        records: done.notes.map(\.entry)))
  }

  /// Keeps a lane that tries again and again, and never commits, from piling them up.
  private func shedNotes() {
    var all: [RenderNote] = tries[Int(lane.rank)].take()!.notes
    var (kept, dropped): ([RenderNote], [RenderNote]) = ([], [])
    for index in all.indices {
      if isKnownUniquelyReferenced(&all[index]) {
        dropped.append(all[index])
      } else {
        kept.append(all[index])
      }
    }
    handOver(dropped: dropped, of: lane)
    var rest: Tries = Tries(start: kept.first?.entry.start ?? tryStart, notes: kept)
    rest.limit += 2 * kept.count
    tries[Int(lane.rank)] = rest
  }

  private func handOver(dropped notes: [RenderNote], of lane: Lane) {
    guard let first = notes.first?.entry, let last = notes.last?.entry else { return }
    profiler.add(
      Recording(
        lane: lane.priority, start: first.start, end: last.start + last.time, isComplete: false,
        records: notes.map(\.entry)))
  }
}
