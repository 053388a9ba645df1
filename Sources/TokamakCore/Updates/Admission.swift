/// Sorts the updates that have come since the last render into transitions, and gives those their
/// lanes.
struct Admission {
  struct Merge {
    let source: Lane
    let target: Lane
  }

  private struct Batch {
    var parts: [Update] = []
    var ties: [Transitions.Tie] = []
  }

  /// In the order in which they are to be made.
  private(set) var merges: [Merge] = []
  /// The updates whose lane has changed.
  private(set) var moved: [Update] = []

  /// - Parameters:
  ///   - updates: Those with a transition or the lane of one, oldest first.
  ///   - kept: A lane that is about to render, and so must not be merged into another.
  init(of updates: [Update], into transitions: inout Transitions, keeping kept: Lane?) {
    var batches: [Batch] = []
    var positions: (byID: [TransitionID: Int], byLane: [Lane: Int]) = ([:], [:])
    // Updates that a transition's own render has set go first. They already have its lane, which
    // must not be given to another transition as a free one.
    let own: [Update] = updates.filter(\.lane.isOfOneTransition)
    for update in own + updates.filter({ $0.lane == .transition }) {
      let isOwn: Bool = update.lane.isOfOneTransition
      let known: Int? = isOwn ? positions.byLane[update.lane] : positions.byID[update.transition]
      let position: Int = known ?? batches.count
      if known == nil {
        batches.append(Batch())
        if isOwn {
          positions.byLane[update.lane] = position
        } else {
          positions.byID[update.transition] = position
        }
      }
      batches[position].parts.append(update)
      update.forEachTie { batches[position].ties.append($0) }
    }

    let before: [Lane] = updates.map(\.lane)
    // The batches so far that have each lane.
    var members: [Lane: [Int]] = [:]
    for (position, batch) in batches.enumerated() {
      let bound: Lanes = Lanes(batch.parts[0].lane).intersection(.transitions)
      var (lane, merged): (Lane, Lanes) = transitions.admit(
        batch.ties, boundTo: bound, keeping: kept)
      members[lane, default: []].append(position)
      while let source = merged.popMostUrgent() {
        merges.append(Merge(source: source, target: lane))
        let joining: [Int] = members.removeValue(forKey: source) ?? []
        members[lane, default: []] += joining
      }
    }
    for (lane, positions) in members {
      for position in positions { for update in batches[position].parts { update.lane = lane } }
    }
    for update in updates where update.lane.priority != .transition {
      update.lane = transitions.lane(tiedTo: .action(update.transition)) ?? update.lane
    }
    moved = zip(updates, before).filter { $0.lane != $1 }.map(\.0)
  }
}
