/// One render that waits for its data. A component that suspends leaves a part for later, and the
/// walk goes on, so all loads that can start have started when it first has to wait.
final class Page {
  /// How far a stream renders ahead of what it can send, in bytes.
  static var lookahead: Int { 4 << 20 }

  private let settings: PageSettings
  private let session: OnePassSession
  private let outline: Outline
  private var reader: Reader
  private let deadline: Deadline?
  private var isOverdue: Bool = false
  /// Whether a failure inside a `Suspense` leaves its fallback, and lets the rest go on.
  private let allowsFallbacks: Bool
  private var lateError: (any Error)?
  private(set) var hasGivenUp: Bool = false

  /// - Parameter allowsFallbacks: If not, a deadline is an error.
  init(_ node: AnyNode, settings: PageSettings, outOfOrder: Bool, allowsFallbacks: Bool) {
    (self.settings, self.allowsFallbacks) = (settings, allowsFallbacks)
    let options: HTMLOptions = settings.options
    session = OnePassSession(waits: true, profiler: options.profiler)
    outline = Outline(
      settings.top(node), at: settings.start(outOfOrder: outOfOrder),
      holdsEverySuspense: allowsFallbacks && options.deadline != nil)
    reader = Reader(outline, settings: settings)
    let mailbox: Mailbox = outline.mailbox
    deadline = options.deadline.map { Deadline(after: $0, telling: mailbox) }
  }

  nonisolated(nonsending) func renderShell() async throws {
    while outline.unfinishedInShell > 0 {
      try handleEvents()
      if let part = outline.takeReadyPart(atTop: true) ?? outline.takeReadyPart(atTop: false) {
        try run(part)
      } else if outline.unfinishedInShell > 0 {
        await wait()
      }
    }
  }

  nonisolated(nonsending) func renderAll<Result>(
    maximumSize: Int = .max, then read: (Bytes) -> Result
  ) async throws -> Result {
    while true {
      let progress: Progress = try step(isLimited: false)
      guard reader.assembler.size + outline.size <= maximumSize else { throw PageTooLarge() }
      if progress == .finished { break }
      if progress == .waiting { await wait() }
    }
    if let lateError { throw lateError }
    return reader.assembler.withBytes {
      session.finish(bytes: $0.count)
      return read($0)
    }
  }

  nonisolated(nonsending) func stream(
    to send: nonisolated(nonsending) ([UInt8]) async throws -> Void
  ) async throws {
    var sent: Int = 0
    while true {
      let progress: Progress = try step(isLimited: true)
      while let chunk = reader.takeChunk(whole: progress == .working) {
        // A slow client must not use up the time of loads that have yet to start.
        if let deadline {
          try await deadline.paused { try await send(chunk) }
        } else {
          try await send(chunk)
        }
        sent += chunk.count
        try Task.checkCancellation()
      }
      if progress == .finished { break }
      if progress == .waiting { await wait() }
    }
    session.finish(bytes: sent)
    if let lateError { throw lateError }
  }

  private enum Progress { case working, waiting, finished }

  /// Assembles what is done, or else runs one part for a while.
  private func step(isLimited: Bool) throws -> Progress {
    try handleEvents()
    let before: Int = outline.size
    let progress: Reader.Progress = try reader.advance()
    if case .finished = progress {
      reader.assembler.finish()
      return .finished
    }
    if outline.size < before { return .working }
    guard
      let part = nextPart(after: progress, mayGoAhead: !isLimited || outline.size < Self.lookahead)
    else {
      return .waiting
    }
    try run(part)
    return .working
  }

  private func nextPart(after progress: Reader.Progress, mayGoAhead: Bool) -> Part? {
    guard case .stopped(let part) = progress else {
      return outline.takeReadyPart(atTop: false)
        ?? (mayGoAhead ? outline.takeReadyPart(atTop: true) : nil)
    }
    if case .region(let region) = part.pieces.first {
      if let needed = outline.takeReadyPart(around: region.placeholder ?? region) { return needed }
    } else if part.canRun {
      return part
    }
    guard mayGoAhead else { return nil }
    return outline.takeReadyPart(atTop: false) ?? outline.takeReadyPart(atTop: true)
  }

  private nonisolated(nonsending) func wait() async {
    while let step = settings.options.beforeWaiting, !outline.mailbox.hasEvents {
      if step() { outline.mailbox.expire() }
    }
    await outline.mailbox.wait()
  }

  private func handleEvents() throws {
    try Task.checkCancellation()
    let events: Mailbox.Events = outline.mailbox.take()
    for id in events.ready { outline.wake(id) }
    if events.isOverdue {
      isOverdue = true
      session.stopStartingLoads()
    }
    guard isOverdue else { return }
    for id in outline.waiting.keys.sorted() {
      guard let part = outline.waiting[id], case .waiting(let node, _) = part.work else { continue }
      hasGivenUp = true
      guard outline.giveUp(part) else {
        throw node.error(
          HostError(
            "A component was still waiting at the deadline, and no fallback can stand for it.",
            advice: "Allow more time or, in a stream, put a Suspense around it."))
      }
    }
  }

  /// Runs a part to its next pause outside any boundary. So no other part meets an open region.
  private func run(_ part: Part) throws {
    if case .ready(let node, let spot) = part.work {
      let writer: HTMLWriter = HTMLWriter(at: spot, settings: settings)
      writer.postponer = Postponer(outline: outline, region: part.region)
      if part === outline.top.content { settings.begin(writer) }
      part.work = .walking(Part.Walker(node, in: session, writer: writer))
    }
    guard case .walking(let walker) = part.work else { return }
    let writer: HTMLWriter = walker.writer
    var isDone: Bool
    repeat {
      try Task.checkCancellation()
      writer.pausePosition = writer.output.end + ByteBuffer.chunkSize
      do { isDone = try walker.walk.advance() } catch { return try fail(part, with: error) }
    } while !isDone && (part.region !== outline.top || !writer.checkpoints.isEmpty)
    outline.add(writer.takePieces(), to: part)
    if isDone { outline.finish(part) } else { outline.enqueue(part) }
  }

  private func fail(_ part: Part, with error: any Error) throws {
    if outline.catchError(error, of: part) { return }
    guard allowsFallbacks, outline.giveUp(part) else { throw error }
    lateError = lateError ?? error
  }
}
