extension ComponentPath {
  init(_ nodes: some Sequence<NodeView>) {
    self.init()
    for node in nodes { append(node) }
  }

  /// Keeps what a user would recognise: the composite components, and a host at the very end.
  mutating func append(_ node: NodeView) {
    if node.kind == .host {
      append(host: node.type)
    } else if node.kind == .component, !node.isRow {
      append(component: node.type)
    }
  }
}
