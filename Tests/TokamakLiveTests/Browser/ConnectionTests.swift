#if LiveServer
  import Foundation
  import FoundationNetworking
  import Testing
  import TokamakLiveServer
  import TokamakTestSupport

  private let noticeText = "$('#tk-notice').textContent"

  private func counter(_ log: EventLog) -> @Sendable (LiveRequest) -> AnyNode? {
    liveBody { hooks in
      let (count, text) = (hooks.state(0), hooks.state(""))
      hooks.finalizedEffect(Null()) { log.begin("effect", "counter") }
      return AnyNode(
        div {
          button(.onClick { count.set { $0 + 1 } }) { "\(count.value) \(text.value.count)" }
          input(.value(text.value), .onInput(text.set))
        })
    }
  }

  extension LiveBrowserTests {
    @Test func aReconnectKeepsTheStateAndWhatWasDoneMeanwhile() async throws {
      try await visit(page: counter(log)) { _ in
        try await browser.click("button")
        try await browser.expect(pageText, is: "1 0")
        try await browser.run("net.isHeld = true, net.sockets[0].close()")
        try await browser.expect(noticeText, is: "The connection was lost. Trying again…")
        try await browser.click("button")
        try await browser.click("input")
        try await browser.type("abc")
        try await browser.run("net.release()")
        try await browser.expect(
          "[\(pageText), document.activeElement.value, \(noticeText)]", is: "2 3,abc,")
      }
      #expect(log.take() == "effect+counter effect-counter")
    }

    @Test func afterARestartThePageMountsAfreshAndSaysSo() async throws {
      try await visit(page: counter(log)) { server in
        try await browser.click("button")
        try await browser.expect(pageText, is: "1 0")
        await server.stop()
        try await browser.waitUntil(state: "reconnecting")
        try await browser.click("button")
        let next = try start(port: UInt16(try #require(server.url.port)), page: counter(log))
        try await browser.expect(
          "[\(pageText), \(noticeText)]", is: "0 0,The page had to start afresh.")
        try await browser.click("button")
        try await browser.expect(pageText, is: "1 0")
        await next.stop()
      }
    }

    @Test func aTextOverTheLimitIsKeptAndTheVisitorIsTold() async throws {
      try await visit(largestMessage: 4_000, page: counter(log)) { _ in
        try await browser.click("input")
        for (count, outcome) in [
          (1_500, "0 1500,1500,"), (2_000, "0 1500,3500,That is more than the server accepts."),
        ] {
          try await browser.devTools(
            "Input.insertText", ["text": String(repeating: "x", count: count)])
          try await browser.expect(
            "[\(pageText), $('input').value.length, \(noticeText)]", is: outcome)
        }
        try await browser.run(
          "net.sockets[0].addEventListener('close', (event) => window.code = event.code)")
        try await browser.run("net.sockets[0].send('x'.repeat(1e6))")
        try await browser.expect(
          "[window.code, net.sockets.length, document.documentElement.dataset.live]",
          is: "4101,2,connected")
        #expect(problems.drain().map(\.kind) == [.refusal])
      }
    }

    @Test func theServerAnswersHTTPAndNamesWhatKeepsItFromStarting() async throws {
      let folder = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
      try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
      defer { try? FileManager.default.removeItem(at: folder) }
      try Data("p{}".utf8).write(to: folder.appending(path: "a.css"))
      let long = String(repeating: "é", count: 200_000)
      let app = LiveApp(title: "") {
        $0.path == "/" ? TextNode.node(long + ($0.headers["cookie"] ?? "")) : nil
      }
      let server = try LiveServer(app, port: 0, assets: folder)
      let cases = [
        ("GET", "", 200, long + "a=1"), ("HEAD", "", 200, ""), ("GET", "assets/a.css", 200, "p{}"),
        ("GET", "assets/%2e%2e/x", 404, "no such page"), ("POST", "", 405, ""),
      ]
      for (method, path, status, content) in cases {
        var request = URLRequest(url: try #require(URL(string: server.url.absoluteString + path)))
        (request.httpMethod, request.allHTTPHeaderFields) = (method, ["Cookie": "a=1"])
        let (data, response) = try await URLSession.shared.data(for: request)
        #expect((response as? HTTPURLResponse)?.statusCode == status, "\(method) \(path)")
        #expect(content.isEmpty || data.range(of: Data(content.utf8)) != nil)
      }
      let taken = #expect(throws: (any Error).self) {
        try LiveServer(app, port: UInt16(server.url.port!))
      }
      #expect("\(taken!)".contains("Is the port in use"))
      let missing = #expect(throws: (any Error).self) {
        try LiveServer(app, port: 0, assets: folder.appending(path: "none"))
      }
      #expect("\(missing!)".contains("not a folder"))
      await server.stop()
    }
  }
#endif
