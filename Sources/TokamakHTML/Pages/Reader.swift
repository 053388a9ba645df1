/// Goes through the outline of a page in document order, as far as it is done, and then through the
/// replacements as they come. It feeds the assembler.
///
/// It enters a region only when that is complete, so it never stops inside one.
struct Reader: ~Copyable {
  enum Progress {
    /// It needs the next piece of this part, or the region that comes next in it.
    case stopped(at: Part)
    case waitingForReplacement
    case finished
  }

  private struct Frame {
    let part: Part
    /// The region between whose anchors it is, and the scope around them.
    var anchored: (region: Region, outer: Assembler.Scope)?
    var isReplacement: Bool = false
  }

  private let outline: Outline
  private var frames: [Frame]
  var assembler: Assembler

  init(_ outline: Outline, settings: PageSettings) {
    self.outline = outline
    frames = [Frame(part: outline.top.content!)]
    assembler = Assembler(settings: settings)
  }

  mutating func advance() throws -> Progress {
    while true {
      guard let part = frames.last?.part else {
        assembler.endShell()
        guard let region = outline.takeReplacement() else {
          return outline.isFinished ? .finished : .waitingForReplacement
        }
        beginReplacement(region)
        continue
      }
      switch part.pieces.first {
      case nil:
        guard part.isDone else { return .stopped(at: part) }
        leave(frames.removeLast())
        continue
      case .part(let inner):
        frames.append(Frame(part: inner))
      case .region(let region):
        guard enter(region) else { return .stopped(at: part) }
      case .some(let piece):
        try assembler.add(piece)
      }
      outline.removeFirstPiece(of: part)
    }
  }

  /// Takes at most a chunk of what can no longer change. With `whole`, a full chunk or nothing.
  mutating func takeChunk(whole: Bool) -> [UInt8]? {
    assembler.takeChunk(whole: whole) { [frames] in Self.headItems(after: frames.map(\.part)) }
  }

  /// Those in the rest of some nested parts, but for the content of a `Suspense` that still waits.
  private static func headItems(after parts: [Part]) -> [HeadItem] {
    var (items, upcoming): ([HeadItem], [Piece]) = ([], parts.map(Piece.part))
    while let piece = upcoming.popLast() {
      switch piece {
      case .head(let more): items += more
      case .part(let part): upcoming += part.pieces.lastToFirst
      case .region(let region) where region.pending == 0 || region.kind != .boundary(.suspense):
        if let content = region.content { upcoming.append(.part(content)) }
      default: break
      }
    }
    return items
  }

  /// - Returns: False if it has nothing to show yet.
  private mutating func enter(_ region: Region) -> Bool {
    let shown: Region = region.placeholder ?? region
    guard shown.pending == 0, let content = shown.content else { return false }
    var frame: Frame = Frame(part: content)
    let mayFail: Bool =
      region.kind == .boundary(.error) && region.fallback != nil && region.spot.state.isReplaceable
      && !region.holdsDocument && !region.inner.isEmpty
    if mayFail || region.placeholder != nil {
      let order: [Int] = assembler.openAnchors(region.id)
      frame.anchored = (region, assembler.scope)
      region.order = order
      assembler.scope = Assembler.Scope(
        order: order, isTemporary: assembler.scope.isTemporary || shown !== region)
    }
    if !mayFail { region.fallback = nil }
    (region.isAwaited, shown.isAwaited) = (false, false)
    frames.append(frame)
    return true
  }

  private mutating func beginReplacement(_ region: Region) {
    let order: [Int] = region.order.take()!
    if let placeholder = region.placeholder.take() { outline.drop(placeholder) }
    assembler.beginReplacement(
      at: order, in: region.spot.state, replacesContent: region.kind == .boundary(.error))
    frames.append(
      Frame(part: region.content!, anchored: (region, assembler.scope), isReplacement: true))
    assembler.scope = Assembler.Scope(order: order, isTemporary: region.isInPlaceholder)
  }

  private mutating func leave(_ frame: Frame) {
    outline.remove(frame.part)
    outline.retire(frame.part.region)
    guard let (region, outer) = frame.anchored else { return }
    assembler.scope = outer
    if frame.isReplacement {
      assembler.endReplacement(of: region.id, in: region.spot.state)
    } else {
      assembler.closeAnchors(region.id)
    }
  }
}
