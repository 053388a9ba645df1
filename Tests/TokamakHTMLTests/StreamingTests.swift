import Testing
import TokamakHTML
import TokamakTestSupport

@Suite(.timeLimit(.minutes(5)))
struct StreamingTests {
  private func rows(_ count: Int, log: EventLog? = nil) -> AnyNode {
    Fragment.node(
      (0..<count).map { index in
        component { _ in
          log?.add("\(index)")
          return element("p", text(String(repeating: "é<", count: 100)))
        }
      })
  }

  /// The chunks as text. `then` runs after each.
  private func chunks(of node: AnyNode, then: () -> Void = {}) async throws -> [String] {
    var chunks: [String] = []
    try await streamHTML(node) {
      chunks.append(String(decoding: $0, as: UTF8.self))
      then()
    }
    return chunks
  }

  @Test func theBytesAreThoseOfRenderHTMLInBoundedChunks() async throws {
    let long = text(String(repeating: "</script>é", count: 9_000))
    let node = element(
      "div", rows(100), guarded(rows(100)), guarded(Fragment.node([rows(100), failing()])), long,
      element("script", long), element("pre", text("\n")))
    var bytes: [UInt8] = []
    try await streamHTML(node) { chunk in
      #expect((1...16_384).contains(chunk.count))
      bytes += chunk
    }
    #expect(bytes == Array(try renderHTML(node).utf8))
  }

  @Test func whatIsReadyIsSentBeforeAWait() async throws {
    let resource = Resource<String>()
    let node = element("div", text("a"), Suspense.node(reader(resource), fallback: text("wait")))
    #expect(try await chunks(of: node) { resource.resolve("b") } == ["<div>a", "b</div>"])
  }

  @Test func contentUnderAnErrorBoundaryIsHeldAcrossAWait() async throws {
    let resource = Resource<String>()
    let node = element("div", guarded(element("p", text("half"), reader(resource))))
    #expect(try await chunks(of: node) { resource.fail(Broken()) } == ["<div>", "fallback</div>"])
  }

  @Test func renderingKeepsPaceWithTheReceiverAndStopsAtItsError() async {
    let log = EventLog()
    await #expect(throws: Broken()) {
      try await streamHTML(rows(1_000, log: log)) { _ in throw Broken() }
    }
    // Each row is 607 bytes.
    #expect(log.drain().count == 16_384 / 607 + 1)
  }

  @Test(arguments: [true, false])
  func cancellationStopsTheStream(whileWaiting: Bool) async {
    let (sent, signal) = AsyncStream<Void>.makeStream()
    let task = Task {
      let node = element("div", whileWaiting ? reader(Resource()) : rows(1_000))
      try await streamHTML(node) { _ in
        signal.finish()
        if !whileWaiting { withUnsafeCurrentTask { $0?.cancel() } }
      }
    }
    for await _ in sent {}
    task.cancel()
    await #expect(throws: CancellationError.self) { try await task.value }
  }

  @Test func aResourceMadeByItsOwnReaderIsRefused() async {
    var loads: [() -> Void] = []
    let node = component { hooks in
      let own = Resource<String>()
      loads.append { own.resolve("lost") }
      defer { loads.removeLast()() }
      return text(try hooks.use(own))
    }
    let error = await #expect(throws: (any Error).self) { try await chunks(of: node) }
    #expect("\(error as Any)".contains("its value was lost"))
  }
}
