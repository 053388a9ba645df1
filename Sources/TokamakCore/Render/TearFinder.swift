/// Looks for a store that has changed under a render without notifying it, or too late for that.
enum TearFinder {
  /// For a finished render.
  ///
  /// - Parameter firstAfterPause: The first of its dependencies before which other work could run.
  @inline(never)
  static func isTorn(
    _ state: borrowing RenderState, readers: StoreReaders, firstAfterPause: Int
  ) -> Bool {
    let dependencies: [Dependency] = state.scope.journal.dependencies
    if dependencies.contains(where: { $0.isTorn() }) { return true }

    // It may have seen a version of which the readers outside it have not been told.
    guard dependencies.dropFirst(firstAfterPause).contains(where: { $0 is PolledDependency }) else {
      return false
    }
    var gone: Set<Fiber> = []
    state.log.events.each { if case .delete(let top, _) = $0 { gone.insert(top) } }
    state.log.suspensions.each { gone.insert($0) }
    return readers.hasTornReader(besides: Set(dependencies.compactMap(\.reader)), outside: gone)
  }

  /// For a paused render. If a component above the pause is behind, the next below it may be one
  /// that the change has removed.
  @inline(never)
  static func isTornAbovePause(_ state: borrowing RenderState) -> Bool {
    guard state.scope.journal.hasDependencies else { return false }
    let dependencies: [Dependency] = state.scope.journal.dependencies
    for entry in state.drafts.open.indices {
      let draft: Draft = state.drafts.all[state.drafts.open[entry].index]
      guard draft.visit.fiber.kind == .component else { continue }
      let own: Range<Int> = draft.start.journal.dependencies..<draft.ownEnd.dependencies
      if dependencies[own].contains(where: { $0.isTorn() }) { return true }
    }
    return false
  }
}
