// How a render that may be set aside keeps its drafts.

extension RenderState {
  /// Call it when the component has rendered, and none below it. Its draft ends with its frame.
  mutating func endOwnDraft(begunAt start: Checkpoint) {
    let output: NodeView? =
      drafts.innermost.visit.isNew
      ? drafts.innermost.visit.fiber.nodes : log.output(loggedAt: start.log.edits)
    drafts.noteRender(output: output, journal: scope.journal.checkpoint)
    if walk.position.frames > start.walk.frames { walk.add(.closeDraft) } else { closeDraft() }
  }

  mutating func closeDraft() { drafts.close(at: checkpoint) }

  /// Ends the draft of a component that has suspended. What its render made goes now, and what it
  /// read stays: while that holds, it would only suspend again.
  ///
  /// - Parameter results: For a lane that is to wait. A memo may have made the resource.
  mutating func closeDraft(blockedBy sources: [any Awaitable], keepingMemosIn results: KeptResults?)
  {
    guard !drafts.open.isEmpty, drafts.open.top.walk.frames >= walk.position.frames else { return }
    if let results { moveMemos(from: drafts.innermost.start.journal.changes, to: results) }
    var kept: HookJournal.Checkpoint = drafts.innermost.start.journal
    for dependency in scope.journal.dependencies[kept.dependencies...] {
      dependency.asContextDependency?.forgetSubscription()
    }
    kept.dependencies = scope.journal.checkpoint.dependencies
    scope.journal.rollBack(to: kept)
    if drafts.innermost.visit.isNew { tree.discardCells(of: drafts.innermost.visit.fiber) }
    scope.journal.add(PendingResources(by: sources))
    drafts.noteRender(output: nil, journal: scope.journal.checkpoint)
    drafts.innermost.isBlocked = true
    closeDraft()
  }

  func moveMemos(from start: Int, to results: KeptResults) {
    scope.journal.withEntries { entries in
      entries.takeMemos(in: start..<entries.changes.count) {
        results.keep(memo: $1, of: $0, for: scope.lane)
      }
    }
  }
}
