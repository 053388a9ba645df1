/// How far a render had got, so that everything after it can be taken back.
struct Checkpoint: Equatable, BitwiseCopyable {
  var log: ChangeLog.Position = ChangeLog.Position()
  var walk: TreeWalk.Position = TreeWalk.Position()
  var journal: HookJournal.Checkpoint = HookJournal.Checkpoint()
  var drafts: Drafts.Position = Drafts.Position()
  var boundaries: BoundaryStack.Position = BoundaryStack.Position()

  /// Counts what ties a part of a render to the rest: a subtree that adds to it is never reused
  /// whole.
  var entanglements: Int {
    log.suspensions + log.warnings + boundaries.blockers + boundaries.caughtErrors
      + boundaries.reveals
  }
}
