import Testing
import TokamakTestSupport

@testable import TokamakLive

struct SessionTests {
  struct Broken: Error {}
  let log = EventLog()

  func counter(_ change: (inout LiveOptions) -> Void = { _ in }) -> Server {
    Server(
      change,
      body: { [log] hooks in
        let count = hooks.state(0)
        hooks.finalizedEffect(Null()) { log.begin("effect", "counter") }
        if count.value == 3 { throw Broken() }
        return AnyNode(button(.id("b"), .onClick { count.set { $0 + 1 } }) { "\(count.value)" })
      })
  }

  @Test func aDroppedConnectionResumesWithItsStateAndRepeatsNoEvent() throws {
    let server = counter()
    let client = server.visit()
    let id = try client["b"].id
    try client.click("b")
    for _ in 0..<2 {
      client.connection.close()
      server.advance(by: .seconds(59))
      client.connect()
    }
    server.advance(by: .seconds(600))
    #expect(client.page.isResumed && client.page.acknowledged == 1)
    for number in 1...2 { client.connection.receive(json([number, 0, id])) }
    client.read()
    #expect(client.text == "2" && log.take() == "effect+counter")
  }

  @Test func afterTheGracePeriodItsCleanupsRunAndThePageStartsAfresh() throws {
    let server = counter()
    let client = server.visit()
    try client.click("b")
    let token = client.page.token
    client.connection.close()
    server.advance(by: .seconds(60))
    #expect(log.take() == "effect+counter effect-counter" && server.app.sessionCount == 0)
    client.connect()
    #expect(!client.page.isResumed && client.text == "0")
    #expect(client.page.token != token && token.count == 32)
  }

  @Test func aSecondConnectionTakesTheSessionOver() throws {
    let server = counter()
    let client = server.visit()
    let (old, wire, id) = (client.connection!, client.wire, try client["b"].id)
    client.connect()
    old.receive(json([1, 0, id]))
    client.read()
    #expect(wire.closing.value == Closing.replaced.rawValue && client.text == "0")
  }

  @Test func leavingThePageEndsTheSessionAndFreesIt() {
    final class Held {}
    weak var held: Held?
    let server = Server(body: { hooks in
      let value = hooks.state(lazy: Held.init).value
      held = value
      return TabPresenter.node(
        .init(), TabItem.node(.init(), Button.node(.init(text: "") { _ = value })))
    })
    let client = server.visit()
    weak let session = server.sessions.first
    #expect(held != nil && session != nil)
    client.send(21)
    #expect(held == nil && session == nil && client.closing == .left)
  }

  @Test func anErrorEndsItsOwnSessionOnly() throws {
    let server = counter()
    let (failing, other) = (server.visit(), server.visit())
    for _ in 0..<3 { try failing.click("b") }
    try other.click("b")
    #expect(failing.closing == .failed && other.text == "1" && server.app.sessionCount == 1)
    #expect(server.problems.drain().map { "\($0.kind) \($0)" } == ["error Broken()"])
    #expect(log.take() == "effect+counter effect+counter effect-counter")
  }

  @Test(arguments: [true, false])
  func aHostWithNoHTMLIsNamedWithItsPath(hasBadName: Bool) {
    struct Alien: HostComponent {
      typealias Props = Null
      typealias Children = Null
    }
    let server = Server(body: { _ in hasBadName ? Element.node(.init("a b")) : Alien.node() })
    let client = server.visit()
    let problem = server.problems.drain().map(\.description).joined()
    #expect(client.closing == .failed && client.received.isEmpty && server.app.sessionCount == 0)
    #expect(
      problem.contains(hasBadName ? "not a usable tag name" : "Alien has no HTML form")
        && problem.hasSuffix("In: Inline"))
  }

  @Test(arguments: [true, false])
  func theFirstMessageWaitsForTheDataOrTheDeadline(comesInTime: Bool) {
    let data = Resource<String>()
    let server = Server(page: { _ in
      Suspense.node(component { TextNode.node(try $0.use(data)) }, fallback: TextNode.node("wait"))
    })
    let client = server.visit()
    #expect(client.received.isEmpty)
    if comesInTime { data.resolve("data") } else { server.advance(by: .seconds(5)) }
    client.read()
    #expect(client.text == (comesInTime ? "data" : "wait"))
  }

  @Test func aLoadNeedsNoSuspenseOfItsOwn() {
    let data = Resource<String>()
    let client = Server(body: { TextNode.node(try $0.use(data)) }).visit()
    data.resolve("data")
    client.read()
    #expect(client.text == "data" && client.page.snapshots == 1)
  }

  @Test(arguments: [3, 300])
  func aSlowClientGetsCommitsTogetherOrASnapshot(commits: Int) {
    let count = Store(0)
    let server = Server(
      { $0.maximumBacklog = 2_000 }, body: { TextNode.node("count \($0.select(count) { $0 })") })
    let client = server.visit()
    client.wire.stall()
    for _ in 0..<commits {
      count.update { $0 += 1 }
      client.read()
    }
    #expect(client.text == "count 1")
    client.wire.resume()
    client.read()
    #expect(client.text == "count \(commits)")
    #expect(client.received.map { $0.ranges(of: "count ").count } == [commits == 3 ? 2 : 1])
    #expect(client.page.snapshots == (commits == 3 ? 1 : 2))
  }

  @Test func navigationKeepsTheSessionAndTheStateThatStays() throws {
    let server = Server(page: { request in
      guard request.path != "/file" else { return nil }
      return component { hooks in
        let (first, navigator) = (hooks.state(request.path), hooks.navigator())
        return AnyNode(
          button(.id("b"), .onClick { navigator.go(to: request.query["next"] ?? "") }) {
            "\(first.value) \(request.path)"
          })
      }
    })
    let client = server.visit("/a")
    client.send(23, ["/caf%C3%A9?next=%2Fc+d#part"])
    #expect(
      client.text == "/a /café" && client.page.address! == ("/caf%C3%A9?next=%2Fc+d#part", .push))
    try client.click("b")
    #expect(client.text == "/a /c d" && client.page.title == "Appc d")
    client.send(23, ["/file"])
    #expect(client.text == "/a /c d" && client.page.address! == ("/file", .load))
    for address in ["//evil.example", "/\\evil.example", "/\t/evil.example", "javascript:x", ""] {
      client.send(23, [address])
    }
    #expect(client.page.address?.text == "/file" && server.problems.drain().count == 5)
    #expect(server.visit("/file").closing == .noPage)
  }

  @Test func aMismatchIsReportedWithItsPathTenTimesAtMost() throws {
    struct Clock: MarkupComponent {
      typealias Props = Null

      static func body(props: Null, hooks: Hooks) -> some Markup { div { p { "noon" } } }
    }
    let server = Server(body: { _ in View.node([Clock.node()]) })
    let client = server.visit()
    for _ in 0..<20 { client.send(22, to: try client["noon"].children[0].id, ["0"]) }
    let problems = server.problems.drain()
    #expect(problems.count == 10)
    #expect(
      problems.first?.description.contains(
        "another text than \"noon\". The page was repaired.\n  In: Inline > Clock\n") == true)
  }

  @Test func theFirstResponseIsAWholePageOrAStatus() async throws {
    let server = Server(page: { request in
      request.path == "/none"
        ? nil
        : component { hooks in
          if request.path == "/broken" { throw Broken() }
          return Suspense.node(
            component { TextNode.node(try $0.load(1) { "<data>" }) }, fallback: Null.node())
        }
    })
    let page = await server.app.respond(to: .init(target: "/"))
    let html = String(decoding: page.body, as: UTF8.self)
    let script = try #require(html.firstMatch(of: /<script defer="" nonce="(\w{32})" src="(.*?)">/))
    #expect(html.contains("&lt;data&gt;") && server.app.sessionCount == 0)
    #expect(
      page.headers["Content-Security-Policy"]?.contains("script-src 'nonce-\(script.1)';") == true)
    for (target, status) in [(String(script.2), 200), ("/none", 404), ("/broken", 500)] {
      #expect(await server.app.respond(to: .init(target: target)).status == status)
    }
    #expect(server.problems.drain().count == 1)
  }
}
