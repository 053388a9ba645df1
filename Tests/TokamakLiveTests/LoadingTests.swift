import Testing
import TokamakTestSupport

@testable import TokamakLive

/// Pages that wait for data: after a link, after an event, and after a reconnect.
struct LoadingTests {
  let log = EventLog()
  let data = Resource<String>()

  func site(hasSuspense: Bool = false) -> Server {
    Server(page: { [data] request in
      let content = component {
        TextNode.node(request.path == "/slow" ? try $0.use(data) : request.path)
      }
      return hasSuspense ? Suspense.node(content, fallback: TextNode.node("wait")) : content
    })
  }

  @Test(arguments: [true, false])
  func aLinkChangesTheContentTheTitleAndTheAddressTogether(hasSuspense: Bool) {
    let client = site(hasSuspense: hasSuspense).visit()
    client.send(23, ["/slow"])
    #expect(client.text == "/" && client.page.title == "App" && client.page.address?.text == "/")
    data.resolve("data")
    client.read()
    #expect(client.text == "data" && client.page.title == "Appslow" && client.received.count == 1)
    #expect(client.page.address! == ("/slow", .push))
  }

  @Test func aLaterLinkTakesThePlaceOfOneThatWaits() {
    let server = site()
    let client = server.visit()
    client.send(23, ["/slow"])
    client.send(24, ["/back"])
    data.resolve("data")
    server.advance(by: .seconds(60))
    client.read()
    #expect(client.text == "/back" && client.page.address! == ("/back", .traverse))
    #expect(server.problems.drain().isEmpty)
  }

  @Test(arguments: [true, false])
  func atTheDeadlineALinkShowsTheFallbackOrIsAnError(hasSuspense: Bool) {
    let server = site(hasSuspense: hasSuspense)
    let client = server.visit()
    client.send(23, ["/slow"])
    server.advance(by: .seconds(5))
    client.read()
    #expect(client.text == (hasSuspense ? "wait" : "/"))
    #expect(client.page.address! == ("/slow", hasSuspense ? .push : .load))
    #expect(server.problems.drain().map(\.kind) == (hasSuspense ? [] : [.error]))
    data.resolve("data")
    client.read()
    #expect(client.text == (hasSuspense ? "data" : "/"))
  }

  @Test func aSessionWhosePageMissesTheDeadlineFails() {
    let server = site()
    let client = server.visit("/slow")
    server.advance(by: .seconds(5))
    #expect(client.closing == .failed && client.received.isEmpty && server.app.sessionCount == 0)
    #expect(server.problems.drain().map { $0.description.contains("loadingDeadline") } == [true])
  }

  @Test(arguments: [true, false])
  func aFirstResponseThatMissesTheDeadlineIsNoEmptySuccess(hasSuspense: Bool) async {
    let server = Server(
      { $0.loadingDeadline = .zero },
      page: { [data] _ in
        let content = component { TextNode.node(try $0.use(data)) }
        return hasSuspense ? Suspense.node(content, fallback: TextNode.node("[wait]")) : content
      })
    let response = await server.app.respond(to: .init(target: "/"))
    #expect(response.status == (hasSuspense ? 200 : 500))
    #expect(String(decoding: response.body, as: UTF8.self).contains("[wait]") == hasSuspense)
    #expect(server.problems.drain().map(\.kind) == (hasSuspense ? [] : [.error]))
  }

  /// Its results for "c" wait for `data`.
  func search() -> Server {
    Server(page: { [data, log] request in
      guard request.path == "/" else {
        return request.path == "/away" ? TextNode.node("away") : nil
      }
      return component { hooks in
        let text = hooks.state("")
        let found = text.value == "c" ? try hooks.use(data) : text.value
        let edit = { (new: String) in
          log.add(new)
          text.set(new)
        }
        return Fragment.node {
          input(.id("q"), .value(text.value), .onInput(edit))
          button(.id("save"), .onClick { log.add("save:\(text.value)") }) { found }
        }
      }
    })
  }

  @Test func eventsWaitInOrderBehindAnUpdateThatHasNoSuspense() throws {
    let server = search()
    let client = server.visit()
    for (text, before) in [("c", ""), ("cr", "c"), ("cra", "cr")] {
      try client.type(text, in: "q", after: before)
      #expect(client.received.isEmpty)
    }
    try client.click("save")
    server.advance(by: .seconds(5))
    client.read()
    #expect(client.received == ["[[0],[]]"] && log.take() == "c")
    data.resolve("data")
    client.read()
    #expect(client.text == "cra" && client.page.acknowledged == 4 && log.take() == "cra save:cra")
  }

  @Test func aVisitorCanLeaveAPageThatWaits() throws {
    let client = search().visit()
    try client.type("c", in: "q")
    try client.click("save")
    client.send(23, ["/away"])
    #expect(client.text == "away" && client.page.acknowledged == 3 && log.take() == "c save:")
  }

  @Test(arguments: [23, 24])
  func aVisitorCanLeaveAPageThatWaitsForOneThatIsNotLive(kind: Int) throws {
    let client = search().visit()
    try client.type("c", in: "q")
    client.send(kind, ["/manual.pdf"])
    #expect(client.page.address! == ("/manual.pdf", .load) && client.page.acknowledged == 2)
    data.resolve("data")
    client.read()
    #expect(client.text == "data")
  }

  @Test func aLateLinkIsLoadedAlsoIfThePageThatShowsIsGone() {
    let isDeleted = Store(false)
    let server = Server(page: { [data] request in
      guard request.path == "/slow" else { return isDeleted.value ? nil : TextNode.node("item") }
      return component { TextNode.node(try $0.use(data)) }
    })
    let client = server.visit()
    isDeleted.update { $0 = true }
    client.send(23, ["/slow"])
    server.advance(by: .seconds(5))
    client.read()
    #expect(client.text == "item" && client.page.address! == ("/slow", .load))
  }

  @Test(arguments: [true, false])
  func aPageThatSendsTheVisitorOnAtOnceHasTheDeadlineOfALink(hasSuspense: Bool) {
    let server = Server(page: { [data] request in
      let content = component { hooks in
        let navigator = hooks.navigator()
        hooks.effect(0) { navigator.replace(with: "/slow") }
        return TextNode.node(request.path == "/slow" ? try hooks.use(data) : "start")
      }
      return hasSuspense ? Suspense.node(content, fallback: TextNode.node("wait")) : content
    })
    let client = server.visit()
    server.advance(by: .seconds(5))
    client.read()
    #expect(client.text == (hasSuspense ? "wait" : "start"))
    #expect(client.page.address! == ("/slow", hasSuspense ? .replace : .load))
    #expect(server.problems.drain().map(\.kind) == (hasSuspense ? [] : [.error]))
  }

  @Test(arguments: ["/account", "/manual.pdf"])
  func theOldHeadersAreNotUsedWhileAResumedSessionWaits(destination: String) {
    let navigators = Recorder<Navigator>()
    let server = Server(page: { [data, log] request in
      guard let cookie = request.headers["cookie"], request.path != "/manual.pdf" else {
        return nil
      }
      log.add(cookie)
      return component { hooks in
        navigators.add(hooks.navigator())
        return TextNode.node(cookie == "bob" ? try hooks.use(data) : cookie)
      }
    })
    let client = Client(of: server)
    for cookie in ["ann", "bob"] {
      client.connect(headers: sameOrigin.merging(["Cookie": cookie]) { $1 })
    }
    navigators.drain().first?.go(to: destination)
    client.read()
    #expect(client.received.isEmpty && log.take() == "ann bob bob")
    data.resolve("Bob")
    client.read()
    #expect(client.text == "Bob")
  }

  @Test func aReconnectDoesNotTurnALateLinkIntoAFailedSession() {
    let server = site()
    let client = server.visit()
    client.send(23, ["/slow"])
    client.connect()
    server.advance(by: .seconds(5))
    client.read()
    #expect(client.closing == nil && client.text == "/" && client.page.isResumed)
    #expect(client.page.address! == ("/slow", .load))
    #expect(server.problems.drain().map(\.kind) == [.error])
  }

  @Test func aResumedSessionShowsNothingUntilItIsThatOfTheNewHeaders() throws {
    let server = Server(page: { [data] request in
      guard let cookie = request.headers["cookie"] else { return nil }
      return component { hooks in
        let first = hooks.state(cookie).value
        let name = cookie == "bob" ? try hooks.use(data) : cookie
        return TextNode.node("\(request.path) \(name) \(first)")
      }
    })
    let client = Client(of: server)
    for cookie in ["ann", "bob"] {
      client.connect(headers: sameOrigin.merging(["Cookie": cookie]) { $1 })
    }
    #expect(client.received.isEmpty)
    data.resolve("Bob")
    client.read()
    #expect(client.text == "/ Bob ann" && client.page.isResumed)
    client.send(23, ["/account"])
    #expect(client.text == "/account Bob ann")
    client.connect()
    #expect(client.closing == .noPage && client.received.isEmpty && server.app.sessionCount == 0)
  }

  @Test func pagesThatSendEachOtherOnLeaveRoomForOtherWork() {
    let server = Server(page: { request in
      component { hooks in
        let navigator = hooks.navigator()
        let number = Int(request.path.dropFirst()) ?? 0
        hooks.effect(number) { if number < 50 { navigator.replace(with: "/\(number + 1)") } }
        return TextNode.node(request.path)
      }
    })
    let client = server.visit()
    #expect(client.text == "/50" && client.page.address?.text == "/50")
    #expect(client.received.count >= 50)
  }
}
