/// Keeps the views of a test renderer in step with its hosts.
final class ViewRenderer: InteractiveRenderer {
  static var cellMounting: CellMounting { .all }

  var counts: HostCounts = HostCounts()
  /// Whether the views are to stay as they are while the root is torn down.
  var isFrozen: Bool = false
  let screen: Screen
  private var views: HostTable<TestView> = HostTable()

  init(screen: Screen) {
    self.screen = screen
    views[.root] = screen.top
  }

  /// Its test flushes the root itself.
  func attach(to root: RootLink) {}

  func create(_ host: HostID, node: borrowing AnyNode) {
    counts.created += 1
    views[host] = TestView(node: copy node, on: screen)
    screen.add(view(host))
  }

  func insert(_ host: HostID, into parent: HostID, before sibling: HostID?) {
    counts.inserted += 1
    editable(parent)?.insert(view(host), before: sibling.map(view))
  }

  func move(_ host: HostID, in parent: HostID, before sibling: HostID?) {
    counts.moved += 1
    editable(parent)?.remove(view(host))
    editable(parent)?.insert(view(host), before: sibling.map(view))
  }

  func update(_ host: HostID, from old: borrowing AnyNode, to new: borrowing AnyNode) {
    counts.updated += 1
    editable(host)?.node = copy new
    screen.noteProps(of: view(host))
  }

  func remove(_ host: HostID, from parent: HostID) {
    counts.removed += 1
    editable(parent)?.remove(view(host))
  }

  func destroy(_ host: HostID) {
    counts.destroyed += 1
    editable(host)?.isMounted = false
    screen.remove(view(host))
    views[host] = nil
  }

  func endCommit() { screen.settleFocus() }

  func refTarget(for host: HostID) -> Any? { view(host) }

  private func view(_ host: HostID) -> TestView { views[host]! }

  private func editable(_ host: HostID) -> TestView? { isFrozen ? nil : view(host) }
}
