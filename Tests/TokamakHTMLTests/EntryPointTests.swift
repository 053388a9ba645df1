import Synchronization
import Testing
import TokamakTags
import TokamakTestSupport

struct EntryPointTests {
  @Test func everyEntryPointTakesMarkup() async throws {
    let html = "<div>Tea</div>"
    #expect(try renderHTML(div { "Tea" }) == html && renderXML(div { "Tea" }).hasSuffix(html))
    #expect(try await renderCompleteHTML(div { "Tea" }) == html)
    #expect(try await renderCompleteText(div { "Tea" }) == "Tea")
    #expect(try renderHTMLPages(["Tea"]) { name in div { name } }.map { try $0.get() } == [html])

    var bytes: [UInt8] = []
    try renderHTML(div { "Tea" }, into: &bytes)
    try await streamHTML(div { "Tea" }) { bytes += $0 }
    try await HTMLStream(div { "Tea" }, order: .outOfOrder).send { bytes += $0 }
    #expect(bytes == Array((html + html + html).utf8))

    let saved = Mutex("")
    try await exportHTMLPages(["Tea"]) { name in
      div { name }
    } save: { _, page in
      saved.withLock { $0 = page }
    }
    #expect(saved.withLock { $0 } == html)
  }

  @Test func providersAndBoundariesTakeMarkup() throws {
    let guarded = ErrorBoundary.node(p { br(.attribute("a b", "")) }) { _, _ in b { "failed" } }
    #expect(
      try renderHTML(Context(default: 0).provider(1, div { guarded })) == "<div><b>failed</b></div>"
    )
  }

  @Test func aTypeThatConformsToTextValueIsEscapedText() throws {
    struct Limit: TextValue {
      let description = "<5 kg"
    }
    #expect(try renderHTML(td { Limit() }) == "<td>&lt;5 kg</td>")
  }

  @Test func integersAndSubstringsAreText() throws {
    let (number, name) = (-12, "a<b c")
    let cells = tr {
      td { number }
      td { name.prefix(3) }
      td {
        UInt8(7)
        1 + 2
      }
    }
    #expect(try renderHTML(cells) == "<tr><td>-12</td><td>a&lt;b</td><td>73</td></tr>")
    #expect(
      try renderHTML(
        Fragment.node {
          number
          name.suffix(1)
        }) == "-12c")
  }

  @Test func theAttributesOfMailAreThere() throws {
    let mail = table(
      .align("center"), .bgcolor("#fff"), .border(0), .cellpadding(0), .cellspacing(2)
    ) {
      tr { td(.valign("top"), .nowrap(), .background("javascript:a")) }
    }
    #expect(
      try renderHTML(mail) == """
        <table align="center" bgcolor="#fff" border="0" cellpadding="0" cellspacing="2"><tr>\
        <td valign="top" nowrap="" background="about:blank#blocked"></td></tr></table>
        """)
  }

  @Test(arguments: [false, true]) func anArrayThatIsUsedAgainKeepsItsMemory(isDocument: Bool) throws
  {
    let body = AnyNode(p { String(repeating: "é", count: 5_000) })
    let page =
      isDocument
      ? HTMLDocument.node(.init(title: "a"), [body, Head.node([.title("Longer")])]) : body
    var bytes: [UInt8] = []
    var addresses: Set<UInt> = []
    for _ in 0..<4 {
      bytes.removeAll(keepingCapacity: true)
      try renderHTML(page, into: &bytes)
      #expect(try bytes == Array(renderHTML(page).utf8))
      addresses.insert(bytes.withUnsafeBytes { UInt(bitPattern: $0.baseAddress) })
    }
    #expect(addresses.count == 1)
  }

  @Test(arguments: [10, 10_000]) func aPageThatFailsLeavesTheArrayAsItWas(size: Int) throws {
    var bytes: [UInt8] = [1, 2]
    let copy = bytes
    let page = Fragment.node([text(String(repeating: "a", count: size)), failing()])
    #expect(throws: Broken.self) { try renderHTML(page, into: &bytes) }
    #expect(bytes == [1, 2])
    try renderHTML(text("b"), into: &bytes, options: HTMLOptions(nonce: "n"))
    #expect(bytes == [1, 2, 98] && copy == [1, 2])
  }

  @Test func aComponentMayRenderAPageOfItsOwn() throws {
    let inner = component { _ in text(try renderHTML(b { "in" })) }
    #expect(
      try renderHTML(
        p {
          "a"
          inner
          "z"
        }) == "<p>a&lt;b&gt;in&lt;/b&gt;z</p>")
  }
}
