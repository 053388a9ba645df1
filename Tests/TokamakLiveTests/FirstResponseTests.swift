import Testing
import TokamakTestSupport

@testable import TokamakLive

struct FirstResponseTests {
  @Test(arguments: [
    ("/AT&T", "/AT&T", nil), ("/c++", "/c++", nil), ("/?q=a;b", "/", "a;b"),
    ("/?q=a%0D%0Ab&z=1", "/", "a\r\nb"), ("/?q=100%", "/", "100%"),
    ("/a%20b%?q=5%25+or+6%&q=2", "/a b%", "5% or 6%"), ("/%FF?q=%C3%A9=?", "/\u{FFFD}", "é=?"),
    ("/?\u{301}=1&q=\u{301}", "/", "\u{301}"), ("/?q", "/", ""),
  ])
  func anAddressIsDecodedByTheURLStandard(target: String, path: String, query: String?) {
    let request = LiveRequest(target: target)
    #expect(request.path == path && request.query["q"] == query)
  }

  @Test func aPageMayBeMarkupAndKeepsTheStylesThatALaterRenderMayNeed() async {
    let app = LiveApp(title: "") { request in request.path == "/" ? p { request.path.count } : nil }
    let found = await app.respond(to: .init(target: "/", headers: ["Host": "localhost"]))
    let html = String(decoding: found.body, as: UTF8.self)
    #expect(html.contains("<p>1</p>") && html.contains(HTMLDocument.standardStyles))
    #expect(
      await app.respond(to: .init(target: "/a", headers: ["Host": "localhost"])).status == 404)
  }

  @Test(arguments: [
    ("localhost", true), ("LOCALHOST:8080", true), ("app.localhost:1", true),
    ("127.0.0.1:80", true),
    ("192.0.2.7", true), ("[::1]", true), ("[::1]:8080", true), ("other.example:8080", false),
    ("localhost.evil.example", false), ("127.0.0.1.evil.example", false), ("notlocalhost", false),
    ("[evil.example]", false), ("", false),
  ])
  func withNoOriginsOnlyLocalhostAndAddressesAreAnswered(host: String, isAnswered: Bool) async {
    let server = Server(page: { _ in TextNode.node("private") })
    let response = await server.app.respond(to: .init(target: "/", headers: ["Host": host]))
    let body = String(decoding: response.body, as: UTF8.self)
    #expect(response.status == (isAnswered ? 200 : 403) && body.contains("private") == isAnswered)
    #expect(body.contains("LiveOptions.origins") == !isAnswered)
    let client = Client(of: server)
    client.connect(headers: ["Host": host, "Origin": "http://" + host])
    #expect(client.closing == (isAnswered ? nil : .foreignOrigin))
  }

  @Test(arguments: ["https://example.org", "HTTPS://Example.org/", "https://example.org:443"])
  func anOriginMayBeWrittenAsPeopleCopyIt(origin: String) async {
    let server = Server({ $0.origins = [origin] }, page: { _ in TextNode.node("page") })
    for (host, status) in [("example.org", 200), ("10.0.0.1:8080", 200), ("other.example", 403)] {
      let request = LiveRequest(target: "/", headers: ["Host": host])
      #expect(await server.app.respond(to: request).status == status)
    }
    let client = Client(of: server)
    client.connect(headers: ["Host": "example.org", "Origin": "https://example.org"])
    #expect(client.text == "page")
  }

  @Test func anOriginWithNoSchemeIsReported() {
    let server = Server({ $0.origins = ["example.org"] }, page: { _ in nil })
    #expect(server.problems.drain().map { $0.description.contains("scheme") } == [true])
  }

  @Test func refusalsCannotFillTheLog() {
    let server = Server(page: { _ in nil })
    for _ in 0..<2 {
      for _ in 0..<500 { _ = server.app.refusal(of: .init(target: "/", headers: ["Host": "x"])) }
      #expect(server.problems.drain().count == 60)
      server.advance(by: .seconds(60))
    }
  }

  @Test func firstResponsesInFlightAreLimited() async {
    let (data, problems) = (Resource<String>(), Recorder<LiveProblem>())
    let (starts, started) = AsyncStream<Void>.makeStream()
    var options = LiveOptions()
    (options.maximumPendingResponses, options.onProblem) = (2, problems.add)
    options.loadingDeadline = .seconds(600)
    let app = LiveApp(title: "", options: options) { _ in
      started.yield()
      return component { TextNode.node(try $0.use(data)) }
    }
    let waiting = (0..<2).map { _ in Task { await app.respond(to: .init(target: "/")).status } }
    for await _ in starts.prefix(2) {}
    let refused = await app.respond(to: .init(target: "/"))
    #expect(refused.status == 503 && refused.headers["Retry-After"] == "1")
    waiting[0].cancel()
    _ = await waiting[0].value
    data.resolve("data")
    #expect(await app.respond(to: .init(target: "/")).status == 200)
    #expect(await waiting[1].value == 200 && problems.drain().map(\.kind) == [.refusal])
  }

  @Test(arguments: [(80_000, 200), (120_000, 500)])
  func aPageHasALargestSize(size: Int, status: Int) async {
    let server = Server(
      { $0.maximumPageSize = 100_000 },
      page: { _ in TextNode.node(String(repeating: "x", count: size)) })
    #expect(await server.app.respond(to: .init(target: "/")).status == status)
    #expect(
      server.problems.drain().contains { "\($0)".contains("maximumPageSize") } == (status == 500))
  }

  @Test func theHeadOfAFirstResponseIsWholeWheneverItsDataComes() async {
    let server = Server(body: { hooks in
      let title = try hooks.load(0) { "Loaded" }
      return Fragment.node([Head.node([.title(title)]), AnyNode(p(.style(["top": "1px"])))])
    })
    let html = String(
      decoding: await server.app.respond(to: .init(target: "/")).body, as: UTF8.self)
    let head = html.prefix(upTo: html.firstRange(of: "</head>")!.lowerBound)
    #expect(head.contains("<title>Loaded</title>") && head.contains("{top:1px}"))
    #expect(!html.contains(" style=") && !html.contains("$tk"))
  }
}
