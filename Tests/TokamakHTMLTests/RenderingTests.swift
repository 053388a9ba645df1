import Testing
import TokamakHTML
import TokamakTestSupport

struct RenderingTests {
  @Test func elementsTextAndSortedAttributes() throws {
    let dictionary = ["title": "t", "href": "/a?b&c"]
    let node = Fragment.node {
      Element.node(.init("a", attributes: dictionary), text("<b>&\"'"))
      Element.node(.init("br", attributes: ["z": "1", "a": nil, "m": "2", "z": "3"]))
      Element.node(.init("input", flags: ["disabled": true, "checked": false]))
      UnsafeRawHTML.node("<hr>")
      element("svg", element("linearGradient"), element("title", element("tspan")))
    }
    #expect(
      try renderHTML(node) == """
        <a href="/a?b&amp;c" title="t">&lt;b&gt;&amp;&quot;&#39;</a><br m="2" z="3">\
        <input disabled=""><hr>\
        <svg><linearGradient></linearGradient><title><tspan></tspan></title></svg>
        """)
  }

  @Test func bytesAreAppendedOrLeftAlone() throws {
    var bytes = Array("é".utf8)
    try renderHTML(element("p"), into: &bytes)
    #expect(throws: Broken()) { try renderHTML(element("p", failing()), into: &bytes) }
    #expect(bytes == Array("é<p></p>".utf8))
  }

  @Test func hooksGiveInitialValuesNoEffectRunsAndAllIsFreed() throws {
    let (log, lifetimes, theme) = (EventLog(), LifetimeCounter(), Context(default: "light"))
    let child = component { hooks in
      let count = hooks.state(lifetimes.token(1))
      if count.value.number == 1 { count.set(lifetimes.token(2)) }
      hooks.traceEffects("a", to: log)
      hooks.task(Null()) { log.add("task") }
      return text("\(hooks.context(theme))\(count.value.number)\(hooks.deferred(7)) ")
    }
    let html = try renderHTML(Fragment.node([theme.provider("dark", child), child]))
    #expect(html == "dark27 light27 ")
    #expect(log.take() == "" && lifetimes.liveCount == 0)
  }

  @Test func aBoundaryLeavesNothingHalfWritten() throws {
    let theme = Context(default: "light")
    let inner = ErrorBoundary.node(failing()) { _, _ in element("u", failing()) }
    let node = element(
      "div", guarded(theme.provider("dark", element("p", text("half"), inner))),
      component { text($0.context(theme)) })
    #expect(try renderHTML(node) == "<div>fallbacklight</div>")
    #expect(try renderHTML(guarded(element("img", text("a")))) == "fallback")
  }

  @Test func aSuspendedBoundaryGivesItsFallback() throws {
    let nodes = [Resource(), ready("ready")].map {
      Suspense.node(guarded(element("p", reader($0))), fallback: text("wait"))
    }
    #expect(try renderHTML(Fragment.node(nodes)) == "wait<p>ready</p>")
    #expect(refusal(of: reader(Resource())).contains("no Suspense boundary"))
  }

  @Test(arguments: ["", "a b", "a>", "1a", "a/", "a×", "a\u{A0}", "a\"", "a=", "-a"])
  func aBadNameIsRefused(name: String) {
    #expect(refusal(of: element(name)).contains("not a usable tag name"))
    let node = Element.node(.init("p", attributes: [name: "v"]))
    #expect(refusal(of: node).contains("not a usable attribute name"))
  }

  @Test func aNameGoesOnWithExactlyTheseCharacters() {
    let accepted = (0..<128).compactMap(Unicode.Scalar.init).map(String.init)
      .filter { (try? renderHTML(element("x\($0)"))) != nil }
    #expect(
      accepted.joined() == "-.0123456789:ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz")
  }

  @Test func aChildThatAParserWouldMisreadIsRefused() throws {
    #expect(refusal(of: element("BR", text("a"))).contains("<BR> is a void element"))
    #expect(refusal(of: element("img", element("p"))).contains("<img> is a void element"))
    #expect(refusal(of: element("script", element("p"))).contains("<script> can hold only text"))
    #expect(refusal(of: element("template", element("col"))).contains("col directly in a template"))
    #expect(try renderHTML(element("br", Null.node())) == "<br>")
  }

  @Test func aHostOfOnesOwnIsWrittenOrNamed() throws {
    struct Card: HTMLHost {
      typealias Props = String
      typealias Children = [AnyNode]

      static func writeHTML(props: String, children: [AnyNode], to html: HTMLWriter) throws {
        try html.open("article")
        try html.open("h2")
        try html.text(props)
        try html.close()
        if props.isEmpty { try html.attribute("late", "") }
      }
    }
    #expect(try renderHTML(Card.node("<", text("b"))) == "<article><h2>&lt;</h2>b</article>")
    #expect(refusal(of: Card.node("")).contains("has no start tag"))
    let message = refusal(of: component { _ in Leaf.node("a") })
    #expect(message.contains("Leaf has no HTML form") && message.contains("In: Inline > Leaf"))
  }

  @Test func aDeepTreeNeedsNoDeepStackAndAnEndlessOneIsRefused() async throws {
    struct Level: PureLeafComponent {
      typealias Props = Int

      static func render(props: Int) -> AnyNode {
        props == 0 ? Null.node() : element("i", node(props - 1))
      }
    }
    #expect(try await onSmallStack { try renderHTML(Level.node(100_000)).utf8.count } == 700_000)
    #expect(try await onSmallStack { refusal(of: Level.node(-1)) }.contains("250,000"))
  }

  @Test func aFallbackThatNestsWithoutEndIsRefused() {
    func endless() -> AnyNode { ErrorBoundary.node(failing()) { _, _ in endless() } }
    // It starts near the limit, because Swift Testing records a backtrace for each throw.
    func deep(_ levels: Int) -> AnyNode {
      component { _ in levels == 0 ? endless() : deep(levels - 1) }
    }
    #expect(refusal(of: deep(249_900)).contains("250,000"))
  }

  @Test func nestedTabsEachGetTheirOwnBar() throws {
    func tabs(_ titles: String..., content: AnyNode) -> AnyNode {
      TabPresenter.node(.init(), titles.map { TabItem.node(.init(title: $0), content) })
    }
    let html = try renderHTML(tabs("A", "B", content: tabs("x", content: Null.node())))
    let bar = html.matches(of: /aria-selected="(\w+)"[^>]*>(\w)/).map { "\($0.2):\($0.1)" }
    #expect(bar == ["x:true", "x:true", "A:true", "B:false"])
  }
}
