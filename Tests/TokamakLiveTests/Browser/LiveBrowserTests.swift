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
      port: UInt16 = 0, _ change: (inout LiveOptions) -> Void = { _ in },
      page: @escaping @Sendable (LiveRequest) -> AnyNode?
    ) throws -> LiveServer {
      var options = LiveOptions()
      options.onProblem = problems.add
      change(&options)
      return try LiveServer(LiveApp(title: "App", options: options, page: page), port: port)
    }

    /// Also requires that neither side has had a problem, a breach of the page's policy included.
    func visit(
      isHeld: Bool = false, _ change: (inout LiveOptions) -> Void = { _ in },
      page: @escaping @Sendable (LiveRequest) -> AnyNode?,
      then steps: (LiveServer) async throws -> Void
    ) async throws {
      let server = try start(change, page: page)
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
    -> @Sendable (LiveRequest) -> AnyNode?
  {
    { _ in component(body) }
  }

  let pageText = "$('#tk-live').textContent"
#endif
