import Testing
import TokamakTestSupport

@testable import TokamakLive

private func throwing(_ status: PageStatus) -> AnyNode { component { _ in throw status } }

private func caught(_ node: AnyNode) -> AnyNode {
  ErrorBoundary.node(node) { _, _ in AnyNode(p { "sorry" }) }
}

private func content(at path: String) -> AnyNode? {
  switch path {
  case "/", "/other": AnyNode(p { path })
  case "/thrown": throwing(.forbidden)
  case "/caught": caught(throwing(.notFound))
  case "/declared": Fragment.node([PageStatus.node(PageStatus(410)), AnyNode(p { "gone" })])
  case "/moved": throwing(.redirect(to: "/other"))
  case "/moved-caught": caught(throwing(.redirect(to: "/other")))
  case "/away": PageStatus.node(.redirect(to: URL(string: "https://other.example/")!))
  case "/loop": throwing(.redirect(to: "/loop"))
  default: nil
  }
}

/// Other tests may hold every thread for longer than a page would wait.
var patient: LiveOptions {
  var options = LiveOptions()
  options.loadingDeadline = .seconds(600)
  return options
}

struct StatusTests {
  /// Around each page is a button that counts its clicks.
  let server = Server(page: { request in
    content(at: request.path).map { page in
      component { hooks in
        let count = hooks.state(0)
        return Fragment.node([
          AnyNode(button(.id("count"), .onClick { count.set { $0 + 1 } }) { count.value }), page,
        ])
      }
    }
  })

  @Test(arguments: [
    ("/thrown", 403, "may not"), ("/caught", 404, "sorry"), ("/declared", 410, "gone"),
    ("/moved", 303, "/other"), ("/moved-caught", 303, "/other"),
    ("/away", 303, "https://other.example/"),
    ("/none", 404, "no such page"),
  ]) func aFirstResponseHasTheStatus(path: String, status: Int, text: String) async {
    let awaiting = LiveApp(title: "", options: patient) { request in
      await Task.yield()
      return content(at: request.path)
    }
    for app in [server.app, awaiting] {
      let response = await app.respond(to: LiveRequest(target: path))
      let said = response.headers["Location"] ?? String(decoding: response.body, as: UTF8.self)
      #expect(response.status == status && said.contains(text))
    }
    #expect(server.problems.drain().isEmpty)
  }

  @Test func aQueryThatDoesNotDecodeIsTheVisitorsMistake() async {
    let plain = LiveApp(title: "", options: patient) { request in
      Label.node("\(try request.query.decode([String: Int].self))")
    }
    let awaiting = LiveApp(title: "", options: patient) { request in
      await Task.yield()
      return Label.node("\(try request.query.decode([String: Int].self))")
    }
    for app in [plain, awaiting] {
      let response = await app.respond(to: LiveRequest(target: "/?page=x"))
      #expect(response.status == 400)
      #expect(String(decoding: response.body, as: UTF8.self) == "page: Enter a whole number.\n")
    }
  }

  @Test func aClosureOrALoadMayThrowIt() async {
    let loading = component { hooks in
      Label.node(try hooks.load(0) { () -> String in throw PageStatus.notFound })
    }
    nonisolated(unsafe) let pages = [
      loading, caught(loading), Suspense.node(loading, fallback: Null.node()),
    ]
    let apps =
      pages.indices.map { index in LiveApp(title: "", options: patient) { _ in pages[index] } }
      + [LiveApp(title: "", options: patient) { _ -> AnyNode? in throw PageStatus.notFound }]
    for app in apps { #expect(await app.respond(to: LiveRequest(target: "/")).status == 404) }
  }

  @Test(arguments: [
    ("/thrown", "1 /", "/thrown", Address.Change.load), ("/caught", "1 sorry", "/caught", .push),
    ("/declared", "1 gone", "/declared", .push), ("/moved", "1 /other", "/other", .push),
    ("/moved-caught", "1 /other", "/other", .push),
    ("/away", "1 /", "https://other.example/", .load),
    ("/loop", "1 /", "/loop", .load),
  ]) func aLinkFollowsItAndKeepsState(
    path: String, text: String, address: String, change: Address.Change
  ) throws {
    let client = server.visit()
    try client.click("count")
    client.send(23, [path])
    #expect(
      client.text == text && client.page.address?.text == address
        && client.page.address?.change == change)
    try client.click("count")
    #expect(client.text.hasPrefix("2") && server.problems.drain().isEmpty)
  }

  @Test(arguments: [
    (PageStatus.redirect(to: "/next"), "/next", Address.Change.push), (.forbidden, "/", .load),
  ])
  func anEventMayLeadToIt(status: PageStatus, address: String, change: Address.Change) throws {
    let server = Server(page: { request in
      guard request.path == "/" else { return Label.node("next") }
      return component { hooks in
        let isOut = hooks.state(false)
        if isOut.value { throw status }
        return AnyNode(button(.onClick { isOut.set(true) }) { "out" })
      }.key(0)
    })
    let client = server.visit()
    try client.click("out")
    #expect(client.page.address?.text == address && client.page.address?.change == change)
    #expect(client.text == (change == .push ? "next" : "out") && server.problems.drain().isEmpty)
  }

  @Test(arguments: [false, true]) func anActionMayRedirectToAPageThatHasItsComponentToo(
    isCaught: Bool
  ) async throws {
    let server = Server(page: { request in
      let page = component { hooks in
        let save = hooks.action { (_: ()) in throw PageStatus.redirect(to: request.path + "a") }
        return AnyNode(button(.id("save"), .onClick { save.run(()) }) { request.path })
      }
      return isCaught ? caught(page) : page
    })
    let client = server.visit()
    for path in ["/a", "/aa"] {
      try client.click("save")
      while client.page.address?.text != path, client.closing == nil,
        client.page.address?.change != .load
      {
        await Task.yield()
        client.read()
      }
      #expect(client.text == path && server.problems.drain().isEmpty)
    }
  }

  @Test func theNavigatorLeavesOnlyForAURLThatIsSafe() throws {
    let server = Server(body: { hooks in
      let navigator = hooks.navigator()
      return Fragment.node(
        ["javascript:alert(1)", "https://other.example/a"].map { url in
          AnyNode(button(.onClick { navigator.go(to: URL(string: url)!) }) { url })
        })
    })
    let client = server.visit()
    try client.click("javascript:alert(1)")
    #expect(
      client.page.address?.change == .confirm && server.problems.drain().map(\.kind) == [.warning])
    try client.click("https://other.example/a")
    #expect(
      client.page.address?.text == "https://other.example/a" && client.page.address?.change == .load
    )
  }
}
