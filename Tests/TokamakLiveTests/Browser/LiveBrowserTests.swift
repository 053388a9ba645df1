#if LiveServer
  import Testing
  import TokamakLiveServer
  import TokamakTestSupport

  @MainActor
  @Suite(.serialized, .enabled(if: chromeDriver != nil, "Run `make test-live`."), SharedBrowser())
  struct LiveBrowserTests {
    let problems = Recorder<LiveProblem>()
    let log = EventLog()
    var browser: Browser { SharedBrowser.browser! }

    func start(
      port: UInt16 = 0, largestMessage: Int = LiveOptions().maximumMessageSize,
      page: @escaping Page
    ) throws -> LiveServer {
      var options = LiveOptions()
      options.onProblem = problems.add
      options.maximumMessageSize = largestMessage
      return try LiveServer(LiveApp(title: "App", options: options, page: page), port: port)
    }

    /// Also requires that neither side has had a problem, a breach of the page's policy included.
    func visit(
      isHeld: Bool = false, largestMessage: Int = LiveOptions().maximumMessageSize,
      page: @escaping Page,
      then steps: (LiveServer) async throws -> Void
    ) async throws {
      let server = try start(largestMessage: largestMessage, page: page)
      do {
        try await browser.open(server, isHeld: isHeld)
        try await steps(server)
      } catch is ExpectationFailedError {} catch { Issue.record(error) }
      #expect(try await browser.run("net.errors") == "")
      #expect(problems.drain().map(\.description) == [])
      try await browser.call("/url", ["url": "about:blank"])
      await server.stop()
    }
  }

  nonisolated func liveBody(_ body: @escaping @Sendable (Hooks) throws -> AnyNode)
    -> Page
  {
    { _ in component(body) }
  }

  typealias Page = @Sendable (LiveRequest) -> AnyNode?

  let pageText = "$('#tk-live').textContent"
#endif
