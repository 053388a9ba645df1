/// Decides when urgent work has kept transitions from their share of the time.
///
/// A few urgent turns in a row are a burst of input, and nothing should come between them.
struct TimeShare {
  private static var longestBurst: Int { 3 }

  /// The turns with urgent work since transitions last caught up with their share of the time.
  private var urgentTurns: Int = 0
  /// How much time transitions are owed, in nanoseconds.
  private var debt: Int64 = 0

  /// For a turn whose urgent work took `time` while a transition could have rendered.
  ///
  /// - Returns: Whether the same turn is to give the transition as much time.
  mutating func isDue(afterUrgentWork time: Int64) -> Bool {
    guard urgentTurns < Self.longestBurst else { return true }
    (urgentTurns, debt) = (urgentTurns + 1, debt + time)
    return false
  }

  /// For a turn that had no urgent work.
  mutating func noteSlice(lasting time: Int64, isWhole: Bool) {
    debt = max(0, debt - time)
    if isWhole, debt == 0 { urgentTurns = 0 }
  }
}

/// The time that a sliced render may take before it pauses.
struct Slice {
  /// In nanoseconds.
  let end: Int64
  /// Whether a more urgent update ends it early.
  var yieldsToUpdates: Bool = true
}
