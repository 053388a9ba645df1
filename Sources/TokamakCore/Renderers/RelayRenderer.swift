import Dispatch

/// Lets a root render in the background for a toolkit that is bound to one queue.
///
/// It hands each commit whole, and in order, to another renderer on that queue. It fills no refs,
/// and layout effects may run before the toolkit has seen their commit.
///
/// At most 32 commits wait for the queue. The root's next commit then waits too, while updates
/// collect in its inbox. So the queue must not itself wait for the root's queue.
public final class RelayRenderer<Inner: Renderer>: Renderer {
  private let channel: Channel
  private var commit: Commit = Commit()

  /// Creates a relay to `inner`, which from now on is used, and released, on `queue` only.
  public init(_ inner: Inner, queue: DispatchQueue) {
    channel = Channel(inner: inner, queue: queue)
  }

  deinit { channel.close() }

  /// Records the call.
  public func create(_ host: HostID, node: borrowing AnyNode) {
    commit.calls.append(.create(host))
    commit.nodes.append(copy node)
  }

  /// Records the call.
  public func insert(_ host: HostID, into parent: HostID, before sibling: HostID?) {
    commit.calls.append(.insert(host, parent: parent, before: sibling))
  }

  /// Records the call.
  public func move(_ host: HostID, in parent: HostID, before sibling: HostID?) {
    commit.calls.append(.move(host, parent: parent, before: sibling))
  }

  /// Records the call.
  public func update(_ host: HostID, from old: borrowing AnyNode, to new: borrowing AnyNode) {
    commit.calls.append(.update(host))
    commit.nodes.append(copy old)
    commit.nodes.append(copy new)
  }

  /// Records the call.
  public func remove(_ host: HostID, from parent: HostID) {
    commit.calls.append(.remove(host, parent: parent))
  }

  /// Records the call.
  public func destroy(_ host: HostID) {
    commit.calls.append(.destroy(host))
  }

  /// Sends the recorded calls to the queue, if there are any.
  public func endCommit() {
    guard !commit.calls.isEmpty else { return }
    channel.send(commit)
    commit = Commit()
  }
}

/// The calls of one commit, with copies of their nodes in the order in which they are needed.
private struct Commit {
  enum Call {
    case create(HostID)
    case insert(HostID, parent: HostID, before: HostID?)
    case move(HostID, parent: HostID, before: HostID?)
    case update(HostID)
    case remove(HostID, parent: HostID)
    case destroy(HostID)
  }

  var calls: [Call] = []
  var nodes: [AnyNode] = []

  func replay(into renderer: any Renderer) {
    var next: Int = 0
    renderer.beginCommit()
    for call in calls {
      switch call {
      case .create(let host):
        renderer.create(host, node: nodes[next])
        next += 1
      case .insert(let host, let parent, let sibling):
        renderer.insert(host, into: parent, before: sibling)
      case .move(let host, let parent, let sibling):
        renderer.move(host, in: parent, before: sibling)
      case .update(let host):
        renderer.update(host, from: nodes[next], to: nodes[next + 1])
        next += 2
      case .remove(let host, let parent):
        renderer.remove(host, from: parent)
      case .destroy(let host):
        renderer.destroy(host)
      }
    }
    renderer.endCommit()
  }
}

/// The bounded backlog between the two queues.
///
/// Sendable is sound because one lock guards the backlog, and the other the inner renderer.
private final class Channel: @unchecked Sendable {
  private static let capacity: Int = 32

  private let scheduler: DispatchScheduler
  private let room: DispatchSemaphore = DispatchSemaphore(value: Channel.capacity)
  private let backlogLock: Lock = Lock()
  private var backlog: [Commit] = []
  private let innerLock: Lock = Lock(isRecursive: true)
  private var inner: (any Renderer)?
  private var isDelivering: Bool = false

  init(inner: any Renderer, queue: DispatchQueue) {
    self.inner = inner
    scheduler = DispatchScheduler(queue: queue)
  }

  func send(_ commit: Commit) {
    if room.wait(timeout: .now()) == .timedOut {
      // A root on the same queue would wait for itself.
      if scheduler.isCurrent == true { deliverOldest() }
      room.wait()
    }
    backlogLock.withLock { backlog.append(commit) }
    scheduler.enqueue { self.deliverOldest() }
  }

  func close() {
    scheduler.enqueue { self.innerLock.withLock { self.inner = nil } }
  }

  private func deliverOldest() {
    innerLock.withLock {
      guard !isDelivering else {
        fatalError("A renderer behind a RelayRenderer flushed its own root from inside a commit.")
      }
      let commit: Commit? = backlogLock.withLock { backlog.isEmpty ? nil : backlog.removeFirst() }
      guard let commit else { return }
      isDelivering = true
      if let inner { commit.replay(into: inner) }
      isDelivering = false
      room.signal()
    }
  }
}
