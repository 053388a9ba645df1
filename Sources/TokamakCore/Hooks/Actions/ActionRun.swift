/// One run of an action, and the updates that are to go in the commit which ends it.
final class ActionRun: Sendable {
  typealias Ending = (cell: CellAddress, update: Update)

  private struct State {
    var hasStarted: Bool = false
    /// Nil once it has ended.
    var endings: [Ending]? = []
  }

  private static let ofTask: TaskLocal<ActionRun?> = TaskLocal(wrappedValue: nil)

  /// The run that the current task is, or was started by.
  static var current: ActionRun? { ofTask.get() }

  private let transition: TransitionID = .next(isOfAction: true)
  private let state: Locked<State> = Locked(State())

  var hasStarted: Bool { state.withLock { $0.hasStarted } }

  /// - Parameter makeTask: Makes the run's task, which inherits ``current`` and the transition.
  func start(_ makeTask: () -> Void) {
    state.withLock { $0.hasStarted = true }
    Self.ofTask.withValue(self) {
      TransitionID.ofCurrentAction.withValue(transition, operation: makeTask)
    }
  }

  /// - Returns: False if the run has ended.
  func adopt(_ ending: Ending) -> Bool { state.withLock { $0.endings?.append(ending) != nil } }

  /// Sends the endings, such as the withdrawals of optimistic values. Call it in the batch of the
  /// run's last job. They commit with the run's last sets: in its transition if that is under way,
  /// and else in the batch's least urgent lane.
  func end(adding last: Ending) {
    let lanes: Lanes = ThreadState.current.batchedLanes
    let lane: Lane = [.idle, .normal, .input].first(where: lanes.has) ?? .immediate
    for (cell, update) in (state.withLock { $0.endings.take() } ?? []) + [last] {
      (update.transition, update.isOrderFree) = (transition, true)
      cell.send(update, lane: lane)
    }
  }
}
