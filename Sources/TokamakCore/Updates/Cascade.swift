/// What takes the updates that a component makes to itself while it renders.
protocol RenderPhaseUpdates: AnyObject {
  var isRendering: Bool { get }

  /// - Returns: False if `update` is not one of those.
  func takeIfRendering(_ update: Update) -> Bool
  func noteSet(ofStateWithoutCell serial: UInt64)
  /// - Returns: False if no component is rendering.
  func failIfRendering(with misuse: Misuse) -> Bool
}

/// Keeps account of the updates that a root's own render and effects issue, which is how loops
/// are told from input.
final class Cascade {
  let inbox: Inbox
  let renderPhase: any RenderPhaseUpdates
  /// The lanes of those issued since `reset()`.
  private(set) var lanes: Lanes = []
  /// Turns in a row that issued some.
  private var turns: Int = 0

  init(inbox: Inbox, renderPhase: any RenderPhaseUpdates) {
    self.inbox = inbox
    self.renderPhase = renderPhase
  }

  /// The lanes in which updates wait in the inbox, and the root's own work has issued none.
  var outsideLanes: Lanes { inbox.waitingLanes.subtracting(lanes) }

  var isRendering: Bool { renderPhase.isRendering }

  func reset() { lanes = [] }

  /// Counts `others` among the lanes that the root's own work has made ready.
  func owe(_ others: Lanes) { if !others.isEmpty { lanes.formUnion(others) } }

  /// Work that something outside has caused is no part of a loop.
  func noteOutsideWork() { turns = 0 }

  /// Notes an update that the root's own work issues.
  ///
  /// - Returns: Whether it has yet to go to the inbox.
  func note(_ update: Update) -> Bool {
    if renderPhase.takeIfRendering(update) { return false }
    // A store's change is input, whoever wrote it.
    update.isCascaded = update.form != .invalidation
    lanes = lanes.union(Lanes(update.lane))
    return true
  }

  func lanes(issuedBy body: () -> Void) -> Lanes {
    let before: Lanes = lanes
    lanes = []
    body()
    defer { lanes = lanes.union(before) }
    return lanes
  }

  /// - Parameter didSettle: Whether the turn got to the end of its work.
  func endTurn(didSettle: Bool) {
    if !lanes.isEmpty { turns += 1 } else if didSettle { turns = 0 }
  }

  /// True once for each run of turns that reaches the limit.
  func takeWarning() -> Bool {
    guard turns == Limits.cascadingCommits else { return false }
    turns += 1
    return true
  }
}
