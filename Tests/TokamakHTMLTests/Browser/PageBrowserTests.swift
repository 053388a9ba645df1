import Foundation
import Gallery
import Shop
import Testing
import TokamakTags
import TokamakTestSupport

extension BrowserTests {
  /// Every node with its namespace, so that texts which are split differently differ too.
  private static let trees = """
    Array.from(frames, (frame) => (function tree(node) {
      const attributes = [...node.attributes ?? []].map((it) => `${it.name}=${it.value}`);
      const own = `${node.namespaceURI?.slice(-3)}:${node.nodeName}[${attributes}]${node.nodeValue ?? ''}`;
      return `${own}(${[...node.childNodes].map(tree)})`;
    })(frame.document))
    """

  /// Files have no headers, so the policy goes in the head.
  private func strict(_ html: String) -> String {
    let policy =
      "default-src 'none'; script-src 'nonce-abc'; style-src 'nonce-abc'; require-trusted-types-for 'script'"
    return html.replacing(
      "<head>", with: #"<head><meta http-equiv="Content-Security-Policy" content="\#(policy)">"#,
      maxReplacements: 1)
  }

  @Test(arguments: [nil, "abc"]) func aStreamEndsInTheDOMOfTheCompletePage(nonce: String?)
    async throws
  {
    var pages: [String] = []
    for seed in 0..<UInt64(40) {
      let copies = (0..<3).map { _ in RandomPage(seed: seed) }
      pages.append(
        try await renderCompleteHTML(
          copies[0].node, options: copies[0].script.options(nonce: nonce)))
      for (page, order) in zip(copies[1...], [HTMLStream.Order.inOrder, .outOfOrder]) {
        pages.append(try await streamed(page.node, order, page.script.options(nonce: nonce)))
      }
    }
    #expect(pages.count { $0.contains("$tk.put") } > 25)
    let trees: [String] = try evaluate(Self.trees, frames: nonce == nil ? pages : pages.map(strict))
    try #require(trees.count == pages.count)
    for index in trees.indices {
      #expect(trees[index] == trees[index / 3 * 3], "seed \(index / 3), way \(index % 3)")
    }
  }

  @Test(arguments: [nil, "abc"]) func standardStylesThatComeLateEndInTheirPlace(nonce: String?)
    async throws
  {
    var pages: [String] = []
    for order in [HTMLStream.Order.inOrder, .outOfOrder] {
      for head in [[], [HeadElement.title("new")]] {
        let late = Resource<String>()
        let node = HTMLDocument.node(.init(title: "own", head: [AnyNode(meta(.name("last")))])) {
          Head.node(head)
          p {
            "a"
            waiting(after(late, Button.node("b")))
            "c"
          }
        }
        pages.append(
          try await streamed(node, order, Script([{ late.resolve("") }]).options(nonce: nonce)))
        pages.append(try renderHTML(node, options: HTMLOptions(nonce: nonce)))
      }
    }
    #expect(pages.count { $0.contains("$tk.move(") } == 4)
    let trees: [String] = try evaluate(Self.trees, frames: pages)
    for index in stride(from: 0, to: pages.count, by: 2) {
      #expect(trees[index] == trees[index + 1])
    }
  }

  @Test func thePartsOfTablesAndAHeadThatFailsEndAsInTheCompletePage() async throws {
    let (row, hidden) = (AnyNode(tr { td { "a" } }), AnyNode(input(.type("hidden"))))
    let (column, code) = (AnyNode(col()), AnyNode(script(.type("text/plain"))))
    let tables: [(before: [AnyNode], late: [AnyNode], after: [AnyNode])] = [
      ([], [hidden, row], []), ([], [column, row], [row]), ([column], [column, column], [row]),
      ([row, code, row], [code], [row, hidden]),
    ]
    var pages: [String] = []
    func add(_ content: (Resource<String>) -> AnyNode, settle: @escaping (Resource<String>) -> Void)
      async throws
    {
      let late = Resource<String>()
      let node = HTMLDocument.node(.init(title: "own", usesStandardStyles: false), content(late))
      pages.append(try await streamed(node, .outOfOrder, Script([{ settle(late) }]).options()))
      pages.append(try renderHTML(node))
    }
    for parts in tables {
      try await add { late in
        let content = Suspense.node(after(late, Fragment.node(parts.late)), fallback: row)
        return AnyNode(table { parts.before + [content] + parts.after })
      } settle: {
        $0.resolve("")
      }
    }
    try await add {
      guarded(Fragment.node([Head.node([.title("lost")]), waiting(reader($0))]))
    } settle: {
      $0.fail(Broken())
    }
    let trees: [String] = try evaluate(Self.trees, frames: pages)
    try #require(trees.count == 10)
    for index in 0..<5 { #expect(trees[2 * index] == trees[2 * index + 1], "page \(index)") }
  }

  @Test func standardComponentsKeepTheirLayoutUnderAStrictPolicy() async throws {
    let gallery = Resource<String>()
    let page = HTMLDocument.node(.init(title: ""), waiting(after(gallery, Gallery.node())))
    let stream = try await streamed(
      page, .outOfOrder, Script([{ gallery.resolve("") }]).options(nonce: "abc"))
    let (plain, moved) = (
      try renderHTML(page), try renderHTML(page, options: HTMLOptions(nonce: "abc"))
    )
    let boxes: [String] = try evaluate(
      "Array.from(frames, (it) => JSON.stringify(all('body *', it.document).map((it) => [it.offsetLeft, it.offsetTop, it.offsetWidth, it.offsetHeight])))",
      frames: [plain]
        + [moved, stream, plain].map { strict($0).replacing("default-src 'none'; ", with: "") })
    #expect(boxes[1] == boxes[0])
    #expect(boxes[2] == boxes[0])
    #expect(boxes[3] != boxes[0])
  }

  @Test func aPlainFormSubmitsItsValues() throws {
    let order = form(.action("0.html"), .target("answer")) {
      TextField.with(.init(value: "a&b").named("text"))
      TextField.with(.init(value: "unnamed"))
      TextView.with(.init(value: "c").named("lines"))
      Slider.with(.init(value: 0.5).named("slider"))
      Stepper.with(.init(value: 2).named("count"))
      Switch.with(.init(value: true).named("on"))
      Switch.with(.init(value: false).named("off"))
      DatePicker.with(.init(value: Date(timeIntervalSince1970: 0)).named("date"))
      SegmentedControl.with(.init(value: 0).named("size"), ["S", "M"])
      select(.name("menu"), .value("b")) {
        option { "a" }
        option { "b" }
      }
      Button.with(.init(text: "Send").submitting(name: "go", value: "1"))
    }
    let query: String = try evaluate(
      """
      new Promise((done) => {
        all('[name=answer]')[0].onload = (event) => done(event.target.contentWindow.location.search);
        all('label')[1].click();
        all('button')[0].click();
      })
      """,
      in: AnyNode(
        div {
          order
          iframe(.name("answer"))
        }), frames: [""])
    #expect(
      query
        == "?text=a%26b&lines=c&slider=0.5&count=2&on=on&date=1970-01-01T00%3A00&size=1&menu=b&go=1"
    )
  }

  @Test func hostileTextStaysTextInTagsAndInStreamedParts() async throws {
    var random = SeededGenerator(seed: 16)
    let values = ["PLAIN"] + (0..<150).map { _ in hostileText(&random) }
    let gate = Resource<String>()
    func late(_ node: AnyNode) -> AnyNode { Suspense.node(after(gate, node), fallback: node) }
    let page = HTMLDocument.node(.init(title: "")) {
      // These would hide members of `document` and of the form from a script.
      for name in ["currentScript", "querySelector", "head", "body"] { img(.name(name)) }
      for value in values {
        aside {
          tagSlots(value).map(late)
          svg { late(AnyNode(TokamakTags.style { value })) }
          pre { late(text(value)) }
          late(
            AnyNode(
              form {
                input(.name("remove"))
                input(.name("nextSibling"), .title(value))
              }))
        }
        late(
          Fragment.node([
            rawSlot("script", value),
            Head.node([.title(value), .meta(name: value, content: value)]),
          ]))
      }
    }
    let stream = try await streamed(page, .outOfOrder, Script([{ gate.resolve("") }]).options())
    struct Parsed: Decodable {
      let outline: String
      let texts: [String]
    }
    let parsed: [Parsed] = try evaluate(
      """
      Array.from(frames).flatMap((frame) => [...Document.prototype.querySelectorAll.call(frame.document, 'aside')]).map((section) => ({
        outline: all('*', section).map((it) => `${it.tagName}[${it.getAttributeNames()}]`).join(),
        texts: [...section.children].map((it) => it.textContent || [...[it, ...all('*', it)].at(-1).attributes].at(-1).value),
      }))
      """, frames: [try renderHTML(page), stream])
    try #require(parsed.count == 2 * values.count)
    for (value, section) in zip(values + values, parsed) {
      #expect(section.outline == parsed[0].outline, "\(value)")
      #expect(section.texts.allSatisfy { $0.utf8.elementsEqual(value.utf8) }, "\(value)")
    }
  }

  @Test func theShopsXMLIsWellFormed() throws {
    var random = SeededGenerator(seed: 7)
    let value = (0..<200).map { _ in hostileText(&random) }.joined()
    let documents = try (xmlFiles().map(\.node) + [AnyNode(tag("a", .title(value)) { value })]).map(
      renderXML)
    let parsed: [[String]] = try evaluate(
      """
      all('p').map((it) => new DOMParser().parseFromString(it.title, 'text/xml')).map((it) => it.querySelector('parsererror')
        ? [] : [it.documentElement.nodeName, it.documentElement.getAttribute('title') ?? '', it.documentElement.textContent])
      """, in: Fragment.node(documents.map { AnyNode(p(.title($0))) }))
    #expect(
      parsed.map(\.first) == ["rss", "urlset", "svg", "a"] && parsed[3] == ["a", value, value])
  }
}
