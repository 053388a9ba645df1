/// The parts and regions of one page: which are unfinished, and what becomes of one that fails.
final class Outline {
  let top: Region
  /// Whether a `Suspense` that is not streamed is held, so that a deadline can give its fallback.
  let holdsEverySuspense: Bool
  let mailbox: Mailbox = Mailbox()
  /// The memory of all parts.
  private(set) var size: Int = 0
  private(set) var unfinishedInShell: Int = 0
  private(set) var waiting: [Int: Part] = [:]
  private var readyAtTop: Queue<Part> = Queue()
  /// The others, by their outermost boundary, and those boundaries in the order of the parts.
  private var readyInBoundaries: [Int: Queue<Part>] = [:]
  private var readyBoundaries: Queue<Int> = Queue()
  /// Those whose anchors have been sent, and that have content to put between them.
  private var replacements: Queue<Region> = Queue()
  private var lastID: Int = 0

  init(_ node: PostponedNode, at spot: Spot, holdsEverySuspense: Bool) {
    top = Region(id: 0, .page, at: spot, in: nil, isAwaited: false)
    self.holdsEverySuspense = holdsEverySuspense
    start(node, asContentOf: top)
  }

  deinit { empty(top) }

  var isFinished: Bool { top.content == nil && top.inner.isEmpty }

  // MARK: Parts

  func addPart(waitingFor node: PostponedNode, at spot: Spot, in region: Region) -> Part {
    let part: Part = addPart(.waiting(node, spot), in: region, isInShell: !node.isInsideSuspense)
    waiting[part.id] = part
    node.whenReady { [mailbox, id = part.id] in mailbox.post(id) }
    return part
  }

  private func start(_ node: PostponedNode, asContentOf region: Region) {
    let part: Part = addPart(
      .ready(node, region.spot), in: region, isInShell: !node.isInsideSuspense)
    region.content = part
    enqueue(part)
  }

  private func addPart(_ work: Part.Work, in region: Region, isInShell: Bool) -> Part {
    lastID += 1
    let part: Part = Part(id: lastID, work, in: region, isInShell: isInShell)
    region.parts[part.id] = part
    resize(part, by: Part.overhead)
    if isInShell { unfinishedInShell += 1 }
    beginWork(in: region)
    return part
  }

  func wake(_ id: Int) {
    guard let part = waiting.removeValue(forKey: id), case .waiting(let node, let spot) = part.work
    else { return }
    part.work = .ready(node, spot)
    enqueue(part)
  }

  func enqueue(_ part: Part) {
    guard !part.isQueued else { return }
    part.isQueued = true
    guard part.region !== top else { return readyAtTop.append(part) }
    readyInBoundaries[part.region.outermostID, default: Queue()].append(part)
    readyBoundaries.append(part.region.outermostID)
  }

  func takeReadyPart(atTop: Bool) -> Part? {
    if atTop { return readyAtTop.takeReady() }
    while let id = readyBoundaries.popFirst() {
      if let part = takeReadyPart(inBoundary: id) { return part }
    }
    return nil
  }

  /// One in the same outermost boundary as `region`.
  func takeReadyPart(around region: Region) -> Part? {
    takeReadyPart(inBoundary: region.outermostID)
  }

  private func takeReadyPart(inBoundary id: Int) -> Part? {
    defer { if readyInBoundaries[id]?.first == nil { readyInBoundaries[id] = nil } }
    return readyInBoundaries[id]?.takeReady()
  }

  func add(_ pieces: [Piece], to part: Part) {
    for piece in pieces {
      if case .bytes(let bytes) = piece { resize(part, by: bytes.count) }
      part.pieces.append(piece)
    }
  }

  func removeFirstPiece(of part: Part) {
    if case .bytes(let bytes) = part.pieces.popFirst() { resize(part, by: -bytes.count) }
  }

  func finish(_ part: Part) {
    stop(part)
    endWork(in: part.region)
  }

  /// For a part that has been assembled, or will not be.
  func remove(_ part: Part) {
    stop(part)
    resize(part, by: -part.size)
    part.pieces = Queue()
    part.region.parts[part.id] = nil
    guard part.region.content === part else { return }
    part.region.content = nil
  }

  /// Letting go of its node cancels its loads.
  private func stop(_ part: Part) {
    if part.isInShell, !part.isDone { unfinishedInShell -= 1 }
    part.work = .done
    waiting[part.id] = nil
  }

  private func resize(_ part: Part, by bytes: Int) {
    part.size += bytes
    size += bytes
  }

  // MARK: Regions

  /// The walk that is inside it counts as its work, until `close`.
  func open(_ kind: Region.Kind, at spot: Spot, in parent: Region) -> Region {
    lastID += 1
    let isStreamed: Bool = kind == .boundary(.suspense) && spot.state.isReplaceable
    let region: Region = Region(id: lastID, kind, at: spot, in: parent, isAwaited: !isStreamed)
    parent.inner[region.id] = region
    beginWork(in: region)
    return region
  }

  func close(_ region: Region, content: [Piece], fallback: PostponedNode) {
    let part: Part = addPart(.ready(fallback, region.spot), in: region, isInShell: false)
    add(content, to: part)
    (region.content, region.fallback) = (part, fallback)
    finish(part)
    if !region.isAwaited, let parent = region.parent {
      let placeholder: Region = open(.placeholder, at: region.spot, in: parent)
      fallback.showFallback(for: nil)
      start(fallback, asContentOf: placeholder)
      endWork(in: placeholder)
      region.placeholder = placeholder
    }
    endWork(in: region)
  }

  func takeReplacement() -> Region? {
    while let region = replacements.popFirst() {
      if region.pending == 0, region.content != nil { return region }
    }
    return nil
  }

  /// Forgets a region, and those around it, if nothing in it can change any more.
  func retire(_ innermost: Region) {
    for region in innermost.outward {
      guard region.content == nil, region.inner.isEmpty, region.pending == 0 else { return }
      region.parent?.inner[region.id] = nil
    }
  }

  /// Leaves a region out of the page, or as it is if it has been sent.
  func drop(_ region: Region) {
    let wasAwaited: Bool = region.isAwaited && region.pending > 0
    empty(region)
    if wasAwaited, let parent = region.parent { endWork(in: parent) }
    retire(region)
  }

  private func beginWork(in innermost: Region) {
    for region in innermost.outward {
      region.pending += 1
      guard region.pending == 1, region.isAwaited else { return }
    }
  }

  private func endWork(in innermost: Region) {
    for region in innermost.outward {
      region.pending -= 1
      guard region.pending == 0 else { return }
      if region.order != nil {
        replacements.append(region)
      } else if let placeholder = region.placeholder.take() {
        // It was in time, and is ordinary content from now on.
        region.isAwaited = true
        return drop(placeholder)
      }
      guard region.isAwaited else { return }
    }
  }

  /// Removes all that is in a region, without recursion.
  private func empty(_ outermost: Region) {
    var upcoming: [Region] = [outermost]
    while let region = upcoming.popLast() {
      for part in region.parts.values { remove(part) }
      upcoming += region.inner.values
      (region.inner, region.pending, region.fallback, region.placeholder) = ([:], 0, nil, nil)
    }
  }

  // MARK: Failures

  /// Has the nearest error boundary show its fallback.
  ///
  /// - Returns: False if there is none that can.
  func catchError(_ error: any Error, of part: Part) -> Bool {
    let boundary: Region? = part.region.outward.first {
      $0.kind == .boundary(.error) && $0.fallback != nil
    }
    if let boundary { showFallback(of: boundary, for: error) }
    return boundary != nil
  }

  /// Lets the fallback of the nearest `Suspense` stand.
  ///
  /// - Returns: False if there is none.
  func giveUp(_ part: Part) -> Bool {
    for region in part.region.outward {
      if region.order != nil {
        drop(region)
        return true
      } else if region.kind == .boundary(.suspense), region.fallback != nil {
        showFallback(of: region, for: nil)
        return true
      }
    }
    return false
  }

  private func showFallback(of region: Region, for error: (any Error)?) {
    guard let fallback = region.fallback, let parent = region.parent else { return }
    let (placeholder, wasAwaited): (Region?, Bool) = (
      region.placeholder, region.isAwaited && region.pending > 0
    )
    empty(region)
    region.isAwaited = region.order == nil
    fallback.showFallback(for: error)
    start(fallback, asContentOf: region)
    if wasAwaited { endWork(in: parent) }
    if let placeholder { drop(placeholder) }
  }
}

extension Queue<Part> {
  fileprivate mutating func takeReady() -> Part? {
    while let part = popFirst() {
      part.isQueued = false
      if part.canRun { return part }
    }
    return nil
  }
}
