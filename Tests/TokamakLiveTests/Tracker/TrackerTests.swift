#if LiveServer
  import Testing
  import TokamakLiveServer
  import TokamakTestRenderer
  import Tracker

  private struct HeadlessUser: TrackerUser {
    let browser: TestBrowser

    func open(_ address: String) async throws { try await browser.open(address) }
    func fill(_ id: String, with text: String) async throws {
      try await after { try $0.find(identifier: id).setValue(text) }
    }
    func press(_ id: String) async throws {
      try await after { try $0.find(identifier: id).press() }
    }
    func follow(_ link: String) async throws {
      try await after { try #require($0.findAll(text: link).first).press() }
    }

    func attach(_ content: [UInt8], name: String) async throws {
      try await after { try $0.find(identifier: "file").upload(content, name: name) }
    }

    func download(_ address: String) async throws -> [UInt8] {
      try await browser.open(address)
      return browser.response.body
    }

    func expect(at address: String, _ texts: [String], without others: [String]) async throws {
      try await browser.settle()
      let shown = try ["header", "main"].map { try browser.find(tag: $0).text ?? "" }.joined()
      let rest = texts.reduce(Optional(shown[...])) { rest, text in
        rest?.firstRange(of: text).flatMap { rest?[$0.upperBound...] }
      }
      try #require(
        browser.address == address && rest != nil && !others.contains(where: shown.contains),
        "\(address): \(browser.address) \(shown)")
      #expect(browser.status == (address == "/issues/9" ? 404 : 200))
    }

    private func after(_ action: (TestBrowser) throws -> Void) async throws {
      try action(browser)
      try await browser.settle()
    }
  }

  private struct BrowserUser: TrackerUser {
    let browser: Browser
    let server: LiveServer

    func open(_ address: String) async throws {
      try await browser.open(server, at: String(address.dropFirst()))
    }

    func fill(_ id: String, with text: String) async throws {
      try await browser.run("$('#\(id)').focus(), $('#\(id)').select()")
      try await browser.type(text)
    }

    func press(_ id: String) async throws { try await browser.click("#" + id) }
    func follow(_ link: String) async throws {
      try await browser.click("(//a|//button)[.='\(link)']")
    }

    func attach(_ content: [UInt8], name: String) async throws {
      try await withFile(content, name: name) { path in
        try await browser.choose(path, in: "#file")
        try await browser.expect("$('main').textContent.includes('\(name)')", is: "true")
        // A file that stayed chosen would be attached again after a restart.
        try await browser.expect("$('#file').files.length", is: "0")
      }
    }

    func download(_ address: String) async throws -> [UInt8] {
      try await browser.run(
        "window.got = '', fetch('\(address)').then((it) => it.arrayBuffer()).then((it) => got = new Uint8Array(it))"
      )
      try await browser.expect("got !== ''", is: "true")
      return try await browser.run("got").split(separator: ",").compactMap { UInt8($0) }
    }

    func expect(at address: String, _ texts: [String], without others: [String]) async throws {
      let check = """
        ((shown) => \(json(texts)).reduce((at, text) => at < 0 ? at : shown.indexOf(text, at), 0) >= 0
          && !\(json(others)).some((text) => shown.includes(text)) ? "" : shown)($('header').innerText + $('main').innerText)
        """
      // A page that is replaced meanwhile ends the wait with an error.
      for isLast in [false, false, true] {
        do {
          return try await browser.expect(
            "[document.documentElement.dataset.live, location.pathname + location.search, \(check)]",
            is: "connected,\(address),")
        } catch  where !isLast && !(error is ExpectationFailedError) {}
      }
    }
  }

  @MainActor func withFile(_ content: [UInt8], name: String, _ body: (String) async throws -> Void)
    async throws
  {
    let folder = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: folder) }
    try Data(content).write(to: folder.appending(path: name))
    try await body(folder.appending(path: name).path)
  }

  @MainActor @Test func theTrackersFlowsPassWithNoBrowser() async throws {
    var options = LiveOptions()
    options.onProblem = { Issue.record("\($0)") }
    // Other tests may hold every thread for longer than a page would wait.
    options.loadingDeadline = .seconds(600)
    let tracker = try Tracker(path: ":memory:", options: options)
    func user() async throws -> HeadlessUser {
      HeadlessUser(browser: try await TestBrowser(tracker.app, responder: tracker.respond))
    }
    try await runTrackerFlows(ann: user(), bob: user())
  }

  @Test func aNameCannotGrowPastItsLimitByAccents() async throws {
    let name = "a" + String(repeating: "%CC%81", count: 40)
    let response = try await Tracker(path: ":memory:").respond(
      to: LiveRequest(
        method: "POST", target: "/sign-in",
        headers: ["Content-Type": "application/x-www-form-urlencoded"],
        body: Array("isNew=true&password=long+enough&name=\(name)".utf8)))
    #expect(response?.headers["Location"] == "/sign-in?problem=weak")
  }

  extension LiveBrowserTests {
    @Test(.needsChromium) func theTrackersFlowsPassInTwoBrowsers() async throws {
      var options = LiveOptions()
      options.onProblem = problems.add
      let tracker = try Tracker(path: ":memory:", options: options)
      let server = try LiveServer(tracker.app, port: 0, responder: tracker.respond)
      try await withBrowser { second in
        let ann = BrowserUser(browser: browser, server: server)
        try await runTrackerFlows(ann: ann, bob: BrowserUser(browser: second, server: server))
        try await ann.follow("Issues")
        try await browser.expect(
          "$('#chart').innerText", is: "High: 0 open\nNormal: 1 open\nLow: 0 open")
        try await browser.click("#chart button")
        try await ann.expect(at: "/", ["High priority only"], without: ["Zebra"])
        #expect(try await browser.run("net.errors") == "")

        // As from another tab.
        try await browser.run("fetch('/sign-out', {method: 'POST', redirect: 'manual'})")
        try await ann.expect(at: "/sign-in", "Sign in")
      }
      #expect(problems.drain().map(\.description) == [])
      try await browser.call("/url", ["url": "about:blank"])
      await server.stop()
    }
  }
#endif
