/// What the writer of one part tells the outline.
struct Postponer {
  unowned let outline: Outline
  /// That of the part.
  let region: Region

  func holdsSuspense(in state: ParserState) -> Bool {
    outline.holdsEverySuspense || state.isReplaceable
  }

  func postpone(_ node: PostponedNode, at spot: Spot, inside checkpoints: inout [Checkpoint])
    -> Part
  {
    outline.addPart(waitingFor: node, at: spot, in: innermostRegion(of: &checkpoints))
  }

  func close(_ region: Region, content: [Piece], fallback: PostponedNode) {
    outline.close(region, content: content, fallback: fallback)
  }

  func drop(_ region: Region) { outline.drop(region) }

  /// A script cannot put one document in the place of another.
  func noteDocument(in checkpoints: inout [Checkpoint]) throws {
    guard region.spot.state.contains(.streamsOutOfOrder) else { return }
    for region in innermostRegion(of: &checkpoints).outward {
      region.holdsDocument = true
      guard region.kind == .placeholder || (region.kind != .page && !region.isAwaited) else {
        continue
      }
      throw HostError(
        "A document is inside a Suspense that is streamed out of order.",
        advice: "Put the Suspense inside the document.")
    }
  }

  /// Gives each open boundary a region.
  private func innermostRegion(of checkpoints: inout [Checkpoint]) -> Region {
    let known: Int? = checkpoints.lastIndex { $0.region != nil }
    var innermost: Region = known.flatMap { checkpoints[$0].region } ?? region
    for index in (known ?? -1) + 1..<checkpoints.count {
      innermost = outline.open(
        .boundary(checkpoints[index].kind), at: checkpoints[index].spot, in: innermost)
      checkpoints[index].region = innermost
    }
    return innermost
  }
}
