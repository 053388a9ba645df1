/// Keeps the views of one root in step with its hosts.
final class ViewRenderer: Renderer {
  private let session: Session
  private var views: [TestView?]
  /// The root of each list's cells, by the index of the list's host.
  private var cellRoots: [Int: Root<ViewRenderer>] = [:]
  private var changedLists: [Root<ViewRenderer>] = []
  private var destroyedLists: [Root<ViewRenderer>] = []

  init(container: TestView, session: Session) {
    self.session = session
    views = [container]
  }

  var hasLists: Bool { !cellRoots.isEmpty }

  func create(_ host: HostID, node: borrowing AnyNode) {
    session.counts.created += 1
    if views.count <= host.index {
      views.append(contentsOf: repeatElement(nil, count: host.index + 1 - views.count))
    }
    views[host.index] = TestView(node: copy node)
    guard let list = CellList(view(host).node) else { return }
    let cells: Root<ViewRenderer> = session.makeRoot(in: view(host))
    cellRoots[host.index] = cells
    render(list, in: cells)
  }

  func insert(_ host: HostID, into parent: HostID, before sibling: HostID?) {
    session.counts.inserted += 1
    editable(parent)?.insert(view(host), before: sibling.map(view))
  }

  func move(_ host: HostID, in parent: HostID, before sibling: HostID?) {
    session.counts.moved += 1
    editable(parent)?.remove(view(host))
    editable(parent)?.insert(view(host), before: sibling.map(view))
  }

  func update(_ host: HostID, from old: borrowing AnyNode, to new: borrowing AnyNode) {
    session.counts.updated += 1
    editable(host)?.node = copy new
    guard let cells = cellRoots[host.index], let list = CellList(view(host).node) else { return }
    render(list, in: cells)
  }

  func remove(_ host: HostID, from parent: HostID) {
    session.counts.removed += 1
    editable(parent)?.remove(view(host))
  }

  func destroy(_ host: HostID) {
    session.counts.destroyed += 1
    editable(host)?.isMounted = false
    views[host.index] = nil
    if let cells = cellRoots.removeValue(forKey: host.index) { destroyedLists.append(cells) }
  }

  /// Cells follow in the same turn as their list, so that whoever sees one sees the other.
  func endCommit() {
    session.commits += 1
    let (destroyed, changed): ([Root<ViewRenderer>], [Root<ViewRenderer>]) = (
      destroyedLists, changedLists
    )
    (destroyedLists, changedLists) = ([], [])
    for cells in destroyed { cells.unmount() }
    for cells in changed {
      do { try cells.flush() } catch { session.report(error) }
    }
  }

  func refTarget(for host: HostID) -> Any? { view(host) }

  func flushCells() throws {
    for (_, cells) in cellRoots.sorted(by: { $0.key < $1.key }) {
      try cells.flush()
      try cells.renderer.flushCells()
    }
  }

  private func render(_ list: CellList, in cells: Root<ViewRenderer>) {
    cells.render(
      Fragment.node(
        list.sections.map { section in
          Fragment.node(
            list.items(in: section).map { list.cell(at: CellPath(section: section, item: $0)) })
        }))
    changedLists.append(cells)
  }

  private func view(_ host: HostID) -> TestView { views[host.index]! }

  private func editable(_ host: HostID) -> TestView? { session.isFrozen ? nil : view(host) }
}
