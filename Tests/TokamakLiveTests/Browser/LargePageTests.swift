#if LiveServer
  import Testing
  import TokamakLiveServer
  import TokamakTestSupport

  private struct Numbers: CellProvider {
    typealias Props = Null
    typealias Model = Int

    static func cell(props: Null, item: Int, path: CellPath) -> AnyNode {
      Label.node(.init(Style().padding(Double(item % 3 * 4)), text: "row \(item)"))
    }
  }

  private func rows(_ count: Int, suffix: String = "", log: EventLog) -> AnyNode {
    AnyNode(
      table {
        for index in 0..<count {
          tr(.style(["color": "red"])) {
            td {
              "No. "
              index
              suffix
            }
            td { button(.id("b\(index)"), .onClick { log.add("\(index)") }) { "Größe 😀" } }
          }
        }
      })
  }

  extension LiveBrowserTests {
    @Test(.needsChromium) func aLargePageThatHasNotChangedIsNotSentAgain() async throws {
      let page = liveBody { [log] hooks in
        Fragment.node {
          rows(5_000, log: log)
          form(.onSubmit { _ in }) { textarea(.value("a\nb")) }
          div { UnsafeRawHTML.node("<b>raw</b> text") }
          div(.id("chart"), .widget()) { "Loading" }
          script(.nonce(hooks.nonce())) { "chart.className = chart.textContent = 'drawn'" }
          Label.node("end")
        }
      }
      try await visit(isHeld: true, page: page) { _ in
        try await browser.click("#b1")
        try await browser.run(
          "window.kept = $('#b4999'), delete sessionStorage.held, net.release()")
        try await browser.waitUntil(state: "connected")
        try await browser.click("#b4999")
        try await browser.waitUntilAnswered()
        #expect(log.take() == "1 4999")
        #expect(
          try await browser.run("[kept.isConnected, chart.className, net.sockets.length]")
            == "true,drawn,1")
        let received = try await browser.run("net.received")
        #expect(Int(received)! < 10_000)
      }
    }

    @Test(.needsChromium) func aLargePageThatHasChangedIsRepaired() async throws {
      let suffix = Store("a")
      let server = try start(
        page: liveBody { [log] in rows(200, suffix: $0.select(suffix) { $0 }, log: log) })
      try await browser.open(server, isHeld: true)
      suffix.update { $0 = "b" }
      try await browser.run("delete sessionStorage.held, net.release()")
      try await browser.expect(
        "[$('td').textContent, document.documentElement.dataset.live]", is: "No. 0b,connected")
      try await browser.click("#b7")
      try await browser.waitUntilAnswered()
      #expect(log.take() == "7" && Set(problems.drain().map(\.kind)) == [.warning])
      try await browser.call("/url", ["url": "about:blank"])
      await server.stop()
    }

    @Test(.needsChromium, arguments: [false, true]) func aLongListMountsTheRowsNearTheViewport(
      scrollsItself: Bool
    ) async throws {
      let all = Array(0..<100_000)
      let page = liveBody { [log] _ in
        ListView<Numbers>.node(
          .init(
            scrollsItself ? Style(Height.equal(to: 300)) : nil,
            onSelect: Handler { log.add("\($0.item)") },
            singleSection: all))
      }
      let scroller = scrollsItself ? "$('.tk-list')" : "document.scrollingElement"
      let rowInSight = "document.elementFromPoint(50, 100).closest('li')"
      try await visit(page: page) { _ in
        let bytes = try await browser.run(
          "net.received + performance.getEntriesByType('navigation')[0].decodedBodySize")
        #expect(Int(bytes)! < 100_000)
        try await browser.run("\(scroller).scrollTop = \(scroller).scrollHeight / 2")
        try await browser.expect("Math.round(\(rowInSight).textContent.slice(4) / 1000)", is: "50")
        // Each step moves the rows by as much, whatever comes and goes around them.
        for step in [-150, -150, -150, -150, -150, -150, 150, 150, 150, 150, 150, 150, 150, 150] {
          try await browser.run(
            "window.row = \(rowInSight), window.goal = row.getBoundingClientRect().top - \(step), \(scroller).scrollTop += \(step)"
          )
          _ = try await browser.call(
            "/execute/async",
            [
              "script": "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))",
              "args": [],
            ])
          try await browser.waitUntilAnswered()
          try await browser.expect(
            "Math.abs(row.getBoundingClientRect().top - goal) < 2", is: "true")
        }
        let item = try await browser.run(
          "\(rowInSight).click(), \(rowInSight).textContent.slice(4)")
        try await browser.expect(
          "\(scroller).scrollTop = 1e9, $('li:last-child').textContent", is: "row 99999")
        #expect(
          try await browser.run("document.querySelectorAll('li').length < 150") == "true"
            && log.take() == item)
        try await browser.run("\(scroller).scrollTop = 0")
        try await browser.expect(
          "[$('li').textContent, $('li').getBoundingClientRect().top]", is: "row 0,0")
      }
    }
  }
#endif
