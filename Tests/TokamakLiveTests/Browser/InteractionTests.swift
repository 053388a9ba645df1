#if LiveServer
  import Testing
  import Todo
  import TokamakLiveServer
  import TokamakTestSupport

  private typealias Key = Browser.Key

  extension LiveBrowserTests {
    @Test(arguments: [0, 200])
    func theToDoAppWorksAsItDoesInGTK(delay: Int) async throws {
      let storage = TodoStorage(load: { [Todo(id: 1, title: "stored")] })
      let titles =
        "[...document.querySelectorAll('li span:first-of-type')].map((span) => span.textContent)"
      try await visit(page: liveBody { _ in TodoApp.node(storage) }) { _ in
        try await browser.run("net.delay = \(delay)")
        try await browser.expect("document.activeElement.ariaLabel", is: "New to-do")
        try await browser.type("milk\(Key.enter)eggs\(Key.enter)")
        try await browser.expect(
          "\(titles) + '|' + document.activeElement.value", is: "eggs,milk,stored|")

        try await browser.click("[aria-label='Edit milk']")
        try await browser.expect("document.activeElement.ariaLabel", is: "Title")
        try await browser.type(Key.control("a") + "oat milk" + Key.enter)
        try await browser.expect(titles, is: "eggs,oat milk,stored")
        try await browser.click("input[aria-label=eggs]")
        try await browser.expect("$('progress').previousSibling.textContent", is: "1 of 3 done")

        try await browser.click("//button[.='Clear done']")
        try await browser.expect("document.activeElement.textContent", is: "Cancel")
        try await browser.type(Key.escape)
        try await browser.expect(
          "[$('dialog'), document.activeElement.textContent]", is: ",Clear done")
        try await browser.type(Key.enter)
        try await browser.expect("document.activeElement.textContent", is: "Cancel")
        try await browser.type(Key.tab + Key.enter)
        try await browser.expect(titles, is: "oat milk,stored")
        try await browser.type(Key.control("z"))
        try await browser.expect(titles, is: "eggs,oat milk,stored")

        try await browser.click("//button[.='Open']")
        try await browser.type(Key.control("f"))
        try await browser.expect("document.activeElement.ariaLabel", is: "Search")
        try await browser.type("e")
        try await browser.expect(titles, is: "stored")
      }
    }

    @Test(arguments: [true, false])
    func aKeyedReorderKeepsTheFocusAndTheCaret(hasMoveBefore: Bool) async throws {
      let order = Store(["a", "b", "c", "d"])
      let page = liveBody { [log] hooks in
        ForEach.node(hooks.select(order) { $0 }, id: \.self, observed: Null()) { name in
          AnyNode(
            div {
              name
              input(.id(name), .onBlur { log.add("blur") })
            })
        }
      }
      try await visit(page: page) { _ in
        if !hasMoveBefore { try await browser.run("delete Element.prototype.moveBefore") }
        try await browser.click("#a")
        try await browser.type("xz" + Key.left)
        order.update { $0 = ["b", "c", "d", "a"] }
        try await browser.expect(pageText, is: "bcda")
        try await browser.type("y")
        try await browser.expect("document.activeElement.id + $('#a').value", is: "axyz")
        #expect(log.take() == "")
      }
    }

    @Test func underDelayNoKeyIsLostAndTheCaretNeverJumps() async throws {
      let page = liveBody { hooks in
        let text = hooks.state("[]")
        return AnyNode(
          div {
            input(
              .value(text.value), .onInput { text.set($0.uppercased().filter { !$0.isNumber }) })
            p { text.value }
          })
      }
      try await visit(page: page) { _ in
        try await browser.click("input")
        try await browser.type(Key.left)
        try await browser.run(
          """
          net.delay = 200, window.jumps = 0, setInterval(() => jumps += $('input').value.slice($('input').selectionStart) !== ']', 1)
          """)
        try await browser.type("the qu1ick brown fox jumpx\(Key.backspace)s ", pause: 10)
        try await browser.type("over", pause: 205)
        try await browser.expect(
          "[$('input').value, $('p').textContent, jumps]",
          is: "[THE QUICK BROWN FOX JUMPS OVER],[THE QUICK BROWN FOX JUMPS OVER],0")
      }
    }

    @Test(.needsChromium) func textThatIsBeingComposedIsLeftAlone() async throws {
      let page = liveBody { hooks in
        let text = hooks.state("")
        return AnyNode(
          div {
            input(.value(text.value), .onInput { text.set($0.uppercased()) })
            p { text.value }
          })
      }
      try await visit(page: page) { _ in
        try await browser.click("input")
        try await browser.devTools(
          "Input.imeSetComposition", ["text": "ni", "selectionStart": 2, "selectionEnd": 2])
        try await browser.expect("[$('p').textContent, $('input').value]", is: "NI,ni")
        try await browser.devTools("Input.insertText", ["text": "你a"])
        try await browser.expect("[$('p').textContent, $('input').value]", is: "你A,你A")
      }
    }

    @Test func controlsShowTheirStateAfterAnEditThatWasRefused() async throws {
      let page = liveBody { [log] _ in
        AnyNode(
          form(.onSubmit { log.add("\($0["text"]!) \($0["free"]!) \($0["go"]!)") }) {
            Switch.node(.init(value: false))
            Picker.node(.init(value: 1), ["a", "b"])
            SegmentedControl.node(.init(value: 0).named("side"), ["left", "right"])
            textarea(.name("text"), .value("fixed"), .onInput { _ in })
            input(.name("free"), .onInput { _ in })
            button(.name("go"), .value("now")) { "Go" }
          })
      }
      try await visit(page: page) { _ in
        for selector in [".tk-switch", "option", "//label[.='right']", "textarea"] {
          try await browser.click(selector)
        }
        try await browser.type("x\(Key.tab)y\(Key.enter)")
        try await browser.expect("net.answered", is: "6")
        try await browser.expect(
          "[$('.tk-switch').checked, $('select').value, $('[name=side]').checked, $('textarea').value, $('[name=free]').value]",
          is: "false,1,true,fixed,y")
        #expect(log.take() == "fixed y now")
      }
    }

    @Test func twoBrowsersShareAStore() async throws {
      let count = Store(0)
      let page = liveBody { hooks in
        AnyNode(button(.onClick { count.update { $0 += 1 } }) { "\(hooks.select(count) { $0 })" })
      }
      try await visit(page: page) { server in
        try await withBrowser { other in
          try await other.open(server)
          try await other.click("button")
          try await browser.expect(pageText, is: "1")
          try await browser.click("button")
          try await other.expect(pageText, is: "2")
        }
      }
    }

    @Test func linksAndTheBackButtonKeepTheSession() async throws {
      let page: @Sendable (LiveRequest) -> AnyNode? = { request in
        guard request.path != "/none" else { return nil }
        return component { hooks in
          let (clicks, navigator) = (hooks.state(0), hooks.navigator())
          return AnyNode(
            div {
              Head.node([.title("At \(request.path)")])
              p { "\(request.path) \(request.query["q"] ?? "") \(clicks.value)" }
              button(
                .onClick {
                  clicks.set { $0 + 1 }
                  navigator.go(to: "/done")
                })
              Label.node(.init(numberOfLines: 0, text: String(repeating: "line\n", count: 99)))
              a(.id("next"), .href("/caf%C3%A9?q=a+%26b")) { "next" }
              a(.id("none"), .href("/none")) { "none" }
            })
        }
      }
      let place =
        "[location.pathname, document.title, $('p').textContent, scrollY > 0, net.sockets.length]"
      try await visit(page: page) { server in
        try await browser.click("#next")
        try await browser.expect(place, is: "/caf%C3%A9,At /café,/café a &b 0,false,1")
        try await browser.click("button")
        try await browser.expect(place, is: "/done,At /done,/done  1,false,1")
        try await browser.run("history.go(-2)")
        try await browser.expect(place, is: "/,At /,/  1,true,1")
        try await browser.call("/forward")
        try await browser.expect("$('p').textContent", is: "/café a &b 1")
        try await browser.call("/refresh")
        try await browser.expect(
          "[$('p').textContent, document.documentElement.dataset.live]",
          is: "/café a &b 0,connected")
      }
    }
  }
#endif
