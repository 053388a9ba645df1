/// The lanes whose render waits for resources, and the rules for when to try them again.
///
/// A lane stays blocked while nothing changes at or above a component that suspended. Its updates
/// elsewhere are tried all the same, so that their loads start, but in batches like its resources.
struct WaitingLanes {
  private struct Entry {
    let wait: Wait
    /// The components that suspended, and their ancestors. They only serve as names.
    let blockedPaths: Set<Fiber>
    /// Updates elsewhere that it takes to wake the lane.
    var patience: Int
    /// Tries in a row that only the render's own sets caused.
    var ownWakes: Int
    /// Whether anything but the wait has woken the lane.
    var isDisturbed: Bool = false
    var mustCheckDependencies: Bool = false
  }

  private(set) var asleep: Lanes = []
  /// An entry lasts until its lane commits, for the sake of its history.
  private var entries: [Lane: Entry] = [:]

  var isEmpty: Bool { entries.isEmpty }

  /// Call it when a render of `lane` suspends.
  func history(of lane: Lane) throws -> Wait.History {
    guard let entry = entries[lane] else { return Wait.History() }
    return try entry.wait.conclude(isRetry: !entry.isDisturbed)
  }

  mutating func suspend(_ lane: Lane, for wait: Wait, blocking paths: Set<Fiber>, patience: Int) {
    let ownWakes: Int = entries[lane].map { $0.isDisturbed ? 0 : $0.ownWakes } ?? 0
    entries[lane] = Entry(wait: wait, blockedPaths: paths, patience: patience, ownWakes: ownWakes)
    asleep.insert(Lanes(lane))
  }

  mutating func wake(_ lane: Lane) { asleep.remove(Lanes(lane)) }

  mutating func noteUpdate(at fiber: Fiber, in lane: Lane) {
    guard asleep.has(lane) else { return }
    entries[lane]?.patience -= 1
    if let entry = entries[lane], entry.patience <= 0 || entry.blockedPaths.contains(fiber) {
      disturb(lane)
    }
  }

  /// For an update that the render issued before it suspended. One that always does so would
  /// repeat it for ever, so there is a limit.
  mutating func noteOwnUpdate(at fiber: Fiber, in lane: Lane) {
    guard asleep.has(lane), let entry = entries[lane], entry.ownWakes < Limits.reruns,
      entry.blockedPaths.contains(fiber)
    else { return }
    entries[lane]?.ownWakes += 1
    wake(lane)
  }

  /// For a component that another lane is about to commit.
  mutating func noteCommit(at fiber: Fiber) {
    var lanes: Lanes = asleep
    while let lane = lanes.popMostUrgent() {
      if entries[lane]?.blockedPaths.contains(fiber) == true { disturb(lane) }
    }
  }

  mutating func noteInvalidation(for lane: Lane) { entries[lane]?.mustCheckDependencies = true }

  /// Dependencies are asked only now, when it is known that this commit removes none of their readers.
  mutating func finish(_ finished: Lane) {
    entries[finished] = nil
    for (lane, entry) in entries where entry.mustCheckDependencies && asleep.has(lane) {
      entries[lane]?.mustCheckDependencies = false
      if entry.wait.hasChanged() { disturb(lane) }
    }
  }

  private mutating func disturb(_ lane: Lane) {
    entries[lane]?.isDisturbed = true
    wake(lane)
  }
}
