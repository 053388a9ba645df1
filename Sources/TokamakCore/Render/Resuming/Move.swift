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
