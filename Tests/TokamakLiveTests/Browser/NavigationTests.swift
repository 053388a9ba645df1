#if LiveServer
  import Foundation
  import Testing
  import TokamakLiveServer
  import TokamakTestSupport

  private let lines = String(repeating: "line\n", count: 199)

  extension LiveBrowserTests {
    @Test func aClosureThatAwaitsKeepsTheOldPageAndMayRedirectOrRefuse() async throws {
      let (gate, opener) = AsyncStream<Void>.makeStream()
      var options = LiveOptions()
      options.onProblem = problems.add
      let network = { @Sendable in
        component {
          AnyNode(script(.nonce($0.nonce())) { firefox == nil ? "" : "{\(Browser.network)}" })
        }
      }
      let document = { @Sendable (_: LiveRequest) in
        HTMLDocument.Props(title: "", head: [network()])
      }
      let app = LiveApp(options: options, document: document) {
        request -> AnyNode? in
        switch request.path {
        case "/slow": for await _ in gate { break }
        case "/moved": throw PageStatus.redirect(to: "/there")
        case "/secret": throw PageStatus.forbidden
        default: break
        }
        return component { hooks in
          let count = hooks.state(0)
          return Fragment.node {
            button(.id(hooks.id()), .onClick { count.set { $0 + 1 } }) {
              "\(request.path) \(count.value)"
            }
            for name in ["slow", "moved", "secret"] { a(.id(name), .href("/" + name)) { name } }
          }
        }
      }
      let server = try LiveServer(app, port: 0)
      let seen = "[location.pathname, $('button').textContent]"
      try await browser.open(server)
      try await browser.click("#slow")
      try await browser.click("button")
      try await browser.expect(seen, is: "/,/ 1")
      opener.yield()
      try await browser.expect(seen, is: "/slow,/slow 1")
      try await browser.click("#moved")
      try await browser.expect(seen, is: "/there,/there 1")
      try await browser.reconnect()
      try await browser.run("history.back()")
      opener.finish()
      try await browser.expect(seen, is: "/slow,/slow 1")
      try await browser.load(by: "$('#secret').click()")
      #expect(
        try await browser.run("[location.pathname, document.body.innerText.trim()]")
          == "/secret,You may not see this page.")
      #expect(problems.drain().map(\.description) == [])
      await server.stop()
    }

    @Test func theOldPageStaysAndWorksUntilTheNewOneIsReady() async throws {
      let data = Resource<String>()
      let page: Page = { request in
        component { hooks in
          let count = hooks.state(0)
          return Fragment.node {
            a(.href("/2")) { "Next" }
            button(.onClick { count.set { $0 + 1 } }) { "\(count.value)" }
            component { TextNode.node(request.path == "/" ? "first" : try $0.use(data)) }
          }
        }
      }
      let state = "[\(pageText), location.pathname, !!$('[data-live-loading]')]"
      try await visit(page: page) { _ in
        try await browser.click("a")
        try await browser.click("button")
        try await browser.expect(state, is: "Next1first,/,true")
        data.resolve("second")
        try await browser.expect(state, is: "Next1second,/2,false")
      }
    }

    @Test(arguments: [true, false])
    func aSearchBoxWhoseResultsLoadKeepsItsKeys(usesAddress: Bool) async throws {
      let page: Page = { request in
        component { hooks in
          let (typed, navigator) = (hooks.state(""), hooks.navigator())
          let text = usesAddress ? request.query["q"] ?? "" : typed.value
          let found = try hooks.load(text) {
            try await Task.sleep(for: .milliseconds(50))
            return "Results for " + text
          }
          let edit = { usesAddress ? navigator.replace(with: "/?q=" + $0) : typed.set($0) }
          return Fragment.node {
            input(.value(text), .onInput(edit))
            p { found }
          }
        }
      }
      try await visit(page: page) { _ in
        try await browser.click("input")
        try await browser.type("crash", pause: 20)
        try await browser.expect(
          "[document.activeElement.value, \(pageText)]", is: "crash,Results for crash")
      }
    }

    @Test(arguments: [true, false])
    func backRestoresTheScrollOnceTheContentIsThere(hasSuspense: Bool) async throws {
      let page: Page = { request in
        guard request.path == "/" else { return AnyNode(p { "item" }) }
        let list = component { hooks in
          let text = try hooks.load(0) {
            try await Task.sleep(for: .milliseconds(200))
            return lines
          }
          return Fragment.node {
            pre { text }
            a(.href("/item")) { "open" }
          }
        }
        return hasSuspense ? Suspense.node(list, fallback: TextNode.node("wait")) : list
      }
      try await visit(page: page) { _ in
        try await browser.run("scrollTo(0, 1234), $('a').click()")
        try await browser.expect("[\(pageText), scrollY]", is: "item,0")
        try await browser.run("history.back()")
        try await browser.expect("[!!$('pre'), scrollY]", is: "true,1234")
      }
    }

    @Test func scriptsRunInTheirOrderAfterALinkAsAfterAReload() async throws {
      let page: Page = { request in
        component { hooks in
          let nonce = hooks.nonce()
          return Fragment.node {
            a(.href(request.path == "/" ? "/a" : "/b")) { "Next" }
            if request.path != "/" {
              h1 { request.path }
              script(.nonce(nonce), .src("data:text/javascript,window.ran=(window.ran||'')+'lib'"))
              script(.nonce(nonce)) { "ran += $('h1').textContent + '\(request.path)'" }
            }
          }
        }
      }
      try await visit(page: page) { _ in
        for ran in ["lib/a/a", "lib/a/a/b/b"] {
          try await browser.click("a")
          try await browser.expect("window.ran", is: ran)
        }
        try await browser.call("/refresh")
        try await browser.waitUntil(state: "connected")
        try await browser.expect("window.ran", is: "lib/b/b")
      }
    }

    @Test func aScriptWithNoNonceIsBlockedAfterALinkToo() async throws {
      let page: Page = {
        $0.path == "/" ? AnyNode(a(.href("/a")) { "Next" }) : AnyNode(script { "window.ran = 1" })
      }
      try await visit(page: page) { _ in
        try await browser.click("a")
        try await browser.expect("[net.errors, window.ran]", is: "script-src-elem,")
        try await browser.run("net.errors = []")
      }
    }

    @Test func everyKindOfLinkNavigatesAndGivesTheAddressOfAReload() async throws {
      let addresses = ["/AT&T", "/c++", "/a%2Fb//c?q=a;b", "/?q=a%0D%0Ab&z=1", "/?q=100%"]
      let page: Page = { request in
        Fragment.node {
          p { "\(request.target) \(request.path) \(request.query["q"]?.utf8.count ?? 0)" }
          svg(.width(20), .height(20)) { a(.href("/svg")) { circle(.cx(10), .cy(10), .r(9)) } }
          for (index, address) in addresses.enumerated() {
            a(.id("l\(index)"), .href(address), .target("_self")) { "link" }
          }
        }
      }
      let texts = ["/AT&T 0", "/c++ 0", "/a/b//c 3", "/ 4", "/ 4"]
      try await visit(page: page) { server in
        try await browser.run("window.isSame = true")
        try await browser.click("circle")
        try await browser.expect("[$('p').textContent, window.isSame]", is: "/svg /svg 0,true")
        for (index, address) in addresses.enumerated() {
          try await browser.run("window.isSame = true")
          try await browser.click("#l\(index)")
          try await browser.expect(
            "$('p').textContent + isSame", is: "\(address) \(texts[index])true")
          try await browser.call("/refresh")
          try await browser.waitUntil(state: "connected")
          try await browser.expect("$('p').textContent", is: "\(address) \(texts[index])")
        }
        try await browser.open(server, at: "/twice")
        try await browser.expect(
          "$('p').textContent + location.pathname", is: "//twice //twice 0//twice")
      }
    }

    @Test func aLinkToAnAssetGivesTheFile() async throws {
      let folder = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
      try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
      defer { try? FileManager.default.removeItem(at: folder) }
      try Data("The manual".utf8).write(to: folder.appending(path: "manual.txt"))
      let server = try start(assets: folder) { _ in AnyNode(a(.href("/assets/manual.txt")) { "?" })
      }
      try await browser.open(server)
      try await browser.load(by: "$('a').click()")
      try await browser.expect("document.body.textContent", is: "The manual")
      await server.stop()
    }

    @Test func theHeadAndTheFieldsAreThoseOfTheNewPage() async throws {
      let page: Page = { request in
        Fragment.node {
          Head.node([.meta(name: "description", content: request.path)])
          if request.path == "/" { Head.node([.link(rel: "author", href: "/people")]) }
          a(.href("/2")) { "Next" }
          textarea(.value("Text of \(request.path)"))
          input()
        }
      }
      let state = """
        [[...document.querySelectorAll('[name=description]')].map((it) => it.content),
          !!$('[rel=author]'), $('textarea').value, $('input').value, document.styleSheets.length]
        """
      try await visit(page: page) { _ in
        try await browser.click("textarea")
        try await browser.type(Browser.Key.control("a") + "draft\(Browser.Key.tab)stays")
        try await browser.expect(state, is: "/,true,draft,stays,2")
        try await browser.click("a")
        try await browser.expect(state, is: "/2,false,Text of /2,stays,2")
      }
    }

    @Test func theAddressCatchesUpWhenTheBrowserRefusesToChangeIt() async throws {
      let page: Page = { request in
        component { hooks in
          let navigator = hooks.navigator()
          return AnyNode(button(.onClick { navigator.replace(with: "/new") }) { request.path })
        }
      }
      try await visit(page: page) { _ in
        // Safari does this after 100 calls in 30 s.
        try await browser.run(
          "history.replaceState = () => { throw new DOMException('', 'SecurityError') }, 0")
        try await browser.click("button")
        try await browser.expect("[\(pageText), location.pathname]", is: "/new,/")
        try await browser.run("delete history.replaceState")
        try await browser.expect("[location.pathname, net.sockets.length]", is: "/new,1")
      }
    }
  }
#endif
