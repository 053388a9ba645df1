import Testing
import TokamakHTML
import TokamakTestSupport

/// Works on bytes, as a parser does.
private func replacing(_ text: String, _ pairs: [(String, String)]) -> [UInt8] {
  pairs.reduce(Array(text.utf8)) { $0.replacing(Array($1.0.utf8), with: Array($1.1.utf8)) }
}

struct EscapingTests {
  @Test(arguments: 0..<UInt64(100))
  func textStaysText(seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    let value = "x" + hostileText(&random)
    let references = [
      ("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("\"", "&quot;"), ("'", "&#39;"),
      ("\r", "&#13;"),
    ]
    let escaped = String(decoding: replacing(value, references), as: UTF8.self)
    for (slot, plain) in zip(
      textSlots(value) + tagSlots(value), textSlots("PLAIN") + tagSlots("PLAIN"))
    {
      #expect(
        Array(try renderHTML(slot).utf8) == replacing(try renderHTML(plain), [("PLAIN", escaped)]))
    }

    for tag in ["script", "style"] {
      let html = Array(try renderHTML(rawSlot(tag, value)).lowercased().utf8)
      #expect(html.ranges(of: Array("</\(tag)".utf8)).count == 1)
      #expect(!html.contains(Array("<!--".utf8)))
    }

    // With no string, comment, escape or bracket to hide them, none of these may get through.
    let bare = String(value.unicodeScalars.filter { !"\"'\\([*".unicodeScalars.contains($0) })
    let css = replacing(try renderHTML(cssSlot(bare)), references.map { ($1, $0) }.reversed())
    #expect(css.filter { ";{}".utf8.contains($0) }.count == 1)
  }

  // Each side of each length at which the scan reads differently.
  @Test(arguments: [1, 2, 3, 6, 7, 8, 17]) func everyByteIsTreatedAlikeAtEveryPlace(others: Int)
    throws
  {
    for scalar in (0..<256).compactMap(Unicode.Scalar.init) {
      let alone = try renderHTML(text(String(scalar)))
      for place in 0...others {
        let (before, after) = (
          String(repeating: "a", count: place), String(repeating: "b", count: others - place)
        )
        #expect(try renderHTML(text(before + String(scalar) + after)) == before + alone + after)
      }
    }
  }

  @Test func rawTextIsOtherwiseUntouched() throws {
    let code = #"if (a < b && c > "</div>") {}"#
    #expect(try renderHTML(element("script", text(code))) == "<script>\(code)</script>")
    #expect(
      try renderHTML(element("script", text(#"["</script>","<!--"]"#)))
        == #"<script>["<\/script>","\u003C!--"]</script>"#)
  }

  @Test(arguments: [
    ("calc(1px + 2%)", "calc(1px + 2%)"), ("'a)b', serif", "&#39;a)b&#39;, serif"),
    ("red !important", "red !important"), (#"'\201C' a\;b"#, #"&#39;\201C&#39; a\;b"#),
    ("1px /* ; */ solid", "1px /* ; */ solid"), ("url(data:a;b)", "url(data:a;b)"),
    ("a /* b", #"a /\2a  b"#), (#"a\"#, #"a\5c "#), ("'a\n';b", #"&#39;a &#39;\3b b"#),
    (#"u\72l(');')"#, #"u\5c 72l\28 \27 \29 \3b \27 \29 "#),
    ("red;top:0", #"red\3b top:0"#), ("url(a", #"url\28 a"#),
    ("url(a')'", #"url\28 a\27 \29 \27 "#), ("url(javascript:a)", #"url\28 javascript\3a a\29 "#),
  ])
  func aCSSValueStaysInItsDeclaration(value: String, written: String) throws {
    #expect(try renderHTML(cssSlot(value)) == "<p style=\"--value:\(written);left:1px\"></p>")
  }

  @Test(arguments: scriptURLs, ["href", "SRC", "formaction", "xlink:href", "values"])
  func aScriptURLIsNeutralised(url: String, name: String) throws {
    let html = try renderHTML(Element.node(.init("a", attributes: [name: url])))
    #expect(html == "<a \(name)=\"about:blank#blocked\"></a>")
  }

  @Test func otherURLsAndTextsAreKept() throws {
    let node = Element.node(
      .init("a", attributes: ["href": "/javascript:a", "title": "javascript:"]))
    #expect(try renderHTML(node) == #"<a href="/javascript:a" title="javascript:"></a>"#)
  }

  @Test(arguments: ["pre", "textarea"])
  func aLeadingLineFeedIsDoubled(tag: String) throws {
    let node = element(tag, text(""), guarded(Fragment.node([text("\na")])), text("\nb"))
    #expect(try renderHTML(node) == "<\(tag)>\n\na\nb</\(tag)>")
  }

  @Test func numbersThatAreNotFiniteGiveValidCSS() throws {
    let style = Style(Rectangle(Point(x: .nan, y: .infinity), .zero), opacity: .nan)
    let html = try renderHTML(View.node(.init(style)))
    #expect(["left:0px", "top:0px", "opacity:0;"].allSatisfy(html.contains))
  }
}
