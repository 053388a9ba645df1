#if LiveServer
  import Foundation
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

    @Test(.needsChromium) func aTextOverTheLimitIsKeptAndTheVisitorIsTold() async throws {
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
  }
#endif
