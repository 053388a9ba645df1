import Synchronization

/// Tells a root that something outside its tree has changed. Any thread may notify it, and any
/// number of notifications cost one invalidation until the root has taken that.
final class Listener: Sendable {
  enum Target {
    /// The cell that holds a component's dependency.
    case reader(WeakCell)
    /// A lane that waits for a resource.
    case lane(Lane)
    /// The root's version of a `Store`.
    case store(ObjectIdentifier)
  }

  let target: Target
  private let inbox: Inbox
  private let isQueued: Atomic<Bool> = Atomic(false)

  init(_ target: Target, inbox: Inbox) {
    self.target = target
    self.inbox = inbox
  }

  convenience init(for cell: Cell, inbox: Inbox) { self.init(.reader(cell.weak), inbox: inbox) }

  /// - Parameter isBatched: Whether the invalidation waits for the end of a `withLane` around the call.
  func notify(isBatched: Bool = true) {
    guard !isQueued.exchange(true, ordering: .acquiringAndReleasing) else { return }
    ThreadState.current.issue(Invalidation(self), lane: .immediate, to: inbox, isBatched: isBatched)
  }

  /// Has the dependency asked, though nothing is known to have changed. Unlike a change, that is no
  /// input: a loop that keeps mounting readers is still a loop.
  func check() {
    ThreadState.current.issue(Invalidation(self, isInput: false), lane: .immediate, to: inbox)
  }

  /// Call it before looking at what has changed, so that no later change goes unnoticed.
  fileprivate func rearm() { _ = isQueued.exchange(false, ordering: .acquiringAndReleasing) }
}

final class Invalidation: Update {
  let isInput: Bool
  /// Whether a root's own work has issued it, as when an effect writes a store.
  let isFromWork: Bool = ThreadState.current.isWorking
  private let listener: Listener

  fileprivate init(_ listener: Listener, isInput: Bool = true) {
    self.listener = listener
    self.isInput = isInput
    super.init(form: .invalidation)
  }

  var subject: Listener.Target { listener.target }

  func take() -> Listener.Target {
    listener.rearm()
    return listener.target
  }
}
