import Testing
import TokamakTestSupport

@testable import TokamakConformance
@testable import TokamakLive

struct EventTests {
  let log = EventLog()

  func logging(_ name: String) -> AnyNode {
    AnyNode(button(.onClick { [log] in log.add(name) }) { name })
  }

  @Test func tagsAndElementsGetEachKindOfEvent() throws {
    let server = Server(body: { [log] _ in
      AnyNode(
        form(
          .id("form"), .onSubmit { log.add("submit:\($0["a"] ?? "")\($0.all("b"))") },
          .onClick { log.add("outer") },
          .onKeyDown { log.add("key:\($0.key.name)\($0.modifiers.rawValue)") }
        ) {
          input(
            .id("text"), .onInput { log.add("input:\($0)") }, .onChange { log.add("change:\($0)") },
            .onFocus { log.add("focus") }, .onBlur { log.add("blur") })
          input(.id("box"), .type("checkbox"), .onCheck { log.add("check:\($0)") })
          Element.node(
            .init("button", attributes: ["id": "inner"]), adding: [.onClick { log.add("inner") }])
        })
    })
    let client = server.visit()
    let text = try client["text"]
    client.send(.focus, to: text)
    client.send(.input, to: text, "x")
    client.send(.keyDown, to: text, "K", "2")
    client.send(.change, to: text, "x")
    client.send(.blur, to: text)
    client.send(.change, to: try client["box"], "on", "", "1")
    try client.click("inner")
    client.send(.submit, to: try client["form"], "0", "a", "1", "b", "2", "b", "3")
    #expect(
      log.take() == #"focus input:x key:k2 change:x blur check:true inner outer submit:1["2", "3"]"#
    )
  }

  @Test func handlersWriteNothingToHTML() throws {
    let node = AnyNode(div(.class("a"), .onClick {}, .class("b")) { input(.onInput { _ in }) })
    #expect(try renderHTML(node) == #"<div class="a b"><input></div>"#)
  }

  @Test func anEventAndItsEffectsAreOneMessage() throws {
    let server = Server(body: { hooks in
      let (count, double) = (hooks.state(0), hooks.state(0))
      hooks.layoutEffect(count.value) { double.set(count.value * 2) }
      return AnyNode(
        button(.id("b"), .onClick { count.set(count.value + 1) }) {
          "\(count.value)/\(double.value)"
        })
    })
    let client = server.visit()
    for _ in 0..<3 { try client.click("b") }
    #expect(client.text == "3/6" && client.received.count == 1 && client.page.acknowledged == 3)
  }

  @Test func aLateEventReachesNoOtherHost() throws {
    let step = Store(0)
    let server = Server(body: { hooks in
      let step = hooks.select(step) { $0 }
      return step == 1 ? Null.node() : logging(step == 0 ? "row" : "delete all")
    })
    let client = server.visit()
    let row = try client["row"]
    for number in 1...2 {
      step.update { $0 = number }
      client.read()
    }
    client.send(.click, to: row)
    #expect(log.take() == "" && client.page.acknowledged == 1)
    try client.click("delete all")
    #expect(log.take() == "delete all")
  }

  @Test func onlyWhatAPersonCouldReachGetsEvents() throws {
    let isAsking = Store(false)
    let server = Server(body: { [log] hooks in
      Fragment.node {
        logging("open")
        Button.node(.init(isEnabled: false, text: "disabled") { log.add("disabled") })
        fieldset(.disabled()) { logging("in fieldset") }
        div(.attribute("inert", "")) { logging("inert") }
        dialog { logging("closed") }
        View.node(.init(Style(isHidden: true)), logging("hidden"))
        TabPresenter.node(
          .init(), ["first", "second"].map { TabItem.node(.init(title: "To \($0)"), logging($0)) })
        input(.readonly(), .onInput(log.add))
        if hooks.select(isAsking, { $0 }) { ModalPresenter.node(logging("modal")) }
      }
    })
    let client = server.visit()
    func clickAll() -> String {
      for node in client.all("button") where node.attributes["role"] != "tab" {
        client.send(.click, to: node)
      }
      client.send(.input, to: client.all("input")[0], "typed")
      return log.take()
    }
    #expect(clickAll() == "open first")
    try client.click("To second")
    #expect(clickAll() == "open second")
    isAsking.update { $0 = true }
    client.read()
    #expect(clickAll() == "modal")
  }

  @Test func controlsGetOnlyValuesThatTheyCanHave() throws {
    func note<Value>() -> Handler<Value> { Handler { [log] in log.add("\($0)") } }
    let server = Server(body: { _ in
      Fragment.node {
        Slider.node(.init(value: 0, valueHandler: note()).identified(by: "slider"))
        Stepper.node(
          .init(maximumValue: 9, value: 0, valueHandler: note()).identified(by: "stepper"))
        Picker.node(.init(value: 0, valueHandler: note()).identified(by: "picker"), ["a", "b"])
        DatePicker.node(.init(value: .distantPast, valueHandler: note()).identified(by: "date"))
        Switch.node(.init(value: false, valueHandler: note()).identified(by: "switch"))
        SegmentedControl.node(.init(value: 0, valueHandler: note()), ["left", "right"])
      }
    })
    let client = server.visit()
    for value in ["nan", "inf", "-1", "2", "", "1e999", "0.5"] {
      client.send(.input, to: try client["slider"], value)
    }
    for value in ["nan", "x", "99", "3"] { client.send(.change, to: try client["stepper"], value) }
    for value in ["2", "-1", "99999999999999999999", "1"] {
      client.send(.change, to: try client["picker"], value)
    }
    for value in ["", "9999-99-99T99:99", "2024-02-29T10:30"] {
      client.send(.change, to: try client["date"], value)
    }
    client.send(.change, to: try client["switch"], "on", "", "1")
    for name in ["left", "right"] { try client.click(name) }
    #expect(log.take() == "0.5 9.0 3.0 1 2024-02-29 10:30:00 +0000 true 1")
  }

  @Test func keysTypedBeforeTheClearingArrivesStartTheNextEntry() throws {
    let server = Server(body: { [log] hooks in
      let text = hooks.state("")
      return AnyNode(
        form(
          .id("form"),
          .onSubmit {
            log.add($0["item"]!)
            text.set("")
          }
        ) {
          input(.id("field"), .name("item"), .value(text.value), .onInput(text.set))
        })
    })
    let client = server.visit()
    var shown = ""
    for key in "milk\nmm\neggs\n" {
      guard key != "\n" else {
        client.send(.submit, to: try client["form"], "0", "item", shown)
        continue
      }
      try client.type(shown + [key], in: "field", after: shown)
      shown.append(key)
    }
    #expect(log.take() == "milk mm eggs")
  }

  @Test(arguments: [
    ("ab", "abc", "AB", "ABc"), ("1a", "1a2", "1", "12"), ("1a", "1", "1", "1"),
    ("1234", "12345", "123-4", "123-45"), ("milk", "x", "MILK!", "x"), ("milk", "mil", "", ""),
    ("XabY", "XabcY", "XABY", "XABcY"), ("😀", "😀😁", "", "😁"), ("a", "a", "A", "A"),
    ("", "b", "a", "ab"),
    ("a1bx", "a1b", "ABX", "AB"), ("ab1", "ab", "AB", "AB"),
    ("1234567", "123456", "(123) 4567", "(123) 456"),
  ])
  func anEditIsCarriedOverToWhatStateMadeOfTheText(
    original: String, edited: String, current: String, result: String
  ) {
    #expect(rebase(edit: edited, of: original, onto: current) == result)
  }

  @Test func whateverStateMadeOfTheTextWhatWasTypedIsKept() {
    var random = SeededGenerator(seed: 1)
    func text() -> String {
      (0..<random.number(below: 7)).map { _ in random.pick(["a", "A", "b", "-"]) }.joined()
    }
    for _ in 0..<3_000 {
      let (start, removed, end, current) = (text(), text(), text(), text())
      #expect(
        rebase(edit: start + "XY" + end, of: start + removed + end, onto: current).contains("XY"))
    }
  }

  @Test func aFormIsNotSubmittedByAButtonThatIsDisabled() throws {
    let server = Server(body: { [log] _ in
      AnyNode(
        form(.id("form"), .onSubmit { log.add($0["by"]!) }) {
          button(.disabled()) { "first" }
          button { "second" }
        })
    })
    let client = server.visit()
    for name in ["first", "second", "form"] {
      client.send(.submit, to: try client["form"], "\(try client[name].id)", "by", name)
    }
    #expect(log.take() == "second")
  }

  @Test func lineBreaksThatABrowserNormalisesAreNoChangeOfState() throws {
    let lines = (0..<60).map { "line \($0)" }
    let server = Server(body: { [log] _ in
      AnyNode(textarea(.id("t"), .value(lines.joined(separator: "\r\n")), .onInput(log.add)))
    })
    let shown = lines.joined(separator: "\n")
    try server.visit().type(shown.replacing("line 15", with: "line 15X"), in: "t", after: shown)
    #expect(log.take() == shown.replacing("line 15", with: "line 15X"))
  }

  @Test func theLatestShortcutThatCanBeReachedWins() {
    let isAsking = Store(false)
    let server = Server(body: { [log] hooks in
      Fragment.node {
        Shortcut.node(.init("z", .control) { log.add("old") })
        Shortcut.node(.init("z", .control) { log.add("new") })
        KeyListener.node(Handler { log.add($0.key.name) })
        if hooks.select(isAsking, { $0 }) {
          ModalPresenter.node(Shortcut.node(.init(.escape) { log.add("close") }))
        }
      }
    })
    let client = server.visit()
    client.send(.keyDown, to: nil, "z", "2", "1")
    #expect(log.take() == "z new" && client.page.shortcuts == ["2 z"])
    isAsking.update { $0 = true }
    client.send(.keyDown, to: nil, "x")
    _ = log.take()
    client.send(.keyDown, to: nil, "z", "2", "1")
    client.send(.keyDown, to: nil, "Escape", "0", "1")
    #expect(log.take() == "close" && client.page.shortcuts == ["0 Escape"])
  }

  @Test func aFocusIsRequestedReportedAndLostWithItsHost() throws {
    let isShown = Store(true)
    let server = Server(body: { hooks in
      let focus = hooks.focus(initially: true)
      return Fragment.node {
        "\(focus.isFocused)"
        if hooks.select(isShown, { $0 }) { input(.id("field"), .focus(focus)) }
      }
    })
    let client = server.visit()
    let field = try client["field"]
    #expect(field.attributes["autofocus"] == "")
    client.send(.focus, to: field)
    #expect(client.text == "true" && field.attributes["autofocus"] == nil)
    isShown.update { $0 = false }
    client.read()
    #expect(client.text == "false")
  }

  @Test func aCellIsSelectedByItsPathOfNow() throws {
    let rows = Store(["a", "b"])
    let server = Server(body: { [log] hooks in
      ListView<ClosureCells<String>>.node(
        .init(
          cellProps: Unique { TextNode.node($0) },
          onSelect: Handler { log.add("\($0.item)") }, singleSection: hooks.select(rows) { $0 }))
    })
    let client = server.visit()
    let cell = try client["b"]
    rows.update { $0.insert("new", at: 0) }
    client.read()
    client.send(.select, to: cell)
    #expect(log.take() == "2")
  }

  @Test func aRouteCoversTheOneBeforeUntilBackIsPressed() throws {
    enum Router: NavigationRouter {
      static func route(
        props: Null, route: Int, push: @escaping (Int) -> Void, pop: @escaping () -> Void,
        hooks: Hooks
      ) -> AnyNode {
        Button.node(.init(text: "screen \(route)") { push(route + 1) })
      }
    }
    let server = Server(page: { _ in NavigationPresenter<Router>.node(.init(initial: 0)) })
    let client = server.visit()
    let first = try client["screen 0"]
    for _ in 0..<2 { client.send(.click, to: first) }
    #expect(client.text == "Back screen 1")
    try client.click("Back")
    #expect(client.text == "screen 0")
  }
}
