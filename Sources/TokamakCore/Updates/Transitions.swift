/// The transitions that are under way in one root: which lane each has, and whose turn it is.
///
/// Those that set the same state must commit together, so they get one lane:
///
///     start { tab.set(…) }                    a free lane, A
///     start { query.set(…) }                  a free lane, B
///     start { query.set(…) }                  B
///     start { tab.set(…); query.set(…) }      B, into which A is merged
///
/// With no lane free, a transition shares that of the one which was updated last.
struct Transitions {
  /// What ties later updates to a transition.
  enum Tie: Hashable {
    case state(serial: UInt64)
    case action(TransitionID)
  }

  private struct Entry {
    let lane: Lane
    var ties: [Tie] = []
    var slices: Int = 0
    /// How many more slices it leaves to younger ones.
    var patience: Int = Transitions.headStart
  }

  /// The slices in which a new transition may go ahead of a long one. Sharing the time for longer
  /// would have two that render the same components undo each other's work.
  private static var headStart: Int { 16 }

  /// In the order of their latest updates.
  private var entries: [Entry] = []
  private var lanesByTie: [Tie: Lane] = [:]

  var lanes: Lanes { entries.reduce([]) { $0.union(Lanes($1.lane)) } }

  func lane(tiedTo tie: Tie) -> Lane? { lanesByTie[tie] }

  /// Gives a lane to a batch of updates.
  ///
  /// - Parameters:
  ///   - bound: Lanes that it must commit with, besides those of its ties.
  ///   - kept: One that must not be merged into another.
  /// - Returns: Its lane, and those that have been merged into that.
  mutating func admit(_ ties: [Tie], boundTo bound: Lanes, keeping kept: Lane?) -> (Lane, Lanes) {
    let tied: Lanes = ties.reduce(bound) { $0.union(lanesByTie[$1].map(Lanes.init) ?? []) }
    let lane: Lane = choose(among: tied, keeping: kept)
    var entry: Entry = take(lane) ?? Entry(lane: lane)
    var (added, others): ([Tie], Lanes) = (ties, tied.subtracting(Lanes(lane)))
    while let other = others.popMostUrgent() { added += take(other)?.ties ?? [] }
    for tie in added where lanesByTie.updateValue(lane, forKey: tie) != lane {
      entry.ties.append(tie)
    }
    entries.append(entry)
    return (lane, tied.subtracting(Lanes(lane)))
  }

  /// Of several tied lanes it picks the one with the most ties, so that no update is moved often.
  private func choose(among tied: Lanes, keeping kept: Lane?) -> Lane {
    if let kept, tied.has(kept) { return kept }
    let largest: Entry? = entries.filter { tied.has($0.lane) }.max { $0.ties.count < $1.ties.count }
    return largest?.lane ?? tied.mostUrgent ?? Lanes.transitions.subtracting(lanes).mostUrgent
      ?? entries[entries.count - 1].lane
  }

  private mutating func take(_ lane: Lane) -> Entry? {
    entries.firstIndex { $0.lane == lane }.map { entries.remove(at: $0) }
  }

  mutating func finish(_ lane: Lane) {
    guard let entry = take(lane) else { return }
    guard !entries.isEmpty else {
      lanesByTie = [:]
      return
    }
    for tie in entry.ties { lanesByTie[tie] = nil }
  }

  // MARK: Taking turns

  func oldest(among ready: Lanes) -> Lane? { entries.first { ready.has($0.lane) }?.lane }

  /// Picks the lane for one slice: the oldest, unless that is long and another may still be short.
  mutating func takeSlice(among ready: Lanes) -> Lane? {
    guard let oldest = entries.firstIndex(where: { ready.has($0.lane) }) else { return nil }
    let young: Int? = entries.firstIndex { ready.has($0.lane) && $0.slices < Self.headStart }
    let chosen: Int = entries[oldest].patience > 0 ? young ?? oldest : oldest
    entries[oldest].patience = min(
      entries[oldest].patience + (chosen == oldest ? 1 : -1), Self.headStart)
    entries[chosen].slices += 1
    return entries[chosen].lane
  }
}

extension Update {
  /// What makes its transition commit with any other that has one of them.
  func forEachTie(_ body: (Transitions.Tie) -> Void) {
    if !isOrderFree, let target { body(.state(serial: target.serial)) }
    if transition.isOfAction { body(.action(transition)) }
  }
}
