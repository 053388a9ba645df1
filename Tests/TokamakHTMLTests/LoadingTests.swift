import Synchronization
import Testing
import TokamakTags
import TokamakTestSupport

@Suite(.timeLimit(.minutes(5)))
struct LoadingTests {
  enum Way: CaseIterable {
    case complete, released, inOrder, outOfOrder

    func render(_ node: AnyNode) async throws -> String {
      var bytes: [UInt8] = []
      switch self {
      case .complete: return try await renderCompleteHTML(node)
      case .inOrder: return try await streamed(node, .inOrder)
      case .outOfOrder: return try await streamed(node, .outOfOrder)
      case .released: try await streamHTML(node) { bytes += $0 }
      }
      return String(decoding: bytes, as: UTF8.self)
    }
  }

  @Test(arguments: Way.allCases) func tenLoadsAreInFlightAtOnce(way: Way) async throws {
    let barrier = Barrier(of: 10)
    func card(_ number: Int) -> AnyNode {
      component { hooks in
        text(
          try hooks.load(number) {
            await barrier.arrive()
            return "[\(number)]"
          })
      }
    }
    let tab = component { hooks in
      TabItem.node(
        .init(
          title: try hooks.load(Null()) {
            await barrier.arrive()
            return "[8]"
          }), Null.node())
    }
    let html = try await way.render(
      Fragment.node {
        card(0)
        waiting(Fragment.node([card(1), waiting(card(2)), card(3)]))
        guarded(card(4))
        div {
          p { card(5) }
          script { card(6) }
        }
        ForEach.node([7], id: \.self, observed: Null()) { card($0) }
        TabPresenter.node(.init(), [tab, TabItem.node(.init(), card(9))])
      })
    #expect((0..<10).allSatisfy { html.contains("[\($0)]") } && barrier.started == 10)
  }

  @Test(arguments: Way.allCases) func resourcesOfSiblingsAreInFlightAtOnce(way: Way) async throws {
    let barrier = Barrier(of: 5)
    let card = component { hooks in
      waiting(
        reader(
          hooks.memo(Null()) {
            Resource {
              await barrier.arrive()
              return "card"
            }
          }))
    }
    let html = try await way.render(Fragment.node(Array(repeating: card, count: 5)))
    #expect(html.ranges(of: "card").count == 5 && barrier.started == 5)
  }

  @Test func loadsInARowEachRunOnce() async throws {
    let barrier = Barrier(of: 1)
    let node = component { hooks in
      let rerun = hooks.state(false)
      if !rerun.value { rerun.set(true) }
      let first = try hooks.load(1) {
        await barrier.arrive()
        return 2
      }
      return text(
        try hooks.load(first) {
          await barrier.arrive()
          return "\(first)"
        })
    }
    #expect(try await renderCompleteHTML(node) == "2" && barrier.started == 2)
  }

  @Test func aRenderThatCannotWaitStartsNoLoad() throws {
    let lifetimes = LifetimeCounter()
    var whileRendering = -1
    let node = component { hooks in
      defer { whileRendering = lifetimes.liveCount }
      return text(try hooks.load(0) { [token = lifetimes.token()] in "\(token.number)" })
    }
    #expect(try renderHTML(waiting(node)) == "wait" && whileRendering == 0)
  }

  @Test func aKeyThatKeepsChangingIsRefused() async {
    var key = 0
    let node = component { hooks in
      key += 1
      let (rendered, signal) = AsyncStream<Void>.makeStream()
      defer { signal.finish() }
      return text(
        try hooks.load(key) {
          for await _ in rendered {}
          return ""
        })
    }
    let error = await #expect(throws: (any Error).self) { try await renderCompleteHTML(node) }
    #expect("\(error as Any)".contains("The key of a load, or of a node above it") && key == 26)
  }

  @Test(arguments: 0..<UInt64(150)) func theOrderInWhichDataComesChangesNoByte(seed: UInt64)
    async throws
  {
    let nonce = seed % 2 == 0 ? "n" : nil
    let (settled, late) = (RandomPage(seed: seed), RandomPage(seed: seed))
    settled.settleAll()
    let expected = try renderHTML(
      settled.node, options: HTMLOptions(nonce: nonce) { Issue.record("\($0)") })
    #expect(
      try await renderCompleteHTML(late.node, options: late.script.options(nonce: nonce))
        == expected)

    // A stream may have sent its head too early, and then ends with a script.
    let stream = RandomPage(seed: seed)
    let html = try await streamed(
      stream.node, .inOrder, stream.script.options(hasDeadline: seed % 3 == 0))
    func body(_ html: String) -> Substring {
      let text = html[html.firstRange(of: "<body>")!.upperBound...]
      return text[
        ..<(text.firstRange(of: "<template>") ?? text.firstRange(of: "</body>")!).lowerBound]
    }
    #expect(body(html) == body(try renderHTML(settled.node)))
  }

  @Test(arguments: 0..<UInt64(100), [HTMLStream.Order.inOrder, .outOfOrder])
  func aDeadlineAtAnyTimeLeavesAWholePage(seed: UInt64, order: HTMLStream.Order) async throws {
    let page = RandomPage(seed: seed)
    do {
      let html = try await streamed(
        page.node, order, page.script(stoppingAfter: Int(seed % 12)).options(hasDeadline: true))
      #expect(
        html.hasSuffix("</body></html>")
          && html.ranges(of: "<div").count == html.ranges(of: "</div>").count)
    } catch {
      #expect("\(error)".contains("still waiting at the deadline"))
    }
  }

  @Test func aCompletePageThatStillWaitsFailsAndItsLoadsAreCancelled() async {
    let (cancelled, signal) = AsyncStream<Void>.makeStream()
    let node = component { hooks in
      text(
        try hooks.load(0) {
          defer { signal.finish() }
          await untilCancelled()
          return ""
        })
    }
    let error = await #expect(throws: (any Error).self) {
      try await renderCompleteHTML(waiting(node), options: Script([]).options())
    }
    #expect(
      "\(error as Any)".contains("still waiting at the deadline")
        && "\(error as Any)".contains("In: Inline"))
    for await _ in cancelled {}
  }

  @Test func aStreamRendersOnlySoFarAheadOfWhatItWaitsFor() async throws {
    let (first, log) = (Resource<String>(), EventLog())
    let row = component { _ in
      log.add("row")
      return text(String(repeating: "a", count: 8_192))
    }
    var ahead = 0
    let script = Script([
      {
        ahead = log.drain().count
        first.resolve("first")
      }
    ])
    let html = try await streamed(
      Fragment.node([reader(first)] + Array(repeating: row, count: 1_000)), .inOrder,
      script.options())
    #expect(
      (500...520).contains(ahead) && html.utf8.count == 5 + 8_192_000 && html.hasPrefix("first"))
  }

  @Test func aDeepTreeOfWaitsNeedsNoDeepStack() async throws {
    let resources = (0..<5_000).map { _ in Resource<String>() }
    func level(_ depth: Int) -> AnyNode {
      component { [resources] _ in
        depth == resources.count ? text("end") : guarded(after(resources[depth], level(depth + 1)))
      }
    }
    let script = Script(resources.map { resource in { resource.resolve("") } })
    #expect(try await renderCompleteHTML(level(0), options: script.options()) == "end")
  }

  @Test func anExportBoundsItsPagesAndReportsEachFailure() async throws {
    let barrier = Barrier(of: 4)
    let state = Mutex((open: 0, most: 0, saved: [Int: String]()))
    let error = await #expect(throws: ExportError<Int>.self) {
      try await exportHTMLPages(0..<40, pagesAtOnce: 4) { number in
        if number == 7 { throw Broken() }
        state.withLock {
          $0.open += 1
          $0.most = max($0.most, $0.open)
        }
        return waiting(
          component {
            text(
              try $0.load(number) {
                await barrier.arrive()
                return "\(number)"
              })
          })
      } save: { number, html in
        state.withLock { $0.open -= 1 }
        if number == 9 { throw Broken() }
        state.withLock { $0.saved[number] = html }
      }
    }
    #expect(
      error?.failures.map(\.item).sorted() == [7, 9]
        && "\(error as Any)".contains("2 of 40 pages failed"))
    let (most, saved) = state.withLock { ($0.most, $0.saved) }
    #expect(most == 4 && saved.count == 38 && saved.allSatisfy { "\($0)" == $1 })
  }

  @Test func boundariesBehindOneThatWaitsRenderOnlySoFarAhead() async throws {
    let (first, rest, log) = (Resource<String>(), Resource<String>(), EventLog())
    let row = component { _ in
      log.add("row")
      return text(String(repeating: "a", count: 100_000))
    }
    var ahead = 0
    let script = Script([
      { rest.resolve("") },
      {
        ahead = log.drain().count
        first.resolve("")
      },
    ])
    let rows = Array(repeating: guarded(after(rest, row)), count: 100)
    let html = try await streamed(
      Fragment.node([guarded(reader(first))] + rows), .inOrder, script.options())
    #expect((35...45).contains(ahead) && html.utf8.count == 10_000_000)
  }

  @Test(arguments: [true, false]) func rowsWhoseIDsHashAlikeKeepTheirOwnData(areEqual: Bool)
    async throws
  {
    struct Key: Hashable {
      let number: Int

      func hash(into hasher: inout Hasher) {}
    }
    let rows = ForEach.node(
      [1, 2], id: { Key(number: areEqual ? 0 : $0) }, observed: Null(),
      row: { number in
        component { hooks in text(try hooks.load(0) { "\(number)" }) }
      })
    #expect(try await renderCompleteHTML(rows) == "12")
  }
}
