import TokamakHTML

/// What the renderer keeps for one host.
///
/// Most hosts of a large page are typed tags and texts inside typed tags. Each is one node for good, and
/// its children are that node's, so it needs no ``Host``.
enum HostEntry {
  case node(DOMNode)
  /// Its `Host` is linked to its parent's only if that has no ``plainElement``.
  case host(Host)

  var first: DOMNode {
    switch self {
    case .node(let node): node
    case .host(let host): host.first
    }
  }

  /// The siblings that stand for it in the DOM.
  var topNodes: [DOMNode] { host?.topNodes ?? [first] }

  var host: Host? { if case .host(let host) = self { host } else { nil } }

  /// The element that holds the children, if nothing about it depends on them.
  var plainElement: DOMNode? { host?.isPlainTag == false ? nil : first }
}

/// The entries of a root's hosts, by their ids.
struct HostEntries {
  // Apart, as a pair would be padded to twice the size of an entry.
  private var entries: [HostEntry?] = []
  private var ids: [HostID] = []

  subscript(id: HostID) -> HostEntry? {
    get { id.index < entries.count ? entries[id.index] : nil }
    set {
      while entries.count <= id.index {
        entries.append(nil)
        ids.append(.root)
      }
      (entries[id.index], ids[id.index]) = (newValue, id)
    }
  }

  /// The host that writes the node with that id. It searches them all.
  func owner(ofNode id: Int) -> (host: HostID, node: DOMNode)? {
    for case (let host, let entry?) in zip(ids, entries) {
      let nodes: [DOMNode] = entry.host?.own.flatMap(\.allNodes) ?? [entry.first]
      if let node = nodes.first(where: { $0.id == id }) { return (host, node) }
    }
    return nil
  }
}
