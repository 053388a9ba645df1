/// One host at one moment. It is also what the model renderer puts in refs.
package struct HostSnapshot: Equatable, Sendable {
  /// The description of the host's props.
  package let name: String
  /// Unlike a `HostID`, never reused: equal serials mean the very same host.
  package let serial: Int
}

extension ModelRenderer {
  /// The visible hosts in document order.
  package var visibleHosts: [HostSnapshot] {
    var result: [HostSnapshot] = []
    var current: Int = HostTree.root
    while let next: Int = tree.successor(of: current, under: HostTree.root) {
      result.append(snapshot(of: next))
      current = next
    }
    return result
  }

  /// The visible tree as text, such as `a,box(b,c),d`.
  package var outline: String {
    var text: String = ""
    var current: Int = HostTree.root
    while true {
      let next: Int? = tree.successor(of: current, under: HostTree.root)
      let nextParent: Int = next.flatMap { tree.hosts[$0].parent } ?? HostTree.root
      if nextParent == current {
        if current != HostTree.root { text += "(" }
      } else {
        while let parent: Int = tree.hosts[current].parent, parent != nextParent {
          text += ")"
          current = parent
        }
        if next != nil { text += "," }
      }
      guard let next else { return text }
      text += snapshot(of: next).name
      current = next
    }
  }

  /// One more than the highest `HostID.index` ever created.
  package var idSpan: Int { tree.hosts.count }

  func snapshot(of index: Int) -> HostSnapshot {
    let props: Any = tree.hosts[index].content?.props.value ?? ""
    return HostSnapshot(name: props as? String ?? "\(props)", serial: tree.hosts[index].serial)
  }
}
