/// The drafts of one render, parents first.
struct Drafts: ~Copyable {
  /// A draft that the walk is inside, and where the render was when it began.
  struct Open: BitwiseCopyable {
    var index: Int
    var walk: TreeWalk.Position
    var boundaries: Int
    var entanglements: Int
  }

  struct Position: Equatable, BitwiseCopyable {
    var count: Int = 0
    var open: Int = 0
  }

  var all: Buffer<Draft> = Buffer()
  var open: Buffer<Open> = Buffer()

  var position: Position { Position(count: all.count, open: open.count) }

  /// That of the component that the walk is in.
  var innermost: Draft {
    _read { yield all[open.top.index] }
    _modify { yield &all[open.top.index] }
  }

  mutating func rollBack(to position: Position) {
    all.truncate(to: position.count)
    open.truncate(to: position.open)
  }

  mutating func begin(_ draft: Draft, at now: Checkpoint) {
    open.append(
      Open(
        index: all.count, walk: now.walk, boundaries: now.boundaries.depth,
        entanglements: now.entanglements))
    all.append(draft)
  }

  mutating func noteRender(output: NodeView?, journal now: HookJournal.Checkpoint) {
    let first: HookJournal.Checkpoint = innermost.start.journal
    innermost.output = output
    innermost.own = (
      UInt32(now.changes - first.changes), UInt32(now.newCells - first.newCells),
      UInt32(now.dependencies - first.dependencies)
    )
  }

  mutating func close(at now: Checkpoint) {
    let entry: Open = open.top
    end(entry, at: now)
    all[entry.index].size = UInt32(all.count - entry.index)
    all[entry.index].origin = nil
    open.truncate(to: open.count - 1)
  }

  /// Notes how far the open ones have got, in a render that is being set aside.
  mutating func pause(at now: Checkpoint) {
    for index in open.indices { end(open[index], at: now) }
  }

  private mutating func end(_ entry: Open, at now: Checkpoint) {
    all[entry.index].end = Draft.Extent(now.log, now.journal)
    all[entry.index].isEntangled = now.entanglements != entry.entanglements
  }
}
