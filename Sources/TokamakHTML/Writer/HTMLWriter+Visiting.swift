/// The state to go back to when a boundary drops its content.
struct Checkpoint {
  let kind: BoundaryKind
  let output: Int
  let marks: Int
  let endTags: Int
  let elements: Int
  let specialElements: Int
  let spot: Spot
  let contentStart: Int
  /// Made when the content turns out to be incomplete.
  var region: Region?
}

/// What a host leaves to the walk.
struct FollowUp {
  var warnings: [HostError] = []
  /// To visit in place of its children.
  var children: [AnyNode]?
}

extension HTMLWriter: HostVisitor {
  package var wantsPause: Bool { output.end >= pausePosition }

  package func enter(_ host: borrowing HostView) throws -> HostVisit {
    let depth: Int = elements.count
    inheritedElements = depth
    do {
      try hostTypes.conformance(of: host.componentType)._writeHTML(host, to: self)
    } catch {
      followUp = nil
      throw error
    }
    return HostVisit(token: depth, wantsFollowUp: followUp != nil)
  }

  func changeFollowUp(_ change: (inout FollowUp) -> Void) {
    var changed: FollowUp = followUp.take() ?? FollowUp()
    change(&changed)
    followUp = changed
  }

  package func followUp(describe: (HostError) -> RenderWarning) -> AnyNode? {
    guard let followUp = followUp.take() else { return nil }
    for warning in followUp.warnings { settings.warn(describe(warning)) }
    return followUp.children.map { Fragment.node($0) }
  }

  package func leave(_ depth: Int) {
    while elements.count > depth { closeInnermost() }
  }

  // MARK: Boundaries

  package func enterBoundary(_ kind: BoundaryKind) -> Bool {
    if let postponer {
      guard kind == .error || postponer.holdsSuspense(in: state) else { return false }
      guardLineFeed()
    }
    checkpoints.append(
      Checkpoint(
        kind: kind, output: output.end, marks: marks.count, endTags: endTags.end,
        elements: elements.count,
        specialElements: specialElements.count, spot: spot, contentStart: contentStart))
    return true
  }

  package func leaveBoundary(fallback: () -> PostponedNode) {
    let checkpoint: Checkpoint = checkpoints.removeLast()
    guard let region = checkpoint.region else { return }
    let content: [Piece] = marks.take(
      from: checkpoint.marks, among: output.cut(from: checkpoint.output), at: checkpoint.output)
    postponer?.close(region, content: content, fallback: fallback())
    add(.region(region))
  }

  package func dropBoundary() {
    let checkpoint: Checkpoint = checkpoints.removeLast()
    output.truncate(to: checkpoint.output)
    marks.truncate(to: checkpoint.marks)
    endTags.truncate(to: checkpoint.endTags)
    elements.removeSubrange(checkpoint.elements...)
    specialElements.removeSubrange(checkpoint.specialElements...)
    (state, enclosing) = (checkpoint.spot.state, checkpoint.spot.enclosing)
    contentStart = checkpoint.contentStart
    if let region = checkpoint.region { postponer?.drop(region) }
  }

  package func postpone(_ node: PostponedNode) {
    guard let postponer else { preconditionFailure("Only a walk that waits postpones.") }
    guardLineFeed()
    add(.part(postponer.postpone(node, at: spot, inside: &checkpoints)))
    // Parts take memory too.
    pausePosition -= Part.overhead
  }

  /// Leaves it to the assembler to see what the content begins with.
  private func guardLineFeed() {
    if state.content.dropsFirstLineFeed, output.end == contentStart { add(.lineFeedGuard) }
    contentStart = -1
  }
}
