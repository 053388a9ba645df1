import Testing
import TokamakTestSupport

@testable import TokamakConformance
@testable import TokamakLive

struct PatchTests {
  @Test(arguments: 0..<12 as Range<UInt64>)
  func afterRandomUpdatesTheDOMIsThatOfAFreshRender(seed: UInt64) throws {
    let step = Store(0)
    let server = Server(body: { hooks in
      let step = hooks.select(step) { $0 }
      return step < 0 ? Null.node() : RandomPage.node(seed: seed, step: step)
    })
    let client = server.visit()
    for number in 1...12 {
      if number == 8 { client.connection.close() }
      step.update { $0 = number }
      client.read()
      if number == 8 { client.connect() }
      try #require(
        client.page.html
          == sortingAttributes(try renderHTML(RandomPage.node(seed: seed, step: number))))
      #expect(client.received.count <= 1)
    }
    step.update { $0 = -1 }
    client.read()
    #expect(client.page.nodes.count == 1, "The client forgets what has gone.")
    #expect(server.problems.drain().isEmpty)
  }

  @Test(arguments: [true, false])
  func oneLabelAmongAThousandIsOneSmallMessage(usesTags: Bool) {
    let changed = Store("first")
    let server = Server(body: { hooks in
      let text = hooks.select(changed) { $0 }
      return StackView.node(
        (0..<1_000).map { row in
          let label = row == 500 ? text : "row \(row)"
          return usesTags
            ? AnyNode(div(.onClick {}) { label })
            : Label.node(.init(Style().padding(2), text: label))
        })
    })
    let client = server.visit()
    changed.update { $0 = "second" }
    client.read()
    #expect(client.received.map { $0.utf8.count - "second".count < 25 } == [true])
    #expect(client.text.contains("row 499 second row 501"))
  }

  @Test func aRowAtTheTopOfAListAndASwapSendOnlyThemselves() {
    let rows = Store(Array(0..<90))
    let server = Server(body: { list($0.select(rows) { $0 }) { TextNode.node("\($0)") } })
    let client = server.visit()
    for change: (inout [Int]) -> Void in [{ $0.insert(-1, at: 0) }, { $0.swapAt(1, 80) }] {
      rows.update(change)
      client.read()
      #expect(client.received.joined().count < 100)
      #expect(client.text == rows.value.map(String.init).joined(separator: " "))
    }
  }

  @Test func aLongListMountsWhatItsClientAsksForUpToALimit() throws {
    let server = Server(body: { _ in list(Array(0..<100_000)) { TextNode.node("\($0)") } })
    let client = server.visit()
    let windows = [
      ("500", "540"), ("-1", "9"), ("9", "9"), ("0", "\(Int.max)"), ("99999", "100050"),
    ].map { start, end in
      client.send(.window, to: client.all("div").last, start, end, "1")
      return
        "\(client.all("div").last?.attributes["data-tk-window"] ?? ""): \(client.all("li").count)"
    }
    #expect(
      windows == Array(repeating: "500 540 100000: 40", count: 3) + [
        "0 1000 100000: 1000", "99949 100000 100000: 51",
      ])
  }

  @Test func contentThatASuspenseHidesComesBackAsTheSameNodes() throws {
    let ready = Resource<String>()
    ready.resolve("one")
    let (source, late) = (Store(ready), Resource<String>())
    let log = EventLog()
    let server = Server(body: { _ in
      Suspense.node(
        component { hooks in
          let text = try hooks.use(hooks.select(source) { $0 })
          return AnyNode(button(.id("b"), .onClick { log.add("click") }) { text })
        }, fallback: TextNode.node("wait"))
    })
    let client = server.visit()
    let before = try client["b"]
    source.update { $0 = late }
    client.read()
    client.send(.click, to: before)
    #expect(client.text == "wait" && log.take() == "")
    late.resolve("two")
    client.read()
    #expect(try client["b"] === before && client.text == "two")
  }

  @Test func theTitleAndTheStylesheetsFollowTheHeads() {
    let isDetail = Store(false)
    let server = Server(body: { hooks in
      hooks.select(isDetail) { $0 }
        ? Head.node([.title("Detail"), .link(rel: "stylesheet", href: "/d.css")]) : Null.node()
    })
    let client = server.visit()
    for (flag, title, sheets) in [(true, "Detail", ["/d.css"]), (false, "App", [])] {
      isDetail.update { $0 = flag }
      client.read()
      #expect(client.page.title == title && client.page.stylesheets == sheets)
    }
  }

  @Test func theLastHeadInTheDocumentWinsWheneverItWasMounted() {
    let isEarlierShown = Store(false)
    let server = Server(body: { hooks in
      Fragment.node {
        if hooks.select(isEarlierShown, { $0 }) {
          Head.node([.title("Earlier"), .meta(name: "a", content: "earlier")])
        }
        p()
        div { Head.node([.title("Later"), .meta(name: "a", content: "later")]) }
      }
    })
    let client = server.visit()
    isEarlierShown.update { $0 = true }
    client.read()
    #expect(client.page.title == "Later" && client.page.head.contains("\"later\""))
    #expect(!client.page.head.contains("earlier"))
  }

  @Test func aScriptURLIsReplacedAsInHTML() throws {
    let server = Server(body: { _ in
      Fragment.node {
        a(.href("javascript:x"))
        ImageView.node(.init(image: Image(name: "javascript:x")))
      }
    })
    let html = server.visit().page.html
    #expect(html.contains("href=") && html.contains("src=") && !html.contains("javascript"))
  }

  @Test func idsAreThoseOfTheFirstHTML() async throws {
    let server = Server(body: { AnyNode(input(.id($0.id()))) })
    let html = String(
      decoding: await server.app.respond(to: .init(target: "/")).body, as: UTF8.self)
    let live = server.visit().page.html
    #expect(live.hasPrefix("<input id=\"tk") && html.contains(live))
  }

  @Test func aTreeOfGreatDepthNeedsNoDeepStack() {
    struct Chain: PureLeafComponent {
      typealias Props = Int

      static func render(props depth: Int) -> AnyNode {
        depth == 0 ? TextNode.node("end") : View.node([Chain.node(depth - 1)])
      }
    }
    let server = Server(page: { _ in Chain.node(3_000) })
    let wire = Wire()
    let connection = server.app.connect(wire, request: .init(target: "/", headers: sameOrigin))
    connection.receive(hello())
    server.scheduler.runAll()
    #expect(wire.messages.drain().map { $0.contains("\"end\"") } == [true])
    connection.close()
  }
}
