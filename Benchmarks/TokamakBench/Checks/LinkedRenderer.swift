import TokamakCore

/// The host that React is measured on: for each node its links, its text or class, and its handler.
final class LinkedRenderer: HostRenderer {
  private enum Tag: String { case div, span, a }

  /// Indices, with 0 for none: the root is no one's sibling or child.
  private struct Links {
    var parent: Int32 = 0
    var previous: Int32 = 0
    var next: Int32 = 0
    var first: Int32 = 0
    var last: Int32 = 0
  }

  private struct Content {
    var tag: Tag = .div
    var text: String = ""
    var onPress: Handler<()>?
  }

  private struct Host {
    var links: Links = Links()
    var content: Content = Content()
  }

  // Calls come one at a time, and none runs other code. An array would check on each access that it
  // is not shared, which React's objects need not.
  @exclusivity(unchecked) var counts: HostCounts = HostCounts()
  @exclusivity(unchecked) private var hosts: UnsafeMutableBufferPointer<Host> = .allocate(
    capacity: 1)

  init() { hosts.initialize(repeating: Host()) }

  deinit { hosts.deinitialize().deallocate() }

  func create(_ host: HostID, in parent: HostID, view: borrowing HostView) {
    counts.created += 1
    if host.index >= hosts.count { grow(to: 2 * host.index) }
    hosts[host.index] = Host(content: content(of: view))
  }

  func update(_ host: HostID, from old: borrowing HostView, to new: borrowing HostView) {
    counts.updated += 1
    hosts[host.index].content = content(of: new)
  }

  func insert(_ host: HostID, into parent: HostID, before sibling: HostID?) {
    counts.inserted += 1
    link(host.index, into: parent.index, before: sibling?.index ?? 0)
  }

  func move(_ host: HostID, in parent: HostID, before sibling: HostID?) {
    counts.moved += 1
    unlink(host.index)
    link(host.index, into: parent.index, before: sibling?.index ?? 0)
  }

  func remove(_ host: HostID, from parent: HostID) {
    counts.removed += 1
    unlink(host.index)
  }

  func destroy(_ host: HostID) {
    counts.destroyed += 1
    hosts[host.index].content = Content()
  }

  /// The hosts below `index`, as the checks spell them.
  func markup(below index: Int = 0) -> String {
    sequence(first: Int(hosts[index].links.first)) { Int(self.hosts[$0].links.next) }.prefix {
      $0 != 0
    }.map {
      let (tag, text): (Tag, String) = (hosts[$0].content.tag, hosts[$0].content.text)
      return tag == .div
        ? #"<div class="\#(text)">\#(markup(below: $0))</div>"# : "<\(tag)>\(text)</\(tag)>"
    }.joined()
  }

  private func content(of view: borrowing HostView) -> Content {
    if let box = view.withProps(of: Box.self, { props in Content(text: props.className) }) {
      return box
    }
    if let text = view.withProps(
      of: Text.self, { props in Content(tag: .span, text: props.text) })
    {
      return text
    }
    return view.withProps(of: Link.self) { props in
      Content(tag: .a, text: props.text, onPress: props.onPress)
    }!
  }

  private func grow(to count: Int) {
    let grown: UnsafeMutableBufferPointer<Host> = .allocate(capacity: count)
    grown[grown.moveInitialize(fromContentsOf: hosts)...].initialize(repeating: Host())
    hosts.deallocate()
    hosts = grown
  }

  private func link(_ index: Int, into parent: Int, before next: Int) {
    hosts[index].links.parent = Int32(parent)
    join(Int(next == 0 ? hosts[parent].links.last : hosts[next].links.previous), index, in: parent)
    join(index, next, in: parent)
  }

  private func unlink(_ index: Int) {
    join(
      Int(hosts[index].links.previous), Int(hosts[index].links.next),
      in: Int(hosts[index].links.parent))
  }

  private func join(_ left: Int, _ right: Int, in parent: Int) {
    if left == 0 {
      hosts[parent].links.first = Int32(right)
    } else {
      hosts[left].links.next = Int32(right)
    }
    if right == 0 {
      hosts[parent].links.last = Int32(left)
    } else {
      hosts[right].links.previous = Int32(left)
    }
  }
}
