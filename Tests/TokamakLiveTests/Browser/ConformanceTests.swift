#if LiveServer
  import Testing
  import TokamakConformance
  import TokamakLiveServer
  import TokamakTestSupport

  /// The tree that a live page is to show.
  private final class Shown: @unchecked Sendable {
    // Sendable is sound because the node is set before the step that makes a session read it.
    var node = Null.node()
    let step = Store(0)
  }

  private struct BrowserDriver: ConformanceDriver {
    let browser: Browser
    let shown: Shown

    func show(_ node: AnyNode) async throws {
      shown.node = node
      shown.step.update { $0 += 1 }
      try await browser.expect("$('#step').title", is: "\(shown.step.value)")
    }

    func read() async throws -> [String] {
      try await browser.run(
        """
        (function texts(node) {
          if (node.nodeType === Node.TEXT_NODE) return [node.data];
          if (node.nodeType !== Node.ELEMENT_NODE || getComputedStyle(node).display === "none") return [];
          return node.type === "text" ? [node.value] : [...node.childNodes].flatMap(texts);
        })($('#tk-live')).join("\\n")
        """
      ).split(separator: "\n").map(String.init)
    }

    func press(_ titles: [String]) async throws {
      try await browser.run(
        """
        arguments[0].split(" ")
          .map((title) => [...document.querySelectorAll("button")].find((button) => button.textContent === title))
          .forEach((button) => button.click())
        """, titles.joined(separator: " "))
      try await browser.waitUntilAnswered()
    }

    func type(_ keys: [KeyPress]) async throws {
      // A browser gives no control the focus until a person asks for one.
      try await browser.run(
        "document.activeElement === document.body && $('input:enabled')?.focus()")
      let names: [KeyPress.Key: String] = [
        .enter: Browser.Key.enter, .tab: Browser.Key.tab, .escape: Browser.Key.escape,
        .backspace: Browser.Key.backspace,
      ]
      let modifiers: [(KeyPress.Modifiers, String)] = [
        (.shift, "\u{E008}"), (.control, "\u{E009}"), (.alt, "\u{E00A}"),
      ]
      let actions = keys.flatMap { press in
        let held = modifiers.filter { press.modifiers.contains($0.0) }.map(\.1)
        let all = held + [names[press.key] ?? press.key.name]
        return all.map { ["type": "keyDown", "value": $0] }
          + all.reversed().map { ["type": "keyUp", "value": $0] }
      }
      try await browser.call(
        "/actions", ["actions": [["type": "key", "id": "keyboard", "actions": actions]]])
      // The answer may move the focus, which is an event too.
      for _ in 0..<2 { try await browser.waitUntilAnswered() }
    }
  }

  extension LiveBrowserTests {
    @Test(arguments: ConformanceCheck.all) func aLivePageConforms(_ check: ConformanceCheck)
      async throws
    {
      let shown = Shown()
      let page = liveBody { hooks in
        let step = hooks.select(shown.step) { $0 }
        return Fragment.node([shown.node, AnyNode(span(.id("step"), .title("\(step)")))])
      }
      try await visit(page: page) { _ in
        let result = await check.run(on: BrowserDriver(browser: browser, shown: shown))
        #expect(result == .passed)
      }
    }
  }
#endif
