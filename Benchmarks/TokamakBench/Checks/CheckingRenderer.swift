import TokamakCore

/// Keeps the host tree, to compare it with the markup that a step must produce. Never timed.
final class CheckingRenderer: Renderer {
  private struct Host {
    var tags: (open: String, close: String)
    var children: [Int] = []
  }

  private var hosts: [Int: Host] = [HostID.root.index: Host(tags: ("", ""))]
  private var firstFault: String?

  func create(_ host: HostID, node: borrowing AnyNode) {
    let previous: Host? = hosts.updateValue(Host(tags: tags(of: node)), forKey: host.index)
    if previous != nil { fault("host \(host.index) was created twice") }
  }

  func insert(_ host: HostID, into parent: HostID, before sibling: HostID?) {
    let position: Int? =
      if let sibling { position(of: sibling, in: parent) } else {
        hosts[parent.index]?.children.count
      }
    guard let position else { return fault("host \(host.index) was given no valid place") }
    hosts[parent.index]?.children.insert(host.index, at: position)
  }

  func move(_ host: HostID, in parent: HostID, before sibling: HostID?) {
    remove(host, from: parent)
    insert(host, into: parent, before: sibling)
  }

  func update(_ host: HostID, from old: borrowing AnyNode, to new: borrowing AnyNode) {
    let (oldTags, newTags): ((String, String), (String, String)) = (tags(of: old), tags(of: new))
    guard let current: Host = hosts[host.index], current.tags == oldTags else {
      return fault("host \(host.index) was updated from a node that it does not show")
    }
    hosts[host.index]?.tags = newTags
  }

  func remove(_ host: HostID, from parent: HostID) {
    guard let position: Int = position(of: host, in: parent) else {
      return fault("host \(host.index) is not a child of host \(parent.index)")
    }
    hosts[parent.index]?.children.remove(at: position)
  }

  func destroy(_ host: HostID) {
    if hosts.removeValue(forKey: host.index) == nil {
      fault("host \(host.index) was destroyed but did not exist")
    }
  }

  /// Throws if a call was illegal, or the tree differs from `expected`.
  func verify(markup expected: String) throws(WrongResult) {
    var actual: String = ""
    write(HostID.root.index, to: &actual)
    if let firstFault { throw WrongResult(description: firstFault) }
    guard actual != expected else { return }

    let matching: Int = zip(actual, expected).prefix { $0 == $1 }.count
    let excerpts: [Substring] = [expected, actual].map {
      $0.dropFirst(max(0, matching - 30)).prefix(80)
    }
    throw WrongResult(description: "expected the hosts …\(excerpts[0])…; got …\(excerpts[1])…")
  }

  private func write(_ index: Int, to markup: inout String) {
    guard let host: Host = hosts[index] else { return fault("host \(index) is in use but gone") }
    markup += host.tags.open
    for child: Int in host.children { write(child, to: &markup) }
    markup += host.tags.close
  }

  private func tags(of node: borrowing AnyNode) -> (open: String, close: String) {
    if let name: String = node.withProps(of: Box.self, { props, _ in props.className }) {
      return (#"<div class="\#(name)">"#, "</div>")
    }
    if let text: String = node.withProps(of: Text.self, { props, _ in props.text }) {
      return ("<span>\(text)", "</span>")
    }
    if let text: String = node.withProps(of: Link.self, { props, _ in props.text }) {
      return ("<a>\(text)", "</a>")
    }
    fault("unknown host type \(node.componentType)")
    return ("", "")
  }

  private func position(of host: HostID, in parent: HostID) -> Int? {
    hosts[parent.index]?.children.firstIndex(of: host.index)
  }

  private func fault(_ message: String) {
    firstFault = firstFault ?? message
  }
}
