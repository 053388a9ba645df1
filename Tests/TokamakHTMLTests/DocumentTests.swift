import Shop
import Testing
import TokamakTags
import TokamakTestSupport

struct DocumentTests {
  private let start = #"<!DOCTYPE html><html><head><meta charset="utf-8">"#

  private func page(_ children: AnyNode...) -> AnyNode {
    HTMLDocument.node(.init(title: "own", stylesheet: "a.css", usesStandardStyles: false), children)
  }

  @Test func theLastHeadCountsAndNothingIsThereTwice() throws {
    let node = page(
      Head.node([
        .title("a"), .meta(name: "viewport", content: "v"),
        .meta(property: "og:image", content: "0"),
      ]),
      Head.node([.link(rel: "stylesheet", href: "a.css"), .link(rel: "canonical", href: "/1")]),
      Head.node([
        .meta(property: "og:image", content: "1"), .meta(property: "og:image", content: "2"),
        .title("<b>"),
      ]),
      Head.node([.link(rel: "canonical", href: "/2")]),
      guarded(Fragment.node([Head.node([.title("lost")]), failing()])))
    #expect(
      try renderHTML(node) == start + """
        <title>&lt;b&gt;</title><meta content="v" name="viewport"><meta content="1" property="og:image">\
        <meta content="2" property="og:image"><link href="a.css" rel="stylesheet"><link href="/2" rel="canonical">\
        </head><body>fallback</body></html>
        """)
  }

  @Test func aHeadWorksInTagsAndInAFragment() throws {
    let head = Head.with([.title("t")])
    #expect(
      try TokamakHTMLTests.html(
        TokamakTags.html {
          TokamakTags.head { title { "own" } }
          body { head }
        })
        == "<html><head><title>t</title></head><body></body></html>")
    #expect(try TokamakHTMLTests.html(p { head }) == "<title>t</title><p></p>")
  }

  @Test func htmlAndBodyTakeAttributes() throws {
    let props = HTMLDocument.Props(title: "", language: "en").attributes(
      html: ["dir": "rtl"], body: ["class": "a"])
    let html = try renderHTML(HTMLDocument.node(props, []))
    #expect(html.contains(#"<html dir="rtl" lang="en">"#) && html.contains(#"<body class="a">"#))
  }

  @Test func aNonceReachesOurStylesAndTheComponentsThatAsk() throws {
    let node = HTMLDocument.node(.init(title: "", stylesheet: "a.css")) {
      View.node()
      View.node()
      component { AnyNode(script(.nonce($0.nonce()))) }
      script()
    }
    let html = try renderHTML(node, options: HTMLOptions(nonce: "n\""))
    #expect(html.ranges(of: #"nonce="n&quot;""#).count == 4 && !html.contains(" style="))
    #expect(html.ranges(of: "{position:relative}").count == 1)
  }

  @Test func idsAreThoseOfARootAndDiffer() async throws {
    var ids: [String] = []
    let field = component { hooks in
      ids += [hooks.id(), hooks.id()]
      return Null.node()
    }
    let node = AnyNode(
      div {
        field
        p { field.key("a") }
        pre {
          b { field.key("a") }
          field
        }
        View.with {
          field
          Context(default: 0).provider(1, guarded(waiting(field)))
        }
        ForEach.node(["a", "b"], id: \.self, observed: Null()) { _ in span { field } }
        TabPresenter.with(.init()) { TabItem.node(.init(), field) }
        if ids.isEmpty { [field.key(1), field.key(2), field] }
      })
    _ = try renderHTML(node, options: HTMLOptions(nonce: "n"))
    let written = ids
    ids = []
    let root = Root(renderer: NullRenderer(), scheduler: ManualScheduler())
    root.render(node)
    try root.flush()
    #expect(ids == written && Set(ids).count == 24)
  }

  @Test func xmlHasNoVoidElementsAndNoRawText() throws {
    let feed = tag("feed", .attribute("xmlns:a", "a\n\"b")) {
      link(.href("/"))
      tag("link") { "a&b" }
      script { "1<2\u{1}\u{FFFF}\n" }
      p { div(.class("\t")) }
      tag("_é")
    }
    #expect(
      try renderXML(AnyNode(feed)) == """
        <?xml version="1.0" encoding="UTF-8"?>
        <feed xmlns:a="a&#10;&quot;b"><link href="/"></link><link>a&amp;b</link><script>1&lt;2&#xFFFD;&#xFFFD;
        </script><p><div class="&#9;"></div></p><_é></_é></feed>
        """)
    #expect(
      message { try renderXML(AnyNode(p(.attribute("@a", "")))) }.contains(
        "not a usable attribute name"))
    #expect(message { try renderXML(Head.node([])) }.contains("no head"))
  }

  @Test func theShopsPagesAreCompleteAndValid() async throws {
    let (catalog, options) = (Catalog(latency: .zero), HTMLOptions { Issue.record("\($0)") })
    let pages = [homePage(catalog)] + Catalog.products.map { productPage($0.id, catalog) }
    for page in pages {
      let html = try await renderCompleteHTML(page, options: options)
      #expect(!html.contains("…") && html.ranges(of: "<title>").count == 1)
    }
    await #expect(throws: Catalog.NotFound.self) {
      try await HTMLStream(productPage("none", catalog)).renderShell()
    }
  }
}
