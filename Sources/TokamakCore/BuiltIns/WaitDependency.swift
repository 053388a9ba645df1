/// Records that a boundary shows its fallback because a wait has not ended. It changes when a
/// resource of that wait comes, or when something that the content read changes.
final class WaitDependency: Dependency {
  let wait: Wait

  fileprivate init(on wait: Wait) {
    self.wait = wait
    super.init(reader: nil)
  }

  override var outlivesRollBack: Bool { false }

  override func hasChanged() -> Bool { wait.hasSettledSource || wait.hasChangedDependency }
}

extension Hooks {
  /// Has a boundary wait for what its content suspended on, and for changes in what that read.
  ///
  /// - Parameter end: Where the content's dependencies end in the journal.
  func wait(
    for suspension: Suspension, after tries: Tries, in cell: Cell, dependenciesUpTo end: Int,
    wake: @escaping @Sendable () -> Void
  ) {
    let wait: Wait = Wait(for: suspension, after: tries, wake: wake)
    if suspension.firstDependency < end {
      wait.watch(
        Array(cursor.scope.journal.dependencies[suspension.firstDependency..<end]),
        through: Listener(for: cell, inbox: cursor.inbox))
    }
    let dependency: WaitDependency = WaitDependency(on: wait)
    stage(Dependency?.some(dependency), for: cell)
    if wait.isWatching || cursor.scope.keepsDrafts { cursor.scope.journal.add(dependency) }
  }
}

extension Cell {
  /// The wait that the second cell of a `Suspense` or an `Activity` holds, if any.
  var wait: Wait? { dependency.map { downcast($0, to: WaitDependency.self).wait } }
}

extension Fiber {
  /// What a committed `Suspense` that shows its fallback, or a hidden `Activity`, waits for.
  var wait: Wait? { kind == .suspense || kind == .activity ? firstCell?.next?.wait : nil }
}
