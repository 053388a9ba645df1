import Testing
import TokamakTags
import TokamakTestSupport

/// What the scripts make of these streams is in `BrowserTests`.
@Suite(.timeLimit(.minutes(5)))
struct OutOfOrderTests {
  let first = Resource<String>()
  let second = Resource<String>()

  private func page(_ children: AnyNode...) -> AnyNode {
    HTMLDocument.node(.init(title: "", usesStandardStyles: false), children)
  }

  /// The texts that the tests put between brackets, and `wait`, in each chunk.
  private func words(
    _ node: AnyNode, _ order: HTMLStream.Order = .outOfOrder, _ steps: (() -> Void)...
  ) async -> (
    chunks: [String], end: Result<HTMLStream.Outcome, any Error>
  ) {
    var chunks: [String] = []
    let stream = HTMLStream(node, order: order, options: Script(steps).options(hasDeadline: true))
    do {
      let outcome = try await stream.send {
        let found = String(decoding: $0, as: UTF8.self).matches(
          of: /«(\w+)»|(wait|fallback)|(<\/html>)/)
        chunks.append(found.map { $0.1 ?? $0.2 ?? "end" }.joined(separator: " "))
      }
      return (chunks, .success(outcome))
    } catch {
      return (chunks, .failure(error))
    }
  }

  @Test func theShellGoesAtOnceAndEachBoundaryWhenItIsReady() async throws {
    let node = page(waiting(reader(first)), waiting(reader(second)), text("«footer»"))
    let (chunks, end) = await words(
      node, .outOfOrder, { second.resolve("«b»") }, { first.resolve("«a»") })
    #expect(chunks == ["wait wait footer", "b", "a end"])
    #expect(try end.get() == .complete)
  }

  @Test(arguments: [
    (HTMLStream.Order.outOfOrder, ["wait wait", "b", "end"]), (.inOrder, ["", "wait b end"]),
  ])
  func atTheDeadlineTheFallbacksStand(order: HTMLStream.Order, expected: [String]) async throws {
    let (chunks, end) = await words(
      page(waiting(reader(first)), waiting(reader(second))), order, { second.resolve("«b»") })
    #expect(chunks == expected)
    #expect(try end.get() == .deadlinePassed)
  }

  @Test(arguments: [HTMLStream.Order.outOfOrder, .inOrder])
  func theTimeOfASlowClientDoesNotCountForTheDeadline(order: HTMLStream.Order) async throws {
    var options = Script([{ first.resolve("«a»") }, { second.resolve("«b»") }]).options()
    options.deadline = .seconds(2)
    let node = page(text("top"), waiting(reader(first)), waiting(reader(second)))
    var bytes: [UInt8] = []
    let outcome = try await HTMLStream(node, order: order, options: options).send {
      if bytes.isEmpty { try await Task.sleep(for: .milliseconds(2_200)) }
      bytes += $0
    }
    #expect(outcome == .complete && String(decoding: bytes, as: UTF8.self).count { $0 == "«" } == 2)
  }

  @Test func theDeadlineGoesOnAfterAChunkHasBeenSent() async throws {
    let options = HTMLOptions(deadline: .milliseconds(100))
    let stream = HTMLStream(page(waiting(reader(first))), order: .outOfOrder, options: options)
    #expect(try await stream.send { _ in await Task.yield() } == .deadlinePassed)
  }

  @Test(arguments: [true, false]) func aLateErrorShowsItsBoundarysFallback(isOutside: Bool)
    async throws
  {
    let node = page(isOutside ? guarded(waiting(reader(first))) : waiting(guarded(reader(first))))
    let (chunks, end) = await words(node, .outOfOrder, { first.fail(Broken()) })
    #expect(chunks == ["wait", "fallback end"])
    #expect(try end.get() == .complete)
  }

  @Test(arguments: [true, false]) func aLateErrorThatNothingCatchesIsThrownAfterThePage(
    isGuarded: Bool
  ) async {
    let node = page(waiting(reader(first)), waiting(reader(second)))
    let (chunks, end) = await words(
      isGuarded ? guarded(node) : node, .outOfOrder, { first.fail(Broken()) },
      { second.resolve("«b»") })
    #expect(chunks == ["wait wait", "b end"])
    #expect(throws: Broken()) { try end.get() }
  }

  @Test(arguments: [HTMLStream.Order.inOrder, .outOfOrder])
  func aShellThatFailsDoesSoBeforeTheFirstByte(order: HTMLStream.Order) async {
    let node = page(text(String(repeating: "a", count: 5 << 20)), reader(first))
    let stream = HTMLStream(
      node, order: order, options: Script([{ first.fail(Broken()) }]).options())
    await #expect(throws: Broken()) { try await stream.renderShell() }
    let error = await #expect(throws: (any Error).self) {
      try await stream.send { _ in Issue.record() }
    }
    #expect("\(error as Any)".contains("has failed"))
  }

  @Test(arguments: [HTMLStream.Order.inOrder, .outOfOrder])
  func theShellDoesNotWaitForABoundary(order: HTMLStream.Order) async throws {
    let script = Script([{ first.resolve("a") }, { Issue.record() }])
    try await HTMLStream(
      page(after(first, waiting(reader(second)))), order: order, options: script.options()
    ).renderShell()
  }

  @Test func aDocumentCannotBeStreamedIntoAnother() async {
    let (_, end) = await words(waiting(after(first, page())), .outOfOrder, { first.resolve("") })
    #expect(message { try end.get() }.contains("Put the Suspense inside the document"))
  }

  @Test func aRowThatHasBeenSentIsFreed() async throws {
    let lifetimes = LifetimeCounter()
    let resources = (0..<3).map { _ in Resource<String>() }
    let node = component { _ in
      Fragment.node(
        resources.map { resource in
          waiting(
            component { [token = lifetimes.token()] in
              text(try $0.use(resource) + "\(token.number)")
            })
        })
    }
    var alive: [Int] = []
    let script = Script(
      resources.map { resource in
        {
          alive.append(lifetimes.liveCount)
          resource.resolve("")
        }
      })
    _ = try await streamed(node, .outOfOrder, script.options())
    #expect(alive == [3, 2, 1] && lifetimes.liveCount == 0)
  }

  @Test func anErrorInContentDoesNotFailTheShellByComingFirst() async throws {
    let script = Script([{ first.fail(Broken()) }, { second.resolve("«shell»") }])
    let stream = HTMLStream(
      page(waiting(reader(first)), reader(second)), order: .outOfOrder, options: script.options())
    try await stream.renderShell()
    var bytes: [UInt8] = []
    await #expect(throws: Broken.self) { try await stream.send { bytes += $0 } }
    #expect(String(decoding: bytes, as: UTF8.self).hasSuffix("wait«shell»</body></html>"))
  }
}
