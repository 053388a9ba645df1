#if LiveServer
  import Foundation
  import Testing
  import TokamakLiveServer

  /// The programs that `make test-live` and `make test-firefox` name.
  let chromeDriver = ProcessInfo.processInfo.environment["CHROMEDRIVER"]
  let firefox = ProcessInfo.processInfo.environment["FIREFOX"]

  /// Takes the commands of WebDriver, by their paths within a session.
  @MainActor protocol Driver {
    func call(_ path: String, _ body: [String: Any]) throws -> Any
    func quit()
  }

  /// One headless browser.
  @MainActor final class Browser {
    struct Failure: Error, CustomStringConvertible { let description: String }

    enum Key {
      static let (enter, backspace, escape, left, tab) = (
        "\u{E007}", "\u{E003}", "\u{E00C}", "\u{E012}", "\u{E004}"
      )
      static func control(_ key: String) -> String { "\u{E009}\(key)\u{E000}" }
    }

    /// It runs in each page before any other script, and stands between ours and the network.
    nonisolated static let network = """
      window.net = {delay: 0, sent: 0, received: 0, isHeld: sessionStorage.held === "1", waiting: [], sockets: [], errors: []};
      addEventListener("error", (event) => net.errors.push(event.message));
      addEventListener("securitypolicyviolation", (event) => net.errors.push(event.violatedDirective));
      window.$ = (selector) => document.querySelector(selector);
      net.release = () => { net.isHeld = false; net.waiting.splice(0).forEach((open) => open()); };
      const Real = WebSocket;
      const later = (work) => net.delay ? setTimeout(work, net.delay / 2) : work();
      window.WebSocket = class {
        constructor(url) {
          const open = () => {
            net.sockets.push(this.real = new Real(url));
            this.real.addEventListener("message", (event) => later(() => net.answered = JSON.parse(event.data)[0][0]));
            this.real.addEventListener("message", (event) => net.received += event.data.length);
            for (const name of ["onopen", "onmessage", "onclose"]) this.real[name] = (event) => later(() => this[name]?.(event));
          };
          net.isHeld ? net.waiting.push(open) : open();
        }
        send(text) { net.sent = JSON.parse(text)[0] || net.sent; later(() => this.real.send(text)); }
        close() { this.real?.close(); }
      };
      """

    private let driver: any Driver

    init() async throws {
      if let firefox {
        driver = try Marionette(program: firefox)
        return
      }
      driver = try ChromeDriver(program: try #require(chromeDriver))
      try await devTools("Page.addScriptToEvaluateOnNewDocument", ["source": "{\(Self.network)}"])
    }

    func quit() async { driver.quit() }

    @discardableResult
    func call(_ path: String, _ body: [String: Any] = [:]) async throws -> Any {
      try driver.call(path, body)
    }

    /// For Chromium only.
    func devTools(_ command: String, _ parameters: [String: Any]) async throws {
      try await call("/goog/cdp/execute", ["cmd": command, "params": parameters])
    }

    /// - Parameter isHeld: Whether it is not to connect until `net.release()`.
    func open(_ server: LiveServer, at path: String = "", isHeld: Bool = false) async throws {
      if isHeld {
        try await call("/url", ["url": server.url.absoluteString + "tokamak-live.js"])
        try await run("sessionStorage.held = 1")
      }
      try await call("/url", ["url": server.url.absoluteString + path])
      if !isHeld { try await waitUntil(state: "connected") }
    }

    /// The value of an expression, as a text.
    @discardableResult
    func run(_ expression: String, _ arguments: String...) async throws -> String {
      "\(try await call("/execute/sync", ["script": "return String((\(expression)))", "args": arguments]))"
    }

    /// Waits in the page, a frame at a time, until the expression has that value.
    func expect(
      _ expression: String, is expected: String, sourceLocation: SourceLocation = #_sourceLocation
    ) async throws {
      let script = """
        const [expected, done] = arguments, end = Date.now() + 20000;
        (function check() {
          let value;
          try { value = String((\(expression))); } catch (error) { value = String(error); }
          value === expected || Date.now() > end ? done(value) : requestAnimationFrame(check);
        })();
        """
      let value = "\(try await call("/execute/async", ["script": script, "args": [expected]]))"
      try #require(value == expected, "\(expression)", sourceLocation: sourceLocation)
    }

    func waitUntil(state: String) async throws {
      try await expect("document.documentElement.dataset.live", is: state)
    }

    func waitUntilAnswered() async throws {
      try await expect("net.answered >= net.sent", is: "true")
    }

    /// Drops the connection, and waits for the next.
    func reconnect() async throws {
      let count = try await run("net.sockets.at(-1).close(), net.sockets.length + 1")
      try await expect(
        "[net.sockets.length, document.documentElement.dataset.live]", is: count + ",connected")
    }

    /// Runs an expression that makes the browser load a document, and waits for that.
    func load(by expression: String) async throws {
      try await run("window.isOld = true, \(expression)")
      for _ in 0..<2_000 {
        let state = try? await run("!window.isOld && document.readyState")
        if state == "complete" { return }
      }
      throw Failure(description: "No document was loaded by \(expression)")
    }

    func click(_ selector: String) async throws { try await call(element(selector) + "/click") }

    /// Chooses a file in an input.
    func choose(_ path: String, in selector: String) async throws {
      try await call(element(selector) + "/value", ["text": path])
    }

    /// Sends real key events to whatever has the focus.
    func type(_ keys: String, pause: Int = 0) async throws {
      var actions: [[String: Any]] = []
      for key in keys.unicodeScalars.map(String.init) {
        actions +=
          key == "\u{E000}"
          ? [["type": "keyUp", "value": "\u{E009}"]] : [["type": "keyDown", "value": key]]
        if key != "\u{E000}", key != "\u{E009}" {
          actions += [["type": "keyUp", "value": key], ["type": "pause", "duration": pause]]
        }
      }
      try await call(
        "/actions", ["actions": [["type": "key", "id": "keyboard", "actions": actions]]])
    }

    private func element(_ selector: String) async throws -> String {
      let strategy = selector.contains("//") ? "xpath" : "css selector"
      let found = try await call("/element", ["using": strategy, "value": selector])
      return "/element/" + (try #require((found as? [String: String])?.values.first))
    }
  }

  /// Gives the tests of a suite one browser, as starting one takes longer than most of them.
  struct SharedBrowser: SuiteTrait, TestScoping {
    @TaskLocal static var browser: Browser?

    func provideScope(
      for test: Test, testCase: Test.Case?, performing function: @Sendable () async throws -> Void
    ) async throws {
      try await withBrowser { try await Self.$browser.withValue($0, operation: function) }
    }
  }

  @MainActor func withBrowser(_ body: @MainActor (Browser) async throws -> Void) async throws {
    let browser = try await Browser()
    do { try await body(browser) } catch is ExpectationFailedError {} catch { Issue.record(error) }
    await browser.quit()
  }
#endif
