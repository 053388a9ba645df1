import Testing
import TokamakLive
import TokamakTestRenderer
import TokamakTestSupport

/// `TestRenderer` on tags.
struct TagTestingTests {
  let log = EventLog()

  func mount(_ body: @escaping (Hooks) -> some Markup) -> TestRenderer {
    TestRenderer(component { AnyNode(body($0)) }, scheduler: ManualScheduler())
  }

  func refusal(of action: () throws -> Void) -> String {
    do { try action() } catch { return "\(error)".components(separatedBy: ": ").last ?? "" }
    return ""
  }

  @Test func aControlledFormIsTypedIntoAndSubmitted() throws {
    let test = mount { hooks in
      let (items, text) = (hooks.state([String]()), hooks.state(""))
      return form(
        .onSubmit { _ in
          items.set(items.value + [text.value])
          text.set("")
        }
      ) {
        input(.id("name"), .value(text.value), .onInput(text.set), .autofocus())
        button(.id("send"), .disabled(text.value.isEmpty)) { b { "Add" } }
        for item in items.value { p { item } }
      }
    }
    #expect(
      refusal(of: try test.find(text: "Add").press) == "it is disabled, hidden or behind a modal.")
    try test.find(identifier: "name").setValue("Ann")
    try test.flush()
    try test.find(identifier: "send").press()
    try test.type("Bob\n\nx")
    #expect(
      test.snapshot == """
        <form>
          <input autofocus id="name" value="x">
          <button id="send">
            <b>
              "Add"
          <p>
            "Ann"
          <p>
            "Bob"
        """)
  }

  @Test func aFormSendsWhatABrowserWould() throws {
    let test = mount { [log] _ in
      form(
        .onSubmit { fields in
          log.add(["a", "b", "c", "d", "e", "f", "g"].flatMap(fields.all).joined(separator: ","))
        }
      ) {
        input(.id("a"), .name("a"), .required())
        label {
          input(.name("b"), .type("checkbox"))
          "Tick"
        }
        for size in ["s", "m"] {
          input(.id(size), .name("c"), .type("radio"), .value(size), .checked(size == "s"))
        }
        select(.name("d")) { for name in ["x", "y"] { option { name } } }
        input(.name("e"), .value("off"), .disabled())
        textarea(.name("f")) { "long" }
        button(.name("g"), .value("go")) { "Go" }
        button(.type("reset")) { "Reset" }
      }
    }
    let (go, choice) = (try test.find(text: "Go"), try test.find(tag: "select"))
    #expect(refusal(of: go.press) == #"the required field "a" is empty."#)
    #expect(refusal { try choice.setValue("z") } == "it has no such option.")
    try test.find(identifier: "a").setValue(1)
    try test.find(text: "Tick").press()
    try test.find(identifier: "m").setValue(true)
    try choice.setValue("y")
    try go.press()
    try test.find(text: "Reset").press()
    try test.find(identifier: "a").setValue(2)
    try go.press()
    #expect(log.take() == "1,on,m,y,long,go 2,s,x,long,go")
  }

  @Test func eventsBubbleAndStopAsOnALivePage() throws {
    let test = mount { [log] _ in
      div(.onClick { log.add("outer") }, .on("pick") { (number: Int) in log.add("\(number)") }) {
        span(.onClick { log.add("inner") }) { "bubbles" }
        span(.onClick(stops: .bubbling) { log.add("inner") }) { "stops" }
        fieldset(.disabled()) { button { "disabled" } }
        dialog { button { "closed" } }
        a(.href("/next")) { "link" }
      }
    }
    let refusals = try ["bubbles", "stops", "disabled", "closed", "link"].map {
      refusal(of: try test.find(text: $0).press)
    }
    try test.find(text: "stops").dispatch("pick", detail: 3)
    #expect(log.take() == "inner outer inner outer 3")
    #expect(
      refusals.map(\.isEmpty) == [true, true, false, false, false]
        && refusals[4].contains("TestBrowser"))
  }

  @Test func aSelectSendsTheOptionsThatABrowserWould() throws {
    let test = mount { [log] _ in
      form(
        .onSubmit { fields in for name in ["a", "b", "c", "d"] { log.add("\(fields.all(name))") } }
      ) {
        select(.name("a"), .multiple()) { option { "x" } }
        select(.name("b"), .multiple()) { for name in ["x", "y"] { option(.selected()) { name } } }
        select(.name("c")) { for name in ["x", "y"] { option(.disabled(name == "x")) { name } } }
        select(.name("d")) { option(.disabled(), .selected()) { "Choose" } }
        button { "Go" }
      }
    }
    try test.find(text: "Go").press()
    #expect(log.take() == #"[] ["x", "y"] ["y"] []"#)
    #expect(test.findAll(tag: "select").map(\.text) == ["", "y", "y", "Choose"])
  }

  /// A test must not pass on a check in the responder that a session would never ask for.
  @Test(arguments: [
    ("plain", "/page", 200), ("download", "/page", 403), ("target", "/page", 403),
    ("rel", "/page", 403), ("plain", "/other", 403),
  ]) func aLinkReachesTheResponderOnlyIfTheBrowserLoadsIt(kind: String, path: String, status: Int)
    async throws
  {
    let app = LiveApp(title: "", options: patient) { request in
      request.path == "/other"
        ? nil : a(.href(path), .attribute(kind, kind == "rel" ? "noopener external" : "x")) { "Go" }
    }
    let browser = try await TestBrowser(app) { $0.path == "/" ? nil : LiveResponse(status: 403) }
    try browser.find(text: "Go").press()
    try await browser.settle()
    #expect(browser.status == status)
  }

  @Test func aCookieThatABrowserStartsWithCanBeRemoved() async throws {
    let app = LiveApp(title: "", options: patient) { request in
      p { request.cookies["sid"] ?? "nobody" }
    }
    let browser = try await TestBrowser(app, headers: ["Cookie": "sid=a%20b"]) {
      $0.path == "/" ? nil : .redirect(to: "/").setting(Cookie("sid", "", maxAge: .zero))
    }
    #expect(try browser.find(tag: "p").text == "a b")
    try await browser.open("/sign-out")
    #expect(try browser.find(tag: "p").text == "nobody")
  }

  @Test func aBrowserFollowsLinksAndActionsAndKeepsState() async throws {
    let app = LiveApp(title: "", options: patient) { request -> AnyNode? in
      guard request.path != "/none" else { return nil }
      return component { hooks in
        let count = hooks.state(0)
        let leave = hooks.action { (_: ()) in throw PageStatus.redirect(to: "/c?x=1") }
        return Fragment.node {
          button(.id("count"), .onClick { count.set { $0 + 1 } }) {
            "\(request.headers["x-name"] ?? "") \(count.value)"
          }
          button(.onClick { leave.run(()) }) { "leave" }
          for address in ["b", "/none", "https://other.example/"] { a(.href(address)) { address } }
        }
      }
    }
    let browser = try await TestBrowser(app, at: "/in/a", headers: ["X-Name": "Ann"])
    func press(_ text: String) async throws -> String {
      try browser.find(text: text).press()
      try await browser.settle()
      return "\(browser.status) \(browser.address)"
    }
    #expect(try await press("Ann 0") == "200 /in/a")
    #expect(try await press("b") == "200 /in/b" && browser.findAll(text: "Ann 1").count == 1)
    #expect(try await press("leave") == "200 /c?x=1")
    #expect(try await press("/none") == "404 /none" && browser.snapshot == "")
    try await browser.open("/")
    #expect(try await press("https://other.example/") == "200 https://other.example/")
  }
}
