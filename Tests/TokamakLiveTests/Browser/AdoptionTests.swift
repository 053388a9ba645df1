#if LiveServer
  import Testing
  import TokamakLiveServer
  import TokamakTestSupport

  /// The container's content with sorted attributes, beside that of the HTML in `arguments[0]`.
  private let comparison = """
    (() => {
      const write = (node) => node.nodeType === 3 ? node.data : `<${node.namespaceURI.slice(-3)}:${node.localName} ${
        node.getAttributeNames().sort().map((name) => name + "=" + (name === "style" ? node.style.cssText : node.getAttribute(name)))
        }|${node.value}|${node.checked}>${[...node.childNodes].map(write).join("")}</>`;
      const fresh = new DOMParser().parseFromString("<body>" + arguments[0].replaceAll(" style=", " data-style="), "text/html").body;
      for (const node of fresh.querySelectorAll("[data-style]")) { node.style.cssText = node.dataset.style; delete node.dataset.style; }
      const [live, expected] = [$("#tk-live"), fresh].map((top) => [...top.childNodes].map(write).join(""));
      return live === expected ? "same" : live + "\\n" + expected;
    })()
    """

  extension LiveBrowserTests {
    @Test(arguments: 0..<5 as Range<UInt64>)
    func afterRandomUpdatesTheDOMIsThatOfAFreshRender(seed: UInt64) async throws {
      let step = Store(0)
      let node: @Sendable (Int) -> AnyNode = { step in
        Fragment.node([RandomPage.node(seed: seed, step: step), AnyNode(output { "\(step)" })])
      }
      try await visit(page: liveBody { node($0.select(step) { $0 }) }) { _ in
        for number in 0...10 {
          if number == 7 { try await browser.run("net.isHeld = true, net.sockets.at(-1).close()") }
          if number == 7 { try await browser.waitUntil(state: "reconnecting") }
          step.update { $0 = number }
          try await browser.run("net.release()")
          try await browser.expect("$('output').textContent", is: "\(number)")
          #expect(
            try await browser.run(comparison, renderHTML(node(number))) == "same", "Step \(number)")
        }
      }
    }

    @Test func theFirstHTMLIsAdoptedWithItsTextFocusAndScroll() async throws {
      let page = liveBody { hooks in
        let (name, isOn) = (hooks.state("a"), hooks.state(false))
        return AnyNode(
          div {
            input(.id("other"), .autofocus())
            input(.id("name"), .value(name.value), .onInput(name.set))
            input(.id("box"), .type("checkbox"), .checked(isOn.value), .onCheck(isOn.set))
            p {
              name.value
              " "
              "\(isOn.value)"
            }
            table { tr { td { "cell" } } }
            noscript { img(.src("/none.png")) }
            ScrollView.node(
              .init(Style(Rectangle(.zero, Size(width: 99, height: 50)))),
              Label.node(.init(numberOfLines: 0, text: String(repeating: "line\n", count: 99))))
          })
      }
      try await visit(isHeld: true, page: page) { _ in
        try await browser.run(
          "window.before = [...document.querySelectorAll('#tk-live :not(tbody)')], $('[tabindex]').scrollTop = 70"
        )
        try await browser.click("#box")
        try await browser.click("#name")
        try await browser.type("bc" + Browser.Key.left)
        try await browser.run("net.release()")
        try await browser.expect("$('p').textContent", is: "abc true")
        try await browser.expect(
          "[before.every((node) => node.isConnected), document.activeElement.id, $('#name').selectionStart, $('[tabindex]').scrollTop]",
          is: "true,name,2,70")
      }
    }

    @Test func aMismatchIsRepairedAndReportedWithItsPath() async throws {
      struct Fickle: MarkupComponent {
        typealias Props = Bool

        static func body(props isLive: Bool, hooks: Hooks) -> some Markup {
          div(.class(isLive ? "live" : "first")) {
            if isLive { p { "new" } }
            input(.id("kept"))
            if !isLive { b { "old" } }
            span { isLive ? "later" : "earlier" }
          }
        }
      }
      let page: Page = { Fickle.node($0.headers["upgrade"] != nil) }
      try await visit(isHeld: true, page: page) { _ in
        try await browser.run("$('#kept').value = 'typed', net.release()")
        try await browser.expect(
          "$('#tk-live').innerHTML + $('#kept').value",
          is: #"<div class="live"><p>new</p><input id="kept"><span>later</span></div>typed"#)
        try await browser.expect("net.answered", is: "4")
        let reports = problems.drain().map(\.description)
        #expect(reports.count == 4 && reports.allSatisfy { $0.contains("In: Fickle") })
      }
    }

    @Test func usersTextStaysText() async throws {
      let hostile =
        #"</p><img src=x onerror="window.broken=1"><script>window.broken=1</script>&lt;\"'"#
        + "\u{2028}😀"
      let isShown = Store(false)
      let page = liveBody { hooks in
        let slots = AnyNode(
          p(.title(hostile)) {
            hostile
            a(.href("javascript:window.broken=1")) { "link" }
          })
        return Fragment.node([slots, hooks.select(isShown) { $0 } ? slots : Null.node()])
      }
      try await visit(page: page) { _ in
        isShown.update { $0 = true }
        try await browser.expect(
          "[...document.querySelectorAll('p')].map((p) => p.title + p.firstChild.data).join('')",
          is: String(repeating: hostile, count: 4))
        try await browser.expect(
          "[document.images.length, window.broken, $('[href^=javascript]')]", is: "0,,")
      }
    }
  }
#endif
