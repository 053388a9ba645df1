import TokamakKit

/// Counts the calls of a test renderer's root, and passes them on with whole nodes.
final class ViewRenderer: InteractiveRenderer {
  /// Keeps the views. The kit does all of that.
  private final class Views: KitRenderer {
    static var cellMounting: CellMounting { .all }

    let surface: Surface<TestView.Slot> = Surface(root: TestView.Slot())

    func makePeer(for node: AnyNode) -> TestView.Slot { TestView.Slot() }
    func didDestroy(_ host: MountedHost<TestView.Slot>) {
      surface.root.peer.kept[host.handle] = nil
    }

    /// Each view keeps its host.
    deinit { surface.root.peer.kept = [:] }
  }

  static var cellMounting: CellMounting { Views.cellMounting }

  var counts: HostCounts = HostCounts()
  private let kept: Views = Views()
  /// Whether the views are to stay as they are while the root is torn down.
  var isFrozen: Bool = false

  var surface: Surface<TestView.Slot> { kept.surface }
  private var views: Views? { isFrozen ? nil : kept }

  /// Its test flushes the root itself.
  func attach(to root: RootLink) {}

  func beginCommit() { views?.beginCommit() }

  func create(_ host: HostID, node: borrowing AnyNode) {
    counts.created += 1
    views?.create(host, keeping: copy node)
  }

  func insert(_ host: HostID, into parent: HostID, before sibling: HostID?) {
    counts.inserted += 1
    views?.insert(host, into: parent, before: sibling)
  }

  func move(_ host: HostID, in parent: HostID, before sibling: HostID?) {
    counts.moved += 1
    views?.move(host, in: parent, before: sibling)
  }

  func update(_ host: HostID, from old: borrowing AnyNode, to new: borrowing AnyNode) {
    counts.updated += 1
    views?.update(host, keeping: copy new)
  }

  func remove(_ host: HostID, from parent: HostID) {
    counts.removed += 1
    views?.remove(host, from: parent)
  }

  func destroy(_ host: HostID) {
    counts.destroyed += 1
    views?.destroy(host)
  }

  func endCommit() { views?.endCommit() }

  func refTarget(for host: HostID) -> Any? { views?.surface.host(host).view }
}
