extension HTMLWriter: HostVisitor {
  /// The state to go back to when a boundary drops its content.
  struct Checkpoint {
    let output: Int
    let endTags: Int
    let elements: Int
    let tabs: Int
    let content: Content
    let contentStart: Int
  }

  /// The position up to which the output can no longer change.
  var settledEnd: Int {
    min(checkpoints.first?.output ?? output.end, content.isRaw ? contentStart : output.end)
  }

  package var wantsPause: Bool { settledEnd - output.start >= ByteBuffer.chunkSize }

  package func enter(_ host: borrowing AnyNode) throws -> HostVisit {
    let depth: Int = elements.count
    inheritedElements = depth
    try hostTypes.conformance(of: host.componentType)._writeHTML(host, to: self)
    return HostVisit(token: depth, replacesChildren: replacementChildren != nil)
  }

  package func takeReplacementChildren() -> AnyNode {
    Fragment.node(replacementChildren.take() ?? [])
  }

  package func leave(_ depth: Int) {
    while elements.count > depth { closeInnermost() }
  }

  package func beginTentativeOutput() {
    checkpoints.append(
      Checkpoint(
        output: output.end, endTags: endTags.end, elements: elements.count, tabs: tabs.count,
        content: content, contentStart: contentStart))
  }

  package func endTentativeOutput(keeping: Bool) {
    let checkpoint: Checkpoint = checkpoints.removeLast()
    if keeping { return }
    output.truncate(to: checkpoint.output)
    endTags.truncate(to: checkpoint.endTags)
    elements.removeSubrange(checkpoint.elements...)
    tabs.removeSubrange(checkpoint.tabs...)
    (content, contentStart) = (checkpoint.content, checkpoint.contentStart)
  }
}

/// Remembers the host types of one render, as a dynamic cast costs more than writing a host.
struct HostTypes {
  private var known: [any HTMLHost.Type] = []

  mutating func conformance(of type: Any.Type) throws -> any HTMLHost.Type {
    for candidate in known where candidate == type { return candidate }
    return try add(type)
  }

  private mutating func add(_ type: Any.Type) throws -> any HTMLHost.Type {
    guard let host = type as? any HTMLHost.Type else {
      throw HostError(
        "The host component \(type) has no HTML form.", advice: "Conform \(type) to HTMLHost.")
    }
    known.append(host)
    return host
  }
}
