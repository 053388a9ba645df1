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
      if guardsLineFeed, bytes.first == .ascii("\n") { output.append(.ascii("\n")) }
      append(bytes)
    case .lineFeedGuard:
      guardsLineFeed = true
    case .spanStart:
      spanStarts.append(output.end)
    case .spanEnd(let span):
      let start: Int = spanStarts.removeLast()
      span.append(output.cut(from: start), to: &output)
      guardsLineFeed = false
      if case .metadata(let key) = span, spanStarts.isEmpty {
        head.noteWritten(key, at: start..<output.end)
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
    case .part, .region:
      preconditionFailure("The page goes into parts and regions itself.")
    }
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
    if replacesContent { head.removeAll(in: order) }
    append("<template>" + (Self.wrapper(for: state).map { "<\($0)>" } ?? ""))
  }

  mutating func endReplacement(of id: Int, in state: ParserState) {
    let wrapper: String? = Self.wrapper(for: state)
    append((wrapper.map { "</\($0)>" } ?? "") + "</template>")
    appendScript("$tk.put(\(id),\(wrapper == nil ? 0 : 1))")
    append(head.takeUnwrittenRules())
  }

  /// The element inside which a parser reads content as it would in its place.
  private static func wrapper(for state: ParserState) -> String? {
    state.contains(.svg) ? "svg" : state.contains(.math) ? "math" : nil
  }

  private mutating func appendScript(_ call: String) {
    append(Array("<script".utf8) + nonceAttribute)
    append(">\(hasLibrary ? "" : StreamScript.library)\(call)</script>")
    hasLibrary = true
  }

  // MARK: Taking bytes

  /// Call it once, when there is nothing more to add.
  mutating func finish() {
    endShell()
    sendHead()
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
  mutating func takeChunk(whole: Bool) -> [UInt8]? {
    guard head.isSent || head.hasEnded || !hasDocument else { return nil }
    let limit: Int = min(spanStarts.first ?? .max, tailStart ?? .max, output.end)
    guard limit - output.start >= (whole ? ByteBuffer.chunkSize : 1) else { return nil }
    sendHead()
    return output.take(upTo: min(limit, output.start + ByteBuffer.chunkSize))
  }

  /// For a page that is finished.
  func withBytes<Result>(_ body: (Bytes) -> Result) -> Result { output.withBytes(body) }

  private mutating func sendHead() {
    guard !head.isSent else { return }
    let bytes: [UInt8] = head.send()
    if !bytes.isEmpty { output.prepend(bytes) }
  }
}
