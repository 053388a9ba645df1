/// Turns pieces that come in document order into the bytes of a page.
struct Assembler: ~Copyable {
  /// The streamed content that pieces are in.
  struct Scope {
    /// Its place in the document.
    var order: [Int] = []
    /// How many places inside it have been numbered.
    var count: Int = 0
    /// Whether it is a fallback that is to be replaced.
    var isTemporary: Bool = false
  }

  /// A document that goes on for longer with no end of its head is taken to have none.
  private static var longestHead: Int { 1 << 20 }

  private let settings: PageSettings
  private let nonceAttribute: [UInt8]
  private var output: ByteBuffer = ByteBuffer()
  private var head: PageHead
  private var spanStarts: [Int] = []
  private var guardsLineFeed: Bool = false
  private var hasDocument: Bool = false
  /// Where the end tag of the body begins, before which late things have to go.
  private var tailStart: Int?
  private var tail: [UInt8] = []
  private var needsLastScript: Bool = false
  private var isInReplacement: Bool = false
  private var hasLibrary: Bool = false
  var scope: Scope = Scope()

  init(settings: PageSettings) {
    self.settings = settings
    nonceAttribute =
      settings.options.nonce.map { Array(" nonce=\"".utf8) + $0.escapedBytes + [.ascii("\"")] }
      ?? []
    head = PageHead(nonceAttribute: nonceAttribute)
  }

  /// - Parameter piece: Neither a part nor a region.
  mutating func add(_ piece: Piece) throws {
    switch piece {
    case .bytes(let bytes):
      bytes.withBytes { add($0) }
    case .lineFeedGuard:
      guardsLineFeed = true
    case .spanStart:
      spanStarts.append(output.end)
    case .spanEnd(let span):
      let start: Int = spanStarts.removeLast()
      span.append(output.cut(from: start), to: &output)
      guardsLineFeed = false
      if case .metadata(let key) = span, spanStarts.isEmpty {
        head.noteWritten(output.withBytes(from: start) { Array(bytes: $0) }, for: key, at: start)
      }
    case .late(let write, let spot):
      let writer: HTMLWriter = HTMLWriter(at: spot, settings: settings)
      try write(writer)
      for piece in writer.takePieces() { try add(piece) }
    case .documentStart:
      hasDocument = true
    case .headEnd:
      if !head.hasEnded, !head.isSent, spanStarts.isEmpty {
        head.end(after: output.take(upTo: output.end))
      }
    case .bodyEnd:
      if spanStarts.isEmpty { tailStart = output.end }
    case .head(let items):
      for item in items where !scope.isTemporary {
        head.add(item, in: scope.order, number: nextNumber())
      }
    case .rule(let rule, let fitsHere):
      append(head.add(rule: rule, fitsHere: fitsHere, isTemporary: scope.isTemporary))
    case .needsLastScript:
      needsLastScript = true
    case .placeForStandardStyles:
      head.keepPlaceForStandardStyles(at: output.end)
    case .standardComponent(let stylesFitHere):
      head.needsStandardStyles = true
      if stylesFitHere, !isInReplacement, spanStarts.isEmpty { appendLateStandardStyles() }
    case .part, .region:
      preconditionFailure("The page goes into parts and regions itself.")
    }
  }

  mutating func add(_ bytes: Bytes) {
    guard let first = bytes.first else { return }
    if guardsLineFeed, first == .ascii("\n") { output.append(first) }
    guardsLineFeed = false
    output.append(bytes)
  }

  /// Appends the standard styles, if they are needed and the head was sent without them. They apply
  /// where they stand, and a script moves them to their place ahead of the page's own styles.
  private mutating func appendLateStandardStyles() {
    guard let (element, position) = head.takeLateStandardStyles() else { return }
    append(element)
    appendScript("$tk.move(\(position))")
  }

  private mutating func append(_ bytes: [UInt8]) {
    if !bytes.isEmpty { guardsLineFeed = false }
    output.append(contentsOf: bytes)
  }

  private mutating func append(_ markup: String) { append(Array(markup.utf8)) }

  private mutating func nextNumber() -> Int {
    scope.count += 1
    return scope.count
  }

  // MARK: Content that is replaced later

  /// - Returns: The place of the content in the document.
  mutating func openAnchors(_ id: Int) -> [Int] {
    needsLastScript = true
    append(StreamScript.anchor("from", of: id))
    return scope.order + [nextNumber()]
  }

  mutating func closeAnchors(_ id: Int) { append(StreamScript.anchor("to", of: id)) }

  /// Call it after the last piece of the document, before any replacement.
  mutating func endShell() {
    if let start = tailStart.take() { tail = output.cut(from: start) }
  }

  mutating func beginReplacement(at order: [Int], in state: ParserState, replacesContent: Bool) {
    isInReplacement = true
    if replacesContent { head.removeAll(in: order) }
    append("<template>" + Self.wrappers(for: state).map { "<\($0)>" }.joined())
  }

  mutating func endReplacement(of id: Int, in state: ParserState) {
    let wrappers: [String] = Self.wrappers(for: state)
    append(wrappers.reversed().map { "</\($0)>" }.joined() + "</template>")
    appendScript("$tk.put(\(id),\(wrappers.count))")
    isInReplacement = false
    appendLateStandardStyles()
    append(head.takeUnwrittenRules())
  }

  /// The elements inside which a parser reads content as it would in its place.
  private static func wrappers(for state: ParserState) -> [String] {
    let all: [(ParserState, [String])] = [
      (.svg, ["svg"]), (.math, ["math"]), (.table, ["table"]), (.tableSection, ["table", "tbody"]),
      (.row, ["table", "tbody", "tr"]), (.columnGroup, ["table", "colgroup"]),
    ]
    return all.first { state.contains($0.0) }?.1 ?? []
  }

  private mutating func appendScript(_ call: String) {
    append(Array("<script".utf8) + nonceAttribute)
    append(">\(hasLibrary ? "" : StreamScript.library)\(call)</script>")
    hasLibrary = true
  }

  // MARK: Taking bytes

  /// How many bytes wait to be taken. The head of a document counts once it is finished.
  var size: Int { output.end - output.start }

  /// Call it once, when there is nothing more to add.
  mutating func finish() {
    endShell()
    for rule in settings.adoption?.rules ?? [] {
      append(head.add(rule: rule, fitsHere: false, isTemporary: false))
    }
    if !head.isSent { sendHead(upcoming: []) }
    appendLateStandardStyles()
    append(head.takeUnwrittenRules())
    if let (removed, added) = head.correction {
      for elements in [removed, added] {
        append(Array("<template>".utf8) + elements + "</template>".utf8)
      }
      appendScript("$tk.end(1)")
    } else if needsLastScript || head.hasLateRules {
      appendScript("$tk.end(0)")
    }
    append(tail)
  }

  /// Takes at most a chunk of what can no longer change. With `whole`, a full chunk or nothing.
  ///
  /// - Parameter upcoming: Gives the items for the head that have been rendered and not yet added.
  mutating func takeChunk(whole: Bool, upcoming: () -> [HeadItem]) -> [UInt8]? {
    let limit: Int = min(spanStarts.first ?? .max, tailStart ?? .max, output.end)
    let isInHead: Bool = !head.isSent && !head.hasEnded && (hasDocument || beginsWithDoctype)
    let least: Int = !whole ? 1 : isInHead ? Self.longestHead : ByteBuffer.chunkSize
    guard limit - output.start >= least else { return nil }
    if !head.isSent {
      let items: [HeadItem] = upcoming()
      if isInHead {
        // Additions need the end of the head. With none, what is ready need not wait for that.
        guard items.isEmpty, !head.hasAdditions else { return nil }
        head.end(after: output.take(upTo: limit))
      }
      sendHead(upcoming: items)
    }
    return output.take(upTo: min(limit, output.start + ByteBuffer.chunkSize))
  }

  private var beginsWithDoctype: Bool {
    output.withBytes { String(decoding: $0.extracting(first: 9)).lowercased() == "<!doctype" }
  }

  /// For a page that is finished.
  func withBytes<Result>(_ body: (Bytes) -> Result) -> Result { output.withBytes(body) }

  private mutating func sendHead(upcoming: [HeadItem]) {
    let bytes: [UInt8] = head.send(upcoming: upcoming)
    if !bytes.isEmpty { bytes.withBytes { output.replace(upTo: output.start, with: $0) } }
  }
}
