#if LiveServer
  import Testing
  import TokamakLiveServer
  import TokamakTestSupport

  /// Widgets, declared events, and what a form has beside its fields.
  extension LiveBrowserTests {
    @Test func whatAScriptHasDrawnSurvivesTheSession() async throws {
      let number = Store(0)
      let page = liveBody { hooks in
        let shown = hooks.select(number) { $0 }
        return Fragment.node {
          div(.id("chart"), .class("new"), .title("\(shown)"), .widget()) { "Loading \(shown)" }
          canvas(.id("plot"), .widget())
          script(.nonce(hooks.nonce())) {
            "chart.innerHTML = '<b>drawn</b>'; chart.className = 'ready'; plot.width = 90"
          }
        }
      }
      try await visit(page: page) { _ in
        number.update { $0 = 1 }
        try await browser.reconnect()
        try await browser.expect(
          "[chart.innerHTML, chart.className, chart.title, plot.width]",
          is: "<b>drawn</b>,ready,1,90")
      }
    }

    @Test(arguments: [false, true]) func aWidgetIsMountedUpdatedHeardAndRemoved(isDefinedLate: Bool)
      async throws
    {
      let define = """
        window.calls = []; tokamak.widget('dial', (element) => {
          calls.push('mount'); element.className = 'dial'; element.textContent = 'ours';
          return {
            update(data) { calls.push(data.text); element.dispatchEvent(new CustomEvent('dial:Shown', {detail: data.step})); },
            remove() { calls.push('remove'); },
          };
        })
        """
      struct Reading: Encodable {
        let step: Int
        let text: String
      }
      let step = Store(0)
      let page = liveBody { [log] hooks in
        let now = hooks.select(step) { $0 }
        let dial = HTMLAttribute.all([
          try .widget("dial", data: Reading(step: now, text: "</div>\(now)")),
          .on("dial:Shown") { (shown: Int) in log.add("\(shown)") },
        ])
        return Fragment.node {
          script(.nonce(hooks.nonce())) { isDefinedLate ? "" : define }
          if now < 4 { div(.id("dial"), now == 2 ? .empty : dial) { "plain\(now)" } }
        }
      }
      try await visit(page: page) { _ in
        if isDefinedLate { try await browser.run("(() => { \(define) })()") }
        let seen = "[calls.splice(0).join(' '), $('#dial')?.className, $('#dial')?.textContent]"
        let steps = [
          "mount </div>0,dial,ours", "</div>1,dial,ours", "remove,,plain2",
          "mount </div>3,dial,ours", "remove,,",
        ]
        for (number, expected) in steps.enumerated() {
          step.update { $0 = number }
          try await browser.expect(seen, is: expected)
          try await browser.waitUntilAnswered()
        }
        #expect(log.take() == "0 1 3")
      }
    }

    @Test func otherEventsAreHeardAndAHandlerCanStopOne() async throws {
      let page = liveBody { [log] _ in
        AnyNode(
          div(.onClick { log.add("outer") }, .on("toggle") { log.add("wrong") }) {
            details(.on("toggle") { (isOpen: Bool) in log.add("\(isOpen)") }) { summary { "More" } }
            dialog(.on("close") { (value: String) in log.add(value) })
            input(
              .id("box"), .type("checkbox"),
              .onClick(stops: [.bubbling, .defaultAction]) { log.add("box") })
            input(.id("text"), .onKeyDown(stops: .defaultAction) { log.add($0.key.name) })
          })
      }
      try await visit(page: page) { _ in
        try await browser.click("summary")
        try await browser.expect("net.answered", is: "2")
        try await browser.run("$('dialog').showModal(), $('dialog').close('done')")
        try await browser.expect("net.answered", is: "3")
        try await browser.click("#box")
        try await browser.run("$('#text').focus()")
        try await browser.type("k")
        try await browser.waitUntilAnswered()
        #expect(log.take() == "outer true done box k")
        #expect(try await browser.run("[$('#box').checked, $('#text').value]") == "false,")
      }
    }

    @Test func anEventIsHeardThoughItsDetailHasNoJSON() async throws {
      let page = liveBody { [log] _ in AnyNode(div(.id("map"), .on("moved") { log.add("moved") })) }
      try await visit(page: page) { _ in
        try await browser.run(
          "window.ring = {}, ring.next = ring, $('#map').dispatchEvent(new CustomEvent('moved', {detail: ring}))"
        )
        try await browser.waitUntilAnswered()
        #expect(log.take() == "moved")
      }
    }

    /// The connection drops just after a message has gone, so that its answer is lost.
    @Test(.needsChromium, arguments: ["start", "piece"]) func anUploadGoesOnAfterAReconnect(
      step: String
    ) async throws {
      let page = liveBody { hooks in
        let upload = hooks.state(Upload?.none)
        return Fragment.node {
          input(.id("file"), .type("file"), .onUpload { upload.set($0) })
          p { upload.value.map { $0.failure ?? ($0.isComplete ? "whole" : "") } ?? "" }
        }
      }
      try await visit(page: page) { _ in
        try await browser.run(
          """
          ((socket, send = socket.send) => socket.send = (text) => {
            send.call(socket, text);
            if (JSON.parse(text)[3] === '\(step)') socket.close();
          })(net.sockets[0])
          """)
        try await withFile(Array(repeating: 7, count: 100_000), name: "a.bin") { path in
          try await browser.choose(path, in: "#file")
          try await browser.expect("[$('p').textContent, net.sockets.length]", is: "whole,2")
        }
      }
    }

    @Test func aDebouncedFieldSendsOneEditAheadOfWhatFollows() async throws {
      let tick = Store(0)
      let page = liveBody { [log] hooks in
        let (text, now) = (hooks.state(""), hooks.select(tick) { $0 })
        let edit = { (new: String) in
          log.add(new)
          text.set(new)
        }
        return AnyNode(
          form(.title("\(now)"), .onSubmit { _ in log.add("sent:\(text.value)") }) {
            input(
              .value(text.value), .onInput(edit), .autofocus(),
              .debounce(now < 2 ? .seconds(60) : .milliseconds(1)))
          })
      }
      try await visit(page: page) { _ in
        try await browser.click("input")
        try await browser.type("tea")
        tick.update { $0 = 1 }
        try await browser.expect("[$('form').title, $('input').value, net.sent]", is: "1,tea,0")
        try await browser.type(Browser.Key.enter)
        tick.update { $0 = 2 }
        try await browser.expect("$('form').title", is: "2")
        try await browser.type("s")
        try await browser.expect("$('input').defaultValue", is: "teas")
        #expect(log.take() == "tea sent:tea teas")
      }
    }

    @Test func aControlIsMarkedUntilItsEventIsAnswered() async throws {
      let page = liveBody { _ in AnyNode(form(.onSubmit { _ in }) { button { "Save" } }) }
      try await visit(page: page) { _ in
        let marked =
          "[...document.querySelectorAll('[data-live-pending]')].map((it) => it.localName)"
        #expect(try await browser.run("$('button').click(), \(marked)") == "form,button")
        try await browser.expect(marked, is: "")
      }
    }

    @Test(.needsChromium, arguments: [false, true]) func aFileIsUploadedBesideThePagesState(
      isEarly: Bool
    ) async throws {
      let seen = Recorder<Upload>()
      let page = liveBody { hooks in
        let upload = hooks.state(Upload?.none)
        return Fragment.node {
          input(.id("text"))
          input(
            .id("file"), .type("file"),
            .onUpload(limit: 3 << 20) {
              seen.add($0)
              upload.set($0)
            })
          p { upload.value.map { $0.failure ?? "\($0.name) \($0.isComplete)" } ?? "" }
        }
      }
      let content = (0..<3 << 20).map { UInt8(truncatingIfNeeded: $0 ^ $0 >> 9) }
      try await visit(isHeld: isEarly, page: page) { _ in
        try await browser.click("#text")
        try await browser.type("kept")
        try await withFile(content, name: "a,b.bin") { path in
          try await browser.choose(path, in: "#file")
          if isEarly { try await browser.run("delete sessionStorage.held, net.release()") }
          try await browser.expect(
            "[$('p').textContent, $('#text').value]", is: "a,b.bin true,kept")
        }
        let steps = seen.drain()
        let isSame = try steps.last?.read() == content
        #expect(
          isSame && steps.count > 10 && steps.map(\.received) == steps.map(\.received).sorted())
        try await withFile(content + [0], name: "large.bin") { path in
          try await browser.choose(path, in: "#file")
          try await browser.expect(
            "[$('p').textContent, $('#file').value]", is: "The file is larger than 3 MB.,")
        }
        #expect(seen.drain().map(\.received) == [0])
      }
    }
  }
#endif
