#if LiveServer
  import Testing
  import TokamakLiveServer
  import TokamakTestSupport

  private typealias Key = Browser.Key

  extension LiveBrowserTests {
    @Test func enterSubmitsAFormWhoseButtonIsAboutToBeEnabled() async throws {
      let page = liveBody { hooks in
        let (items, text) = (hooks.state(""), hooks.state(""))
        let add = { (_: FormFields) in
          items.set(items.value + "[\(text.value)]")
          text.set("")
        }
        return AnyNode(
          form(.onSubmit(add)) {
            input(.value(text.value), .onInput(text.set), .autofocus())
            button(.disabled(text.value.isEmpty)) { items.value }
          })
      }
      try await visit(page: page) { _ in
        try await browser.run("net.delay = 200")
        try await browser.type("milk\(Key.enter)\(Key.enter)eggs\(Key.enter)", pause: 30)
        try await browser.expect("[\(pageText), $('input').value]", is: "[milk][eggs],")
      }
    }

    @Test func aReconnectLeavesTheFocusAndSendsLargeEditsInTurn() async throws {
      let page = liveBody { hooks in
        let text = hooks.state(String(repeating: "x", count: 1_500))
        return AnyNode(
          div {
            input(.autofocus())
            textarea(.value(text.value), .onInput(text.set))
            p { "\(text.value.count)" }
          })
      }
      try await visit(largestMessage: 4_000, page: page) { _ in
        try await browser.run("$('textarea').focus(), net.isHeld = true, net.sockets[0].close()")
        try await browser.type(String(repeating: "y", count: 40))
        try await browser.run("net.release()")
        try await browser.expect(
          "[$('p').textContent, document.activeElement.localName]", is: "1540,textarea")
      }
    }

    @Test func theLatestModalIsOnTopWhereverItIsMounted() async throws {
      let page = liveBody { hooks in
        let isAsking = hooks.state(false)
        return Fragment.node {
          if isAsking.value {
            Alert.node(.init(title: "Sure?", actions: [.init("Yes") { isAsking.set(false) }]))
          }
          ModalPresenter.node(Button.node(.init(text: "Ask") { isAsking.set(true) }))
        }
      }
      try await visit(page: page) { _ in
        try await browser.click("//button[.='Ask']")
        try await browser.expect(pageText, is: "Sure?YesAsk")
        try await browser.click("//button[.='Yes']")
        try await browser.expect(pageText, is: "Ask")
      }
    }

    @Test func fieldsMayHaveTheNamesOfAFormsMembers() async throws {
      let page = liveBody { hooks in
        let step = hooks.state(0)
        guard step.value < 2 else { return TextNode.node("gone") }
        return AnyNode(
          form(.style(["padding": "\(40 + step.value)px"]), .onClick { step.set { $0 + 1 } }) {
            for name in ["remove", "style", "closest", "contains", "content"] {
              input(.name(name), .type("hidden"))
            }
          })
      }
      try await visit(isHeld: true, page: page) { _ in
        try await browser.run("net.release()")
        try await browser.waitUntil(state: "connected")
        try await browser.click("form")
        try await browser.expect("$('form').getAttribute('style')", is: "padding: 41px;")
        try await browser.click("form")
        try await browser.expect(pageText, is: "gone")
      }
    }

    @Test func theFocusMovesInsideAnElementWithoutLeavingIt() async throws {
      let page = liveBody { [log] _ in
        AnyNode(
          div(.onFocus { log.add("in") }, .onBlur { log.add("out") }) {
            input()
            input(.onBlur { log.add("second") })
          })
      }
      try await visit(page: page) { _ in
        try await browser.click("input")
        try await browser.type(Key.tab)
        try await browser.run("document.activeElement.blur()")
        try await browser.expect("net.answered", is: "4")
        #expect(log.take() == "in second out")
      }
    }

    @Test func aLinkScrollsToItsAnchorWhenThatHasLoadedAndBackWaitsOutADrop() async throws {
      let data = Resource<String>()
      let page: Page = { request in
        guard request.path != "/" else { return AnyNode(a(.href("/late#é")) { "first" }) }
        let content = component { hooks in
          let text = try hooks.use(data)
          return Fragment.node {
            Label.node(.init(numberOfLines: 0, text: String(repeating: "\n", count: 99)))
            p(.id("é")) { text }
          }
        }
        return Suspense.node(content, fallback: Null.node())
      }
      try await visit(page: page) { _ in
        try await browser.click("a")
        try await browser.expect("location.pathname", is: "/late")
        data.resolve("late")
        try await browser.expect("[scrollY > 1000, $(':target').id]", is: "true,é")
        try await browser.run("net.isHeld = true, net.sockets[0].close()")
        try await browser.waitUntil(state: "reconnecting")
        try await browser.run("history.back()")
        try await browser.expect("location.pathname", is: "/")
        try await browser.run("net.release()")
        try await browser.expect("[\(pageText), net.sockets.length]", is: "first,2")
      }
    }
  }
#endif
