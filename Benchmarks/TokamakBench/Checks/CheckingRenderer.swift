import TokamakCore

/// Keeps the host tree, to compare it with the markup that a step must produce. Never timed.
final class CheckingRenderer: Renderer {
  private struct Host {
    var tags: (open: String, close: String)
    var parent: Int?
    var first: Int?
    var last: Int?
    var previous: Int?
    var next: Int?
  }

  /// Hosts by their index. Hashing would add seconds to a workload of 100,000 rows.
  private struct Hosts {
    private var slots: [Host?] = []

    subscript(index: Int) -> Host? {
      _read { yield index < slots.count ? slots[index] : nil }
      _modify {
        slots += repeatElement(nil, count: max(0, index + 1 - slots.count))
        yield &slots[index]
      }
    }
  }

  private var hosts: Hosts = Hosts()
  private var firstFault: String?

  init() { hosts[HostID.root.index] = Host(tags: ("", "")) }

  func create(_ host: HostID, node: borrowing AnyNode) {
    if hosts[host.index] != nil { fault("host \(host.index) was created twice") }
    hosts[host.index] = Host(tags: tags(of: node))
  }

  func insert(_ host: HostID, into parent: HostID, before sibling: HostID?) {
    guard hosts[host.index]?.parent == nil, let last = hosts[parent.index].map(\.last),
      sibling.map({ hosts[$0.index]?.parent == parent.index }) ?? true
    else { return fault("host \(host.index) was given no valid place") }
    link(sibling.map { hosts[$0.index]?.previous } ?? last, host.index, in: parent.index)
    link(host.index, sibling?.index, in: parent.index)
    hosts[host.index]?.parent = parent.index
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
    guard let child: Host = hosts[host.index], child.parent == parent.index else {
      return fault("host \(host.index) is not a child of host \(parent.index)")
    }
    link(child.previous, child.next, in: parent.index)
    hosts[host.index]?.parent = nil
  }

  func destroy(_ host: HostID) {
    if hosts[host.index].take() == nil {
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
    var next: Int? = host.first
    while let child = next {
      write(child, to: &markup)
      next = hosts[child]?.next
    }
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

  private func link(_ left: Int?, _ right: Int?, in parent: Int) {
    if let left { hosts[left]?.next = right } else { hosts[parent]?.first = right }
    if let right { hosts[right]?.previous = left } else { hosts[parent]?.last = left }
  }

  private func fault(_ message: String) {
    firstFault = firstFault ?? message
  }
}
