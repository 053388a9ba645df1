#if LiveServer
  import Testing
  import TokamakLiveServer
  import TokamakTestSupport

  private typealias Key = Browser.Key

  /// What the visitor has typed, opened or scrolled, through a patch, a reconnect and a restart.
  extension LiveBrowserTests {
    private func restart(
      _ server: LiveServer, with page: @escaping Page, then steps: () async throws -> Void
    ) async throws {
      await server.stop()
      try await browser.waitUntil(state: "reconnecting")
      let next = try start(port: UInt16(try #require(server.url.port)), page: page)
      try await browser.waitUntil(state: "connected")
      try await steps()
      await next.stop()
    }

    @Test func aDialogThatACommandOpenedWorksThroughAReconnectAndARestart() async throws {
      let page = liveBody { hooks in
        let count = hooks.state(0)
        return Fragment.node {
          button(.id("show"), .commandfor("d"), .command("show-modal")) { "Open" }
          div(.inert()) {
            dialog(.id("d")) {
              button(.id("inner"), .onClick { count.set { $0 + 1 } }) { "Inner" }
              form(.method("dialog"), .onSubmit { _ in count.set { $0 + 10 } }) {
                button(.id("done")) { "Done" }
              }
            }
          }
          button(.id("count"), .onClick { count.set { $0 + 100 } }) { "\(count.value)" }
        }
      }
      let state = "[$('#d').matches(':modal'), $('#count').textContent]"
      try await visit(page: page) { server in
        try await browser.click("#show")
        try await browser.click("#inner")
        try await browser.reconnect()
        try await browser.click("#inner")
        try await browser.expect(state, is: "true,2")
        try await restart(server, with: page) {
          for id in ["inner", "done", "count"] { try await browser.click("#" + id) }
          try await browser.expect(state, is: "false,111")
        }
      }
    }

    @Test func aModalDialogThatTheAppClosesFreesThePage() async throws {
      let page = liveBody { hooks in
        let isOpen = hooks.state(true)
        return AnyNode(dialog(.open(isOpen.value)) { button(.onClick { isOpen.set(false) }) })
      }
      try await visit(page: page) { _ in
        try await browser.run("$('dialog').close(), $('dialog').showModal()")
        try await browser.click("button")
        try await browser.expect("[$('dialog').open, $(':modal')]", is: "false,")
      }
    }

    @Test(arguments: [true, false])
    func aMoveKeepsWhatIsOpenAndScrolled(hasMoveBefore: Bool) async throws {
      let order = Store(["a", "b", "c"])
      let page = liveBody { hooks in
        ForEach.node(hooks.select(order) { $0 }, id: \.self, observed: Null()) { name in
          AnyNode(
            div(.id(name), .style(["height": "20px", "overflow": "auto"])) {
              p(.style(["height": "200px"])) { name }
              dialog()
              div(.popover("manual"))
            })
        }
      }
      try await visit(page: page) { _ in
        if !hasMoveBefore { try await browser.run("delete Element.prototype.moveBefore") }
        try await browser.run(
          "$('#a').onscroll = () => window.hasScrolled = true, $('#a').scrollTop = 50, $('dialog').showModal(), $('[popover]').showPopover()"
        )
        try await browser.expect("window.hasScrolled", is: "true")
        order.update { $0 = ["b", "c", "a"] }
        try await browser.expect(
          "[\(pageText), $('#a').scrollTop, !!$('#a :modal'), !!$('#a :popover-open')]",
          is: "bca,50,true,true")
      }
    }

    @Test func editedTextAndDetailsStayThroughAReconnectAndARestart() async throws {
      let page = liveBody { _ in
        Fragment.node {
          div(.id("e"), .contenteditable("true")) { p { "old" } }
          details(.id("closed"), .open()) { summary { "1" } }
          details(.id("opened")) { summary { "2" } }
        }
      }
      let state =
        "[$('#e').innerText.split(/\\s+/).join(' '), $('#closed').open, $('#opened').open]"
      try await visit(page: page) { server in
        for id in ["closed", "opened"] { try await browser.click("#\(id) summary") }
        try await browser.click("#e p")
        try await browser.type(Key.control("a") + "one\(Key.enter)two")
        try await browser.reconnect()
        try await browser.expect(state, is: "one two,false,true")
        try await restart(server, with: page) {
          try await browser.expect(state, is: "one two,false,true")
        }
      }
    }

    private var bugReport: Page {
      liveBody { hooks in
        let (text, kind, more) = (hooks.state(""), hooks.state("bug"), hooks.state(""))
        let (isUrgent, step) = (hooks.state(false), hooks.state(0))
        return Fragment.node {
          textarea(.name("text"), .value(text.value), .onInput(text.set))
          select(.value(kind.value), .onChange(kind.set)) {
            option { "bug" }
            option(.id("other")) { "other" }
          }
          if kind.value == "other" { input(.id("more"), .value(more.value), .onChange(more.set)) }
          input(.id("urgent"), .type("checkbox"), .checked(isUrgent.value), .onCheck(isUrgent.set))
          input(.class("step"), .name("step\(step.value)"))
          button(.onClick { step.set(1) })
          p { "\(text.value)|\(kind.value)|\(more.value)|\(isUrgent.value)" }
        }
      }
    }

    @Test func afterARestartTheHandlersGetWhatWasEntered() async throws {
      try await visit(page: bugReport) { server in
        for selector in ["button", "#other", "#urgent"] { try await browser.click(selector) }
        try await browser.waitUntilAnswered()
        for (selector, keys) in [("#more", "why"), (".step", "second"), ("textarea", "half")] {
          try await browser.click(selector)
          try await browser.type(keys)
        }
        try await browser.expect("$('p').textContent", is: "half|other|why|true")
        try await restart(server, with: bugReport) {
          try await browser.type(" more")
          // The field of the second step is gone, and its text is not that of the first.
          try await browser.expect(
            "[$('p').textContent, $('#more').value, $('.step').value]",
            is: "half more|other|why|true,why,")
        }
      }
    }

    @Test func aDraftSurvivesTheReloadForANewScript() async throws {
      try await visit(page: bugReport) { _ in
        try await browser.click("textarea")
        try await browser.type("half")
        try await browser.load(by: "net.sockets[0].onclose({code: 4200, reason: ''})")
        try await browser.expect("$('p').textContent", is: "half|bug||false")
      }
    }

    @Test func aTranslatedPageGoesOnChanging() async throws {
      let page = liveBody { hooks in
        let count = hooks.state(0)
        return AnyNode(
          button(.onClick { count.set { $0 + 1 } }) {
            if count.value == 2 { b { "!" } }
            "n"
            "\(count.value)"
            if count.value < 3 { "." }
          })
      }
      let translate = """
        [...$('button').childNodes].filter((node) => node.nodeType === 3).map((node) =>
          node.replaceWith(Object.assign(document.createElement('font'), {textContent: node.data})))
        """
      try await visit(page: page) { _ in
        for text in ["n1.", "!n2.", "n3"] {
          try await browser.run(translate)
          try await browser.click("button")
          try await browser.expect("[\(pageText), net.sockets.length]", is: text + ",1")
        }
      }
    }

    @Test func aDraftThatARestartPutsOutOfReachComesBackWithItsField() async throws {
      let page = liveBody { hooks in
        let (isShown, text, note) = (hooks.state(false), hooks.state(""), hooks.state(""))
        return Fragment.node {
          button(.id("next"), .onClick { isShown.set(true) }) { "Next" }
          div(.hidden(!isShown.value)) {
            input(.id("text"), .value(text.value), .onInput(text.set))
          }
          button(.id("show"), .commandfor("d"), .command("show-modal")) { "Open" }
          dialog(.id("d")) { input(.value(note.value), .onInput(note.set)) }
          p { "\(text.value)|\(note.value)" }
        }
      }
      try await visit(page: page) { server in
        try await browser.click("#next")
        try await browser.waitUntilAnswered()
        try await browser.click("#text")
        try await browser.type("one")
        try await browser.click("#show")
        try await browser.type("two\(Key.escape)")
        try await restart(server, with: page) {
          for id in ["next", "show"] { try await browser.click("#" + id) }
          try await browser.expect("$('p').textContent", is: "one|two")
        }
      }
    }

    @Test func aSubmitWhileARestartedSessionLoadsReachesNoURL() async throws {
      let (isSlow, isLoading) = (Store(false), Store(false))
      let page = liveBody { hooks in
        _ = try hooks.load(0) {
          isLoading.update { $0 = isSlow.value }
          while isSlow.value { try await Task.sleep(for: .milliseconds(10)) }
          return 0
        }
        return AnyNode(form(.onSubmit { _ in }) { input(.name("secret")) })
      }
      try await visit(page: page) { server in
        isSlow.update { $0 = true }
        await server.stop()
        let next = try start(port: UInt16(try #require(server.url.port)), page: page)
        while !isLoading.value { try await Task.sleep(for: .milliseconds(10)) }
        try await browser.click("input")
        try await browser.type("hunter2\(Key.enter)")
        isSlow.update { $0 = false }
        try await browser.waitUntil(state: "connected")
        try await browser.expect("[location.search, $('input').value]", is: ",hunter2")
        await next.stop()
      }
    }

    @Test func aRevealedPasswordStaysThroughARestart() async throws {
      let page = liveBody { hooks in
        let isRevealed = hooks.state(false)
        return Fragment.node {
          input(.type(isRevealed.value ? "text" : "password"))
          button(.onClick { isRevealed.set(true) })
        }
      }
      let state = "[$('input').type, $('input').value]"
      try await visit(page: page) { server in
        try await browser.click("input")
        try await browser.type("hunter2\(Key.tab)\(Key.enter)")
        try await browser.expect(state, is: "text,hunter2")
        try await restart(server, with: page) {
          try await browser.expect(state, is: "password,hunter2")
        }
      }
    }

    @Test func secretsAreNotStoredForAReload() async throws {
      let page = liveBody { hooks in
        let isRevealed = hooks.state(false)
        return Fragment.node {
          input(.id("password"), .type(isRevealed.value ? "text" : "password"))
          input(.id("card"), .autocomplete("billing cc-number"))
          input(.id("name"))
          button(.onClick { isRevealed.set(true) })
        }
      }
      try await visit(page: page) { _ in
        try await browser.click("#password")
        try await browser.type("hunter2\(Key.tab)4242\(Key.tab)ann\(Key.tab)\(Key.enter)")
        try await browser.expect("$('#password').type", is: "text")
        try await browser.load(
          by: """
            net.sockets[0].onclose({code: 4200, reason: ''}),
            sessionStorage.seen = JSON.parse(sessionStorage['tk-drafts']).drafts.map((it) => it.value)
            """)
        #expect(try await browser.run("sessionStorage.seen") == "ann")
      }
    }
  }
#endif
