#if LiveServer
  import Testing
  import TokamakLiveServer
  import TokamakTestSupport

  private typealias Key = Browser.Key

  /// The time before the session is up, and a session that never comes.
  extension LiveBrowserTests {
    private func signIn(_ attributes: @escaping @Sendable () -> HTMLAttribute) -> Page {
      liveBody { [log] hooks in
        let who = hooks.state("nobody")
        let submit = { (fields: FormFields) in
          log.add("\(fields["user"]!):\(fields["password"]!)")
          who.set(fields["user"]!)
        }
        return Fragment.node {
          form(.id("f"), .onSubmit(submit), attributes()) {
            input(.name("user"))
            input(.name("password"), .type("password"))
            button(.id("go")) { "Sign in" }
            button(.id("get"), .formmethod("GET"), .formaction("/elsewhere")) { "Preview" }
          }
          button(.id("outside"), .form("f"), .formmethod("get")) { "Outside" }
          p { who.value }
        }
      }
    }

    @Test(arguments: [nil, "get", "POST"])
    func aSubmitBeforeTheSessionIsDeliveredOnceAndReachesNoURL(method: String?) async throws {
      try await visit(isHeld: true, page: signIn { .method(method) }) { _ in
        try await browser.click("input")
        try await browser.type("ann\(Key.tab)hunter2\(Key.enter)\(Key.enter)")
        try await browser.click("#get")
        try await browser.run("net.release()")
        try await browser.expect("[$('p').textContent, location.search]", is: "ann,")
        try await browser.expect(
          "[$('form').getAttribute('method'), $('#get').getAttribute('formmethod')]",
          is: "\(method ?? ""),GET")
        #expect(log.take() == "ann:hunter2")
      }
    }

    @Test func withNoScriptAFormWithAHandlerSendsNothingAndAPlainOneWorks() async throws {
      let (page, targets) = (signIn { .method("get") }, EventLog())
      let both: Page = { request in
        targets.add(request.target)
        return Fragment.node([
          page(request)!,
          AnyNode(form { button(.id("plain"), .name("q"), .value("tea")) { "Search" } }),
        ])
      }
      let server = try start(page: both) { $0.contentSecurityPolicy = { _ in "script-src 'none'" } }
      try await browser.call("/url", ["url": server.url.absoluteString])
      try await browser.click("input")
      try await browser.type("ann\(Key.tab)hunter2\(Key.enter)")
      for button in ["#go", "#get", "#outside"] { try await browser.click(button) }
      try await browser.load(by: "document.getElementById('plain').click()")
      try await browser.expect("location.search", is: "?q=tea")
      #expect(targets.drain().filter { $0 != "/favicon.ico" } == ["/", "/?q=tea"])
      await server.stop()
    }

    @Test func clicksAndEntriesBeforeTheSessionComeInTheirOrder() async throws {
      let page = liveBody { [log] hooks in
        let text = hooks.state("")
        let add = { (_: FormFields) in
          log.add(text.value)
          text.set("")
        }
        return Fragment.node {
          form(.onSubmit(add)) {
            input(.value(text.value), .onInput(text.set))
            button(.disabled(text.value.isEmpty)) { "Add" }
          }
          Button.node(.init(text: "Press") { log.add("press") })
          a(.href("/away"), .onClick { log.add("link") }) { b { "Link" } }
        }
      }
      try await visit(isHeld: true, page: page) { _ in
        for _ in 0..<2 { try await browser.click(".tk-button") }
        try await browser.click("input")
        try await browser.type("milk\(Key.enter)eggs\(Key.enter)tea")
        try await browser.click("b")
        try await browser.run("net.release()")
        try await browser.expect("[$('input').value, location.pathname]", is: "tea,/")
        #expect(log.take() == "press press milk eggs link")
      }
    }

    @Test func whatWasMeantForOneItemNeverGoesToAnother() async throws {
      let rows = Store(["a", "b", "c"])
      let page = liveBody { [log] hooks in
        AnyNode(
          ul {
            for name in hooks.select(rows, { $0 }) {
              li(.class(name)) {
                name
                input(.onInput { log.add("\(name)=\($0)") })
                button(.onClick { log.add("delete:\(name)") }) { "Delete" }
              }
            }
          })
      }
      try await visit(isHeld: true, page: page) { _ in
        try await browser.click(".b input")
        try await browser.type("x")
        for name in ["a", "c"] { try await browser.click(".\(name) button") }
        rows.update { $0 = ["new", "a", "b"] }
        try await browser.run("net.release()")
        try await browser.expect(
          "[...document.querySelectorAll('input')].map((it) => it.value) + $('#tk-notice').textContent",
          is: ",,xThe page changed while it loaded. Check what you last did.")
        try await browser.waitUntilAnswered()
        #expect(log.take() == "b=x delete:a" && !problems.drain().isEmpty)
      }
    }

    @Test func stylesHoldFromTheFirstPaintAndCannotLeaveTheirRule() async throws {
      let isShown = Store(false)
      let page = liveBody { hooks in
        Fragment.node {
          p(.id("a"), .style(["display": hooks.select(isShown) { $0 } ? "block" : "none"])) { "a" }
          Element.node(
            .init("p", attributes: ["id": "b", "style": "top:3px;quotes:'</style>' ''"]))
          p(.id("c"), .style("top:1px}body{display:none")) { "c" }
          textarea(.style(["width": "50px"]), .value("text"))
        }
      }
      let styles = """
        [['#a', 'display'], ['#b', 'top'], ['body', 'display'], ['textarea', 'width']]
          .map(([selector, name]) => getComputedStyle($(selector))[name]) + $('textarea').value
        """
      try await visit(isHeld: true, page: page) { _ in
        try await browser.expect(styles, is: "none,3px,block,50pxtext")
        try await browser.run("net.release()")
        try await browser.waitUntil(state: "connected")
        isShown.update { $0 = true }
        try await browser.expect(styles, is: "block,3px,block,50pxtext")
      }
    }

    @Test func anImageWhoseChildrenShowNothingIsAdopted() async throws {
      let page = liveBody { _ in
        ImageView.node(.init(image: Image(name: "data:,")), [component { _ in Null.node() }])
      }
      try await visit(isHeld: true, page: page) { _ in
        try await browser.run("window.image = $('img'), net.release()")
        try await browser.waitUntil(state: "connected")
        try await browser.expect("image.isConnected", is: "true")
      }
    }

    @Test func aDialogThatWasOpenedAndClosedBeforeTheSessionDeliversItsForm() async throws {
      let page = liveBody { [log] _ in
        Fragment.node {
          button(.id("show"), .commandfor("d"), .command("show-modal")) { "Open" }
          dialog(.id("d")) {
            form(.onSubmit { log.add("submit:\($0["why"]!)") }) {
              input(.name("why"), .onInput { log.add("input:\($0)") })
              button(.id("done"), .formmethod("dialog"), .onClick { log.add("click") }) { "Done" }
            }
          }
        }
      }
      try await visit(isHeld: true, page: page) { _ in
        try await browser.click("#show")
        try await browser.type("old")
        try await browser.click("#done")
        #expect(try await browser.run("$('#d').open") == "false")
        try await browser.run("net.release()")
        try await browser.waitUntil(state: "connected")
        try await browser.waitUntilAnswered()
        #expect(log.take() == "input:old click submit:old")
      }
    }

    @Test(arguments: [false, true])
    func whatTheBrowserHasRevealedTakesClicks(isEarly: Bool) async throws {
      let page = liveBody { [log] _ in
        Fragment.node {
          a(.href("#more")) { "More" }
          div(.id("more"), .attribute("hidden", "until-found")) {
            button(.onClick { log.add("click") }) { "Press" }
          }
        }
      }
      try await visit(isHeld: isEarly, page: page) { _ in
        try await browser.click("a")
        try await browser.run("net.release()")
        try await browser.waitUntil(state: "connected")
        try await browser.click("button")
        try await browser.waitUntilAnswered()
        #expect(log.take() == "click")
      }
    }

    @Test func anEarlyEditThatBubblesComesOnce() async throws {
      let page = liveBody { [log] _ in
        AnyNode(form(.onInput { log.add("input:\($0)") }, .onChange { log.add($0) }) { input() })
      }
      try await visit(isHeld: true, page: page) { _ in
        try await browser.click("input")
        try await browser.type("tea")
        try await browser.run("$('input').blur(), net.release()")
        try await browser.waitUntil(state: "connected")
        try await browser.waitUntilAnswered()
        #expect(log.take() == "input:tea tea")
      }
    }
  }
#endif
