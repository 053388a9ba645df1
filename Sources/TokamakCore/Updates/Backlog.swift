/// The updates of a cell that a commit has passed over, and all that came after them.
final class Backlog: Update {
  /// What the updates up to `last` came to in one lane. A transition that waits is tried after each
  /// urgent update of the same state, and would otherwise apply all the earlier ones each time.
  struct PartialResult {
    let last: Update
    let value: Update
    /// The state before the first update that the lane skipped, if it skipped any.
    let base: Update?
  }

  var partialResults: [Lane: PartialResult] = [:]
  private(set) var updates: UpdateList = UpdateList()
  /// Those that are pending here, or were until a later value made their updates void.
  var lanes: Lanes = []
  private(set) var hasParked: Bool = false

  init() { super.init(form: .backlog) }

  deinit { updates.releaseAll() }

  /// If not, the cell's value is what the backlog comes to in that lane, and a commit can add to
  /// it.
  func isReplayed(in lane: Lane) -> Bool {
    hasParked || lanes.has(lane) || updates.first?.status != .committed
  }

  /// A plain value that applies in every render makes all before it void.
  func append(_ update: Update, garbage: Garbage) {
    if update.status == .pending {
      lanes.insert(Lanes(update.lane))
    } else if update.form == .value {
      partialResults = [:]
      garbage.add(updates.take())
    }
    if update.status == .parked { hasParked = true }
    updates.append(update)
  }

  func takeUpdates(followedBy others: UpdateList) -> UpdateList {
    (hasParked, partialResults) = (false, [:])
    return updates.take().followed(by: others)
  }
}

/// What the commit of a render that skipped updates needs for the cell's backlog.
final class Rebase: Update {
  /// The state just before the first skipped update. Nil if the backlog has that already.
  let base: Update?
  /// What the component did to the cell while it rendered.
  var own: UpdateList = UpdateList()

  init(base: Update?) {
    self.base = base
    base?.status = .committed
    super.init(form: .backlog)
  }

  deinit { own.releaseAll() }
}

/// Records that a reducer went on from a value which the closure of an earlier render made. The
/// props, contexts and earlier hooks are as they were, so the value is good enough to decide that
/// the lane still waits. No commit may use it.
final class ReusedReduction: Dependency {
  override func hasChanged() -> Bool { true }
}
