extension ComponentPath {
  /// Keeps what a user would recognise: the composite components, and a host at the very end.
  init(_ nodes: some Sequence<NodeView>) {
    var types: [Any.Type] = []
    var innermostHost: Any.Type?
    for node in nodes {
      if node.kind == .host {
        innermostHost = node.type
      } else if node.kind == .component, !node.isRow {
        types.append(node.type)
        innermostHost = nil
      }
    }
    if let innermostHost { types.append(innermostHost) }
    self.init(types: types)
  }
}
