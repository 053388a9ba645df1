/// The lanes whose render waits for resources. It wakes them as ``SuspensePolicy`` says.
struct WaitingLanes {
  private struct Entry {
    let wait: Wait
    /// The components that suspended, and their ancestors. They only serve as names.
    let blockedPaths: Set<Fiber>
    /// Updates elsewhere that it takes to wake the lane.
    var patience: Int
    /// Tries in a row that only the render's own sets caused.
    var ownWakes: Int
    /// Whether the next try has any other cause than the wait.
    var isDisturbed: Bool = false
    var mustCheckDependencies: Bool = false
  }

  private(set) var asleep: Lanes = []
  /// An entry lasts until its lane commits, as it counts the tries.
  private var entries: [Lane: Entry] = [:]

  var isEmpty: Bool { entries.isEmpty }

  /// Whether `lane` has suspended since it last committed.
  func hasWaited(_ lane: Lane) -> Bool { !entries.isEmpty && entries[lane] != nil }

  /// Whether nothing but its wait has woken `lane`.
  func isRetry(_ lane: Lane) -> Bool { hasWaited(lane) && entries[lane]?.isDisturbed == false }

  /// Call it when a render of `lane` suspends.
  func conclude(_ lane: Lane) throws -> Tries {
    try entries[lane]?.wait.conclude(isRetry: isRetry(lane)) ?? Tries()
  }

  mutating func suspend(_ lane: Lane, for wait: Wait, blocking paths: Set<Fiber>, patience: Int) {
    let ownWakes: Int = entries[lane].map { $0.isDisturbed ? 0 : $0.ownWakes } ?? 0
    entries[lane] = Entry(wait: wait, blockedPaths: paths, patience: patience, ownWakes: ownWakes)
    asleep.insert(Lanes(lane))
  }

  mutating func wake(_ lane: Lane) { asleep.remove(Lanes(lane)) }

  mutating func noteUpdate(at fiber: Fiber, in lane: Lane) {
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
    for (lane, entry) in entries where !entry.isDisturbed && entry.blockedPaths.contains(fiber) {
      disturb(lane)
    }
  }

  mutating func noteInvalidation(for lane: Lane) { entries[lane]?.mustCheckDependencies = true }

  /// Dependencies are asked only now, when it is known that this commit removes none of their readers.
  mutating func finish(_ finished: Lane) {
    forget(finished)
    for (lane, entry) in entries where entry.mustCheckDependencies && asleep.has(lane) {
      entries[lane]?.mustCheckDependencies = false
      if entry.wait.hasChangedDependency { disturb(lane) }
    }
  }

  mutating func forget(_ lane: Lane) {
    entries[lane] = nil
    wake(lane)
  }

  private mutating func disturb(_ lane: Lane) {
    entries[lane]?.isDisturbed = true
    wake(lane)
  }
}
