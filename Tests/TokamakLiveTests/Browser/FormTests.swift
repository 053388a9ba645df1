#if LiveServer
  import Foundation
  import Testing
  import TokamakLiveServer
  import TokamakTestSupport

  private typealias Key = Browser.Key

  /// Form controls, as the HTML standard has them.
  extension LiveBrowserTests {
    @Test(arguments: [("1.05", 0), ("1.05", 60), ("-0.50", 0), ("1e2", 0), ("100.001", 200)])
    func aNumberFieldTakesWhatIsOnTheWayToANumber(keys: String, delay: Int) async throws {
      let page = liveBody { hooks in
        let price = hooks.state(Double?.none)
        return Fragment.node {
          input(
            .type("number"), .step("any"), .value(price.value), .onInput { price.set(Double($0)) })
          p { "\(price.value ?? 0)" }
          button(.onClick { price.set(nil) })
        }
      }
      try await visit(page: page) { _ in
        try await browser.run("net.delay = \(delay)")
        try await browser.click("input")
        try await browser.type(keys, pause: 50)
        try await browser.waitUntilAnswered()
        try await browser.expect(
          "[$('input').value, $('p').textContent]", is: "\(keys),\(Double(keys)!)")
        try await browser.click("button")
        try await browser.expect("$('input').value", is: "")
      }
    }

    @Test func aDateIsTypedDigitByDigit() async throws {
      let page = liveBody { hooks in
        let date = hooks.state(try Date("2023-11-14T10:30:00Z", strategy: .iso8601))
        return Fragment.node {
          DatePicker.node(.init(value: date.value, valueHandler: Handler(date.set)))
          p { date.value.ISO8601Format() }
        }
      }
      let state = "[$('input').value, $('p').textContent]"
      try await visit(page: page) { _ in
        try await browser.run("$('input').focus()")
        try await browser.type("01122024", pause: 60)
        try await browser.expect(state, is: "2024-01-12T10:30,2024-01-12T10:30:00Z")
        try await browser.run("$('input').blur(), $('input').focus()")
        try await browser.type(Key.backspace)
        try await browser.click("p")
        try await browser.expect(state, is: "2024-01-12T10:30,2024-01-12T10:30:00Z")
      }
    }

    @Test func anAddressKeepsItsSpacesWhileItIsTyped() async throws {
      let page = liveBody { hooks in
        let text = hooks.state("")
        return AnyNode(input(.type("email"), .multiple(), .value(text.value), .onInput(text.set)))
      }
      try await visit(page: page) { _ in
        try await browser.click("input")
        try await browser.type("a@b.c, d@e\(Key.left)\(Key.left)xy", pause: 30)
        try await browser.click("body")
        try await browser.run("$('input').blur()")
        try await browser.expect("$('input').getAttribute('value')", is: "a@b.c,dxy@e")
      }
    }

    @Test func aButtonOutsideItsFormOrdersOnceUnderLag() async throws {
      let page = liveBody { hooks in
        let orders = hooks.state(0)
        return Fragment.node {
          form(.id("f"), .hidden(), .onSubmit { _ in orders.set { $0 + 1 } })
          button(.form("f"), .disabled(orders.value > 0)) { "\(orders.value)" }
        }
      }
      try await visit(page: page) { _ in
        try await browser.run("net.delay = 200, $('button').click(), $('button').click()")
        try await browser.waitUntilAnswered()
        try await browser.expect("[\(pageText), net.answered]", is: "1,2")
      }
    }

    @Test func controlsThatHTMLLetsAPersonOperateGetTheirEvents() async throws {
      let page = liveBody { [log] _ in
        Fragment.node {
          form(.onSubmit { log.add("submit:\($0["by"] ?? "")") }) {
            input(.id("text"))
            button(.hidden(), .name("by"), .value("enter"), .onClick { log.add("default") })
          }
          fieldset(.disabled()) {
            legend { input(.id("legend"), .type("checkbox"), .onCheck { log.add("legend:\($0)") }) }
            a(.id("link"), .href("/"), .onClick { log.add("link") }) { "link" }
          }
          label(.id("label"), .for("box")) { "label" }
          input(.id("box"), .hidden(), .type("checkbox"), .onCheck { log.add("hidden:\($0)") })
          input(
            .id("fixed"), .readonly(), .type("checkbox"), .onCheck { log.add("readonly:\($0)") })
          div(.id("div"), .disabled(), .onClick { log.add("div") }) { "div" }
          form(.onInput { log.add("bubbled:\($0)") }) { input(.id("inner")) }
        }
      }
      try await visit(page: page) { _ in
        try await browser.click("#text")
        try await browser.type(Key.enter)
        for id in ["legend", "link", "label", "fixed", "div", "inner"] {
          try await browser.click("#" + id)
        }
        try await browser.type("x")
        try await browser.waitUntilAnswered()
        #expect(
          log.take()
            == "default submit:enter legend:true link hidden:true readonly:true div bubbled:x")
      }
    }

    @Test func aDraftIgnoresANewValueUntilItsFormIsReset() async throws {
      let saved = Store("first")
      let page = liveBody { hooks in
        let text = hooks.select(saved) { $0 }
        return AnyNode(
          form {
            textarea(.value(text))
            input(.value(text))
            input(.id("untouched"), .value(text))
            button(.type("reset"))
          })
      }
      let values = "[...$('form').elements].slice(0, 3).map((it) => it.value)"
      try await visit(page: page) { _ in
        try await browser.click("textarea")
        try await browser.type(Key.control("a") + "mine\(Key.tab)also")
        saved.update { $0 = "theirs" }
        try await browser.expect(values, is: "mine,also,theirs")
        try await browser.click("button")
        try await browser.expect(values, is: "theirs,theirs,theirs")
      }
    }

    @Test func controlsThatAreMountedLaterAreAsAParserMakesThem() async throws {
      let isShown = Store(false)
      let page = liveBody { hooks in
        guard hooks.select(isShown, { $0 }) else { return Null.node() }
        return Fragment.node {
          video(.muted())
          input(.value(150), .type("range"), .max(200))
          select(.multiple()) {
            option(.selected()) { "a" }
            option(.selected()) { "b" }
          }
        }
      }
      try await visit(page: page) { _ in
        isShown.update { $0 = true }
        try await browser.expect(
          "[$('video').muted, $('input').value, $('select').selectedOptions.length]",
          is: "true,150,2")
      }
    }

    @Test func theEnterThatConfirmsComposedTextIsNoKey() async throws {
      let page = liveBody { [log] _ in AnyNode(input(.onKeyDown { log.add($0.key.name) })) }
      try await visit(page: page) { _ in
        try await browser.run(
          """
          [229, 13].map((keyCode) => $('input').dispatchEvent(
            new KeyboardEvent('keydown', {key: 'Enter', keyCode, bubbles: true})))
          """)
        try await browser.waitUntilAnswered()
        #expect(log.take() == "Enter")
      }
    }

    @Test func anEditableElementGivesItsTextAndShowsWhatStateMakesOfIt() async throws {
      let page = liveBody { hooks in
        let text = hooks.state("ad")
        return Fragment.node {
          div(.id("e"), .contenteditable("true"), .onInput(text.set)) { text.value }
          button(.onClick { text.set("new") }) { text.value }
        }
      }
      try await visit(page: page) { _ in
        try await browser.click("#e")
        try await browser.type("\(Key.left)bc", pause: 50)
        try await browser.expect(pageText, is: "abcdabcd")
        try await browser.click("button")
        try await browser.expect(pageText, is: "newnew")
      }
    }

    @Test func fieldsThatALinkBringsAreAsAParserMakesThem() async throws {
      let saved = Store("first")
      let page: Page = { request in
        component { hooks in
          let text = hooks.select(saved) { $0 }
          return Fragment.node {
            a(.href("/next")) { "Next" }
            input(.id("kept"), .value(request.path + text))
            if request.path == "/next" {
              input(.id("new"), .value(text))
              input(.id("go"), .type("submit"))
            }
          }
        }
      }
      let state = "[$('#kept').value, $('#new').value, $('#go').hasAttribute('value')]"
      try await visit(page: page) { _ in
        try await browser.click("#kept")
        try await browser.type("draft")
        try await browser.click("a")
        try await browser.expect(state, is: "/nextfirst,first,false")
        saved.update { $0 = "second" }
        try await browser.expect(state, is: "/nextsecond,second,false")
      }
    }

    @Test(arguments: [false, true])
    func enterPressesAButtonThatTheLastEditEnables(isEarly: Bool) async throws {
      let page = liveBody { [log] hooks in
        let text = hooks.state("")
        return AnyNode(
          form(.onSubmit { _ in log.add("submit") }, .onClick { log.add("form") }) {
            input(.value(text.value), .onInput(text.set))
            button(.disabled(text.value.count < 2), .onClick { log.add("press") })
          })
      }
      try await visit(isHeld: isEarly, page: page) { _ in
        try await browser.run("net.delay = 600, $('input').focus()")
        try await browser.type("a\(Key.enter)b\(Key.enter)")
        try await browser.run("net.release()")
        try await browser.waitUntil(state: "connected")
        try await browser.waitUntilAnswered()
        #expect(log.take() == "press form submit")
      }
    }

    @Test(arguments: [(false, "[milk]"), (true, "[milk] []")])
    func aRequiredFieldThatStateHasClearedStopsASecondSubmit(skipsChecks: Bool, expected: String)
      async throws
    {
      let page = liveBody { [log] hooks in
        let text = hooks.state("")
        let add = { (fields: FormFields) in
          log.add("[\(fields["item"]!)]")
          text.set("")
        }
        return AnyNode(
          form(.onSubmit(add)) {
            input(.name("item"), .required(), .value(text.value), .onInput(text.set))
            button(.formnovalidate(skipsChecks))
          })
      }
      try await visit(page: page) { _ in
        try await browser.run("net.delay = 600, $('input').focus()")
        try await browser.type("milk\(Key.enter)\(Key.enter)")
        try await browser.waitUntilAnswered()
        #expect(log.take() == expected)
      }
    }

    @Test func aDialogsAutofocusDoesNotTakeTheFocusBack() async throws {
      let page = liveBody { hooks in
        let text = hooks.state("")
        return Fragment.node {
          button(.id("show"), .commandfor("d"), .command("show-modal")) { "Open" }
          dialog(.id("d")) {
            button(.autofocus()) { "Cancel" }
            input(.value(text.value), .onInput(text.set))
          }
        }
      }
      try await visit(page: page) { _ in
        try await browser.run("net.delay = 200, $('#show').click(), $('input').focus()")
        try await browser.type("a")
        try await browser.waitUntilAnswered()
        try await browser.type("b")
        try await browser.expect("$('input').value", is: "ab")
      }
    }
  }
#endif
