/// The updates of one cell, oldest first. It alone writes them.
///
/// A render applies those of its own lane and skips the others. If it skips any, its commit keeps
/// the rest in a backlog, headed by the state just before the first skipped one. From 1, with a
/// transition +1 and then an immediate ×2:
///
///     [+1, ×2]        immediate render: 2      [backlog(=1, +1, ×2 committed)]
///                     transition render: 4     []
///
/// Only a render that has something to apply in the backlog goes through it.
struct CellQueue {
  /// Updates of other lanes that each plain value may have to look at.
  private static var longestScan: Int { 8 }

  let cell: Cell
  let garbage: Garbage

  var backlog: Backlog? {
    cell.updates.first.flatMap { $0.form == .backlog ? downcast($0, to: Backlog.self) : nil }
  }

  /// The lanes in which the cell has yet to render.
  var lanes: Lanes {
    var lanes: Lanes = backlog?.lanes ?? []
    cell.updates.each { if $0.form != .backlog { lanes.insert(Lanes($0.lane)) } }
    return lanes
  }

  /// A plain value takes the place of the recent updates of its lane.
  func append(_ update: Update) {
    if update.form == .value, !cell.updates.isEmpty { removeRecent(for: update) }
    cell.updates.append(update)
  }

  @inline(never)
  private func removeRecent(for value: Update) {
    var (backlog, recent): (Backlog?, UpdateList) = takeAll()
    var (kept, count): (UpdateList, Int) = (UpdateList(), 0)
    while let update = recent.popFirst() {
      if update.lane == value.lane {
        if update.isAlwaysChange { value.isAlwaysChange = true }
        garbage.add(update)
      } else {
        kept.append(update)
        count += 1
      }
    }
    if let backlog { cell.updates.append(backlog) }
    cell.updates.append(contentsOf: kept)
    if count > Self.longestScan { moveAllToBacklog() }
  }

  /// That changes how the queue is stored and not what it comes to, so a render may do it.
  @discardableResult
  func moveAllToBacklog() -> Backlog {
    var (backlog, recent): (Backlog?, UpdateList) = takeAll()
    let kept: Backlog = backlog ?? Backlog()
    while let update = recent.popFirst() { kept.append(update, garbage: garbage) }
    cell.updates.append(kept)
    return kept
  }

  /// Makes the updates of `lane` apply in whichever render reaches them.
  func park(_ lane: Lane) {
    guard !cell.updates.isEmpty else { return }
    var (backlog, recent): (Backlog?, UpdateList) = takeAll()
    let kept: Backlog = backlog ?? Backlog()
    if kept.lanes.has(lane) { recent = kept.takeUpdates(followedBy: recent) }
    kept.lanes.remove(Lanes(lane))
    while let update = recent.popFirst() {
      if update.status == .pending, update.lane == lane { update.status = .parked }
      kept.append(update, garbage: garbage)
    }
    cell.updates.append(kept)
  }

  /// Makes the updates of one lane those of another.
  func move(from source: Lane, to target: Lane) {
    func move(_ update: Update) { if update.lane == source { update.lane = target } }
    cell.updates.each(move)
    guard let backlog, backlog.lanes.remove(Lanes(source)) != nil else { return }
    backlog.updates.each(move)
    backlog.lanes.insert(Lanes(target))
    backlog.partialResults = [:]
  }

  /// Puts `sum` in place of a backlog with nothing pending. That changes how the queue is stored
  /// and not what it comes to, so a render may do it.
  func collapseBacklog(into sum: Update) {
    sum.status = .parked
    backlog?.append(sum, garbage: garbage)
  }

  /// Likewise for a queue whose updates are all pending in `lane`.
  func collapse(into sum: Update, in lane: Lane) {
    sum.lane = lane
    garbage.add(cell.updates.take())
    cell.updates.append(sum)
  }

  /// For the commit of a render of `lane`: drops the updates that can no longer matter.
  func settle(in lane: Lane, rebase: Rebase?) {
    guard rebase != nil || backlog != nil else { return garbage.add(cell.updates.take()) }
    settleBacklog(in: lane, rebase: rebase)
  }

  @inline(never)
  private func settleBacklog(in lane: Lane, rebase: Rebase?) {
    if let rebase { garbage.add(rebase) }
    var (backlog, rest): (Backlog?, UpdateList) = takeAll()
    let otherLanes: Lanes = backlog?.lanes.subtracting(Lanes(lane)) ?? []
    if let old = backlog, old.isReplayed(in: lane) {
      rest = old.takeUpdates(followedBy: rest)
      backlog = nil
    }
    if backlog == nil {
      while rest.first?.applies(in: lane) == true, let applied = rest.popFirst() {
        garbage.add(applied)
      }
      if let base = rebase?.base { rest = UpdateList(base).followed(by: rest) }
    }
    if let rebase { rest.append(contentsOf: rebase.own.take()) }
    let kept: Backlog = backlog ?? Backlog()
    kept.lanes = otherLanes
    while let update = rest.popFirst() {
      if update.applies(in: lane) { update.status = .committed }
      kept.append(update, garbage: garbage)
    }
    if kept.lanes.isEmpty { garbage.add(kept) } else { cell.updates.append(kept) }
  }

  private func takeAll() -> (Backlog?, UpdateList) {
    let backlog: Backlog? = backlog
    var recent: UpdateList = cell.updates.take()
    if backlog != nil { _ = recent.popFirst() }
    return (backlog, recent)
  }
}
