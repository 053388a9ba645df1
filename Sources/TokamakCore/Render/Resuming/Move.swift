/// How the place of a subtree in one render differs from that in an earlier one.
struct Move {
  let shift: Draft.Extent
  /// They differ if the host is new, and the later render has made another.
  let hostParent: (old: HostID, new: HostID)

  init(of draft: Draft, to now: Checkpoint, in surroundings: Surroundings) {
    shift = Draft.Extent(now.log, now.journal) - draft.start
    hostParent = (draft.surroundings.hostParent, surroundings.hostParent)
  }

  var isNothing: Bool { shift.isZero && hostParent.old == hostParent.new }

  func apply(to surroundings: inout Surroundings) {
    if surroundings.hostParent == hostParent.old { surroundings.hostParent = hostParent.new }
  }

  func apply(to draft: inout Draft) {
    (draft.start, draft.end) = (draft.start + shift, draft.end + shift)
    apply(to: &draft.surroundings)
  }

  func apply(to frame: inout Frame) {
    frame.hookChanges.start &+= shift.changes
    frame.hookChanges.end &+= shift.changes
    apply(to: &frame.surroundings)
  }
}

/// The same for the stacks of a render that is resumed inside the subtree.
struct StackMove {
  private let old: Drafts.Open
  private let oldDepth: Int
  private let now: Checkpoint

  /// - Parameter old: The top of the subtree, at `depth` among the open drafts.
  init(from old: Drafts.Open, at depth: Int, to now: Checkpoint) {
    (self.old, oldDepth, self.now) = (old, depth, now)
  }

  func moved(_ entry: Drafts.Open) -> Drafts.Open {
    Drafts.Open(
      index: entry.index - old.index + now.drafts.count, walk: moved(entry.walk),
      boundaries: entry.boundaries - old.boundaries + now.boundaries.depth,
      entanglements: now.entanglements)
  }

  /// The subtree is not entangled, so those counts are as they are now.
  func moved(_ checkpoint: Checkpoint, shift: Draft.Extent) -> Checkpoint {
    let extent: Draft.Extent = Draft.Extent(checkpoint.log, checkpoint.journal) + shift
    var new: Checkpoint = now
    new.log = extent.log
    (new.log.suspensions, new.log.warnings) = (now.log.suspensions, now.log.warnings)
    new.walk = moved(checkpoint.walk)
    new.journal = extent.journal
    new.drafts.count += checkpoint.drafts.count - old.index
    new.drafts.open += checkpoint.drafts.open - oldDepth
    new.boundaries.depth += checkpoint.boundaries.depth - old.boundaries
    return new
  }

  private func moved(_ walk: TreeWalk.Position) -> TreeWalk.Position {
    TreeWalk.Position(
      frames: walk.frames - old.walk.frames + now.walk.frames,
      markedChildren: walk.markedChildren - old.walk.markedChildren + now.walk.markedChildren,
      providers: walk.providers)
  }
}
