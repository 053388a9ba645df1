#if LiveServer
  import Foundation
  import Testing
  import TokamakLiveServer
  import TokamakTestSupport

  @MainActor
  @Suite(
    .serialized, .enabled(if: chromeDriver ?? firefox != nil, "Run `make test-live`."),
    SharedBrowser())
  struct LiveBrowserTests {
    let problems = Recorder<LiveProblem>()
    let log = EventLog()
    var browser: Browser { SharedBrowser.browser! }

    func start(
      port: UInt16 = 0, assets: URL? = nil, page: @escaping Page,
      change: (inout LiveOptions) -> Void = { _ in }
    ) throws -> LiveServer {
      var options = LiveOptions()
      options.onProblem = problems.add
      change(&options)
      // Firefox cannot be told to run a script in each page.
      let document: @Sendable (LiveRequest) -> HTMLDocument.Props = { _ in
        let network = component { AnyNode(script(.nonce($0.nonce())) { "{\(Browser.network)}" }) }
        return .init(title: "App", head: firefox == nil ? [] : [network])
      }
      return try LiveServer(
        LiveApp(options: options, document: document, page: page), port: port, assets: assets)
    }

    /// Also requires that neither side has had a problem, a breach of the page's policy included.
    func visit(
      isHeld: Bool = false, largestMessage: Int = LiveOptions().maximumMessageSize,
      page: @escaping Page,
      then steps: (LiveServer) async throws -> Void
    ) async throws {
      let server = try start(page: page) { $0.maximumMessageSize = largestMessage }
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

  extension Trait where Self == ConditionTrait {
    static var needsChromium: Self { .enabled(if: firefox == nil, "It uses Chromium's DevTools.") }
  }

  typealias Page = @Sendable (LiveRequest) -> AnyNode?

  let pageText = "$('#tk-live').textContent"
#endif
