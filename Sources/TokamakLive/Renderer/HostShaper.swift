import TokamakHTML

/// Keeps the DOM nodes of hosts in step with their HTML and with the tree of hosts.
struct HostShaper {
  /// What is learnt while one host's nodes are changed.
  private struct Progress {
    var slot: Host.Slot?
    var dropped: [Host.OwnNode] = []
    var hasNewNodes: Bool = false
  }

  let document: Document

  /// Changes the host's own nodes as little as it takes.
  func shape(_ host: Host, as parts: [HTMLPart]) {
    let parent: DOMNode? = host.own.first?.node.parent
    let end: DOMNode? = parent == nil ? nil : host.lastTopNode.next
    var progress: Progress = Progress()
    let isEmpty: Bool = parts.count == 1 && parts[0].node == nil
    host.own = shape(
      host.own, as: isEmpty ? [.text("")] : parts, in: parent,
      from: host.own.first?.node, isTop: true, &progress)
    let hasMoved: Bool = progress.slot?.element !== host.slot?.element
    host.slot = progress.slot
    if hasMoved || progress.hasNewNodes || !progress.dropped.isEmpty {
      placeChildren(of: host, beforeIfSiblings: end)
    }
    for own in progress.dropped { drop(own) }
  }

  func place(_ host: Host, in parent: Host, before sibling: Host?) {
    let container: DOMNode? = parent.container(of: host)
    // It is found first, as the host itself may become the last child.
    let end: DOMNode? = if let slot = parent.slot { slot.end } else { parent.lastTopNode.next }
    let next: DOMNode? = sibling?.first ?? end
    parent.link(host, before: sibling)
    // In a list, the next cell may be in another section.
    let anchor: DOMNode? = next?.parent === container ? next : nil
    for node in host.topNodes { document.place(node, in: container, before: anchor) }
  }

  func destroy(_ host: Host) {
    for node in host.own.flatMap(\.allNodes) { document.forget(node) }
  }

  /// Moves those that are not where they belong.
  func placeChildren(of host: Host, beforeIfSiblings end: DOMNode? = nil) {
    var (current, next): (DOMNode?, DOMNode?) = (nil, nil)
    for child in host.children.reversed() {
      let container: DOMNode? = host.container(of: child)
      if container !== current { (current, next) = (container, host.slot.map(\.end) ?? end) }
      for node in child.topNodes.reversed() {
        document.place(node, in: container, before: next)
        next = node
      }
    }
  }

  /// - Parameter start: The node before which the first part goes.
  private func shape(
    _ old: [Host.OwnNode], as parts: [HTMLPart], in parent: DOMNode?, from start: DOMNode?,
    isTop: Bool, _ progress: inout Progress
  ) -> [Host.OwnNode] {
    var (new, remaining): ([Host.OwnNode], ArraySlice<Host.OwnNode>) = ([], old[...])
    var slotIndex: Int?
    for part in parts {
      guard let (kind, text) = part.node else {
        slotIndex = new.count
        continue
      }
      // A part that came or went before an element must not cost that its focus.
      let match: Int? = remaining.prefix(2).firstIndex { $0.node.canBecome(kind, text) }
      var own: Host.OwnNode = match.map { old[$0] } ?? Host.OwnNode(node: document.make(kind, text))
      if let match {
        progress.dropped += remaining[..<match]
        remaining = remaining[(match + 1)...]
      }
      if case .element(let element, let content) = part {
        document.declare(element.domAttributes, on: own.node)
        own.content = shape(
          own.content, as: content, in: own.node, from: own.node.firstChild, isTop: false, &progress
        )
      } else {
        document.setText(text, of: own.node)
      }
      if match == nil {
        progress.hasNewNodes = true
        document.place(own.node, in: parent, before: new.isEmpty ? start : new.last?.node.next)
      }
      new.append(own)
    }
    progress.dropped += remaining
    if let slotIndex, let parent, !isTop {
      progress.slot = Host.Slot(
        element: parent, end: slotIndex < new.count ? new[slotIndex].node : nil)
    }
    return new
  }

  /// The nodes of other hosts may still be inside, and must outlive it.
  private func drop(_ own: Host.OwnNode) {
    let nodes: [DOMNode] = own.allNodes
    let ids: Set<Int> = Set(nodes.map(\.id))
    for child in nodes.flatMap(\.children) where !ids.contains(child.id) { document.detach(child) }
    document.detach(own.node)
    for node in nodes { document.forget(node) }
  }
}

extension HTMLElement {
  /// HTML has no `value` on a `select` or a `textarea`.
  var domAttributes: [DOMNode.Attribute] {
    attributes.compactMap {
      $0.name == "value" && (name == "select" || name == "textarea")
        ? nil : DOMNode.Attribute(name: $0.name, value: $0.value)
    }
  }
}

extension HTMLPart {
  fileprivate var node: (kind: DOMNode.Kind, text: String)? {
    switch self {
    case .element(let element, _): (.element, element.name)
    case .text(let text): (.text, text)
    case .unsafeMarkup(let markup): (.markup, markup)
    case .children: nil
    }
  }
}

extension DOMNode {
  fileprivate func canBecome(_ kind: Kind, _ text: String) -> Bool {
    self.kind == kind && (kind == .text || self.text == text)
  }
}
