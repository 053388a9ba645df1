import Dispatch

/// Lets a root render in the background for a toolkit that is bound to one queue.
///
/// It hands each commit whole, and in order, to another renderer on that queue. It fills no refs,
/// and layout effects may run before the toolkit has seen their commit.
///
/// At most 32 commits wait for the queue. The root's next commit then waits too, while updates
/// collect in its inbox. So the queue must not itself wait for the root's queue.
public final class RelayRenderer<Inner: HostRenderer>: HostRenderer {
  private let channel: RelayChannel
  private let takesNodes: Bool
  private var commit: RelayedCommit = RelayedCommit()

  /// Creates a relay to `inner`, which from now on is used, and released, on `queue` only.
  public convenience init(_ inner: Inner, queue: DispatchQueue) {
    self.init(inner, scheduler: DispatchScheduler(queue: queue))
  }

  /// The same for a toolkit with a loop of its own. If the root runs on that scheduler too, its
  /// `isCurrent` must say so.
  public init(_ inner: Inner, scheduler: any Scheduler) {
    channel = RelayChannel(inner: inner, scheduler: scheduler)
    takesNodes = Inner.self is any Renderer.Type
  }

  deinit { channel.close() }

  /// Records the call.
  public func create(_ host: HostID, in parent: HostID, view: borrowing HostView) {
    commit.calls.append(.create(host, parent: parent))
    record(view)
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
  public func update(_ host: HostID, from old: borrowing HostView, to new: borrowing HostView) {
    commit.calls.append(.update(host))
    record(old)
    record(new)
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
    commit = RelayedCommit()
  }

  private func record(_ view: borrowing HostView) {
    guard !takesNodes else { return view.withNode { commit.nodes.append(copy $0) } }
    var node: AnyNode = view.childlessNode
    // A view of the copy must still say whether the host has children.
    if view.hasChildNodes { node.head.nesting = 1 }
    commit.nodes.append(node)
  }
}

extension RelayRenderer: Renderer where Inner: Renderer {
  /// Records the call, from a renderer that passes its own on.
  public func create(_ host: HostID, node: borrowing AnyNode) {
    let kept: AnyNode = copy node
    commit.calls.append(.other { ($0 as! Inner).create(host, node: kept) })
  }

  /// Records the call, likewise.
  public func update(_ host: HostID, from old: borrowing AnyNode, to new: borrowing AnyNode) {
    commit.calls.append(.update(host))
    commit.nodes.append(copy old)
    commit.nodes.append(copy new)
  }
}

extension RelayRenderer: InteractiveRenderer where Inner: InteractiveRenderer {}

extension RelayRenderer: InteractiveHostRenderer where Inner: InteractiveHostRenderer {
  /// That of the inner renderer.
  public static var cellMounting: CellMounting { Inner.cellMounting }

  /// Gives the inner renderer a link that waits for the root's answer, for up to a quarter of a
  /// second. So the queue takes no further event until then.
  public func attach(to root: RootLink) {
    let link: RootLink = RootLink { [channel] in channel.commitUrgentUpdates(of: root, then: $0) }
    channel.send { ($0 as! Inner).attach(to: link) }
  }
}

/// The calls of one commit, with copies of their nodes in the order in which they are needed.
struct RelayedCommit {
  enum Call {
    case create(HostID, parent: HostID)
    /// One that only some renderers have.
    case other((any HostRenderer) -> Void)
    case insert(HostID, parent: HostID, before: HostID?)
    case move(HostID, parent: HostID, before: HostID?)
    case update(HostID)
    case remove(HostID, parent: HostID)
    case destroy(HostID)
  }

  var calls: [Call] = []
  var nodes: [AnyNode] = []

  func replay(into renderer: any HostRenderer) {
    withView(of: Null.node()) { replay(NodeList(nodes, orEmptyAt: $0), into: renderer) }
    extendLifetime(nodes)
  }

  private func replay(_ list: NodeList, into renderer: any HostRenderer) {
    var next: Int = 0
    renderer.beginCommit()
    for call in calls {
      switch call {
      case .create(let host, let parent):
        renderer.create(host, in: parent, view: HostView(list[next]))
        next += 1
      case .other(let call):
        call(renderer)
      case .insert(let host, let parent, let sibling):
        renderer.insert(host, into: parent, before: sibling)
      case .move(let host, let parent, let sibling):
        renderer.move(host, in: parent, before: sibling)
      case .update(let host):
        renderer.update(host, from: HostView(list[next]), to: HostView(list[next + 1]))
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
