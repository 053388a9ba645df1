import Synchronization
import Testing
import TokamakTags
import TokamakTestSupport

/// Holds the code that is specialised for markup to what the same tags give as plain nodes.
struct MarkupWriterTests {
  private struct Shown<Content: Markup>: MarkupComponent {
    typealias Props = Unique<() -> Content>

    static func body(props: Props, hooks: Hooks) -> some Markup { props.value() }
  }

  /// The same tree with no markup in it.
  private func plain(_ node: AnyNode) -> AnyNode {
    let children = (node.children.value as? [AnyNode] ?? []).map(plain)
    if node.componentType == Fragment.self { return Fragment.node(children) }
    guard let element = node.htmlElement else { return node }
    let attributes = element.attributes.map { HTMLAttribute.attribute($0.name, $0.value) }
    return Element.node(.init(element.name), adding: attributes) { children }
  }

  /// The page or its error, and the problems that it warns of.
  private func outcome(_ node: AnyNode) -> [String] {
    let warnings = Mutex<Set<String>>([])
    let options = HTMLOptions { warning in
      _ = warnings.withLock { $0.insert("\(warning.description.prefix { $0 != "\n" })") }
    }
    do {
      return [try renderHTML(node, options: options)] + warnings.withLock { $0.sorted() }
    } catch {
      return [String("\(error)".prefix { $0 != "\n" })]
    }
  }

  private func check<Content: Markup>(_ markup: @escaping () -> Content, _ comment: Comment) {
    let forms = [
      AnyNode(markup()), Shown<Content>.node(Unique(markup)),
      ForEach.node([0], id: \.self, observed: Null()) { _ in markup() },
    ]
    let surroundings = [
      [], ["div"], ["p"], ["a"], ["pre"], ["svg"], ["svg", "foreignObject"], ["table"],
      ["table", "tbody"], ["select"], ["object"], ["title"],
    ]
    for names in surroundings {
      func inside(_ node: AnyNode) -> AnyNode { names.reversed().reduce(node) { element($1, $0) } }
      // The second of two finds the way through its markup known.
      func twice(_ node: AnyNode) -> AnyNode { inside(Fragment.node([node, node])) }
      let expected = outcome(twice(plain(forms[0])))
      for form in forms { #expect(outcome(twice(form)) == expected, "\(comment) in \(names)") }
    }
  }

  @Test(arguments: 0..<UInt64(12)) func everyShapeIsWrittenLikeItsNodes(seed: UInt64) {
    var random = SeededGenerator(seed: seed)
    let (one, two) = (
      hostileText(&random), random.pick(["", "x", "plain words, and enough of them"])
    )
    let (flag, count) = (seed % 2 == 0, Int(seed % 3))
    check(
      {
        div(.class(one)) {
          span { two }
          a(.href(one), .id(two)) { one }
          br()
        }
      }, "tags")
    check(
      {
        tr {
          td(.data("x", one)) { two }
          td(.style(["color": one, "top": two])) { count }
        }
      }, "a row")
    check(
      {
        g {
          path(.d(two))
          TokamakTags.title { one }
          link(.href(two))
          circle()
        }
      }, "shapes")
    check({ object(.attribute("data", flag ? "javascript:a" : one)) { b { two } } }, "an object")
    check({ option(.value(two)) { one } }, "an option")
    check(
      {
        section(.id(flag ? two : nil)) {
          if flag { em { one } } else { two }
          i { for index in 0..<count { b { index } } }
          if count == 1 { hr() }
          small { AnyNode(u { one }) }
        }
      }, "holes")
    check(
      {
        form {
          b { one }
          select(.value("2")) {
            option { "1" }
            option { "2" }
          }
          pre {
            "\n"
            code { two }
          }
          tag("x-y", .title(one)) {
            i { two }
            tag("z") { u { one } }
            s { "s" }
          }
          textarea { one }
          "end"
        }
      }, "hosts that the walk writes")
  }

  @Test func aBadNameIsReportedWithItsPathAndLeavesNothingWritten() throws {
    struct Bad: MarkupComponent {
      typealias Props = String

      static func body(props name: String, hooks: Hooks) -> some Markup {
        p { b(.attribute(name, "a value that is too long to be inline")) { "x" } }
      }
    }
    #expect(try renderHTML(Bad.node("good")).hasPrefix("<p><b good="))
    let error = refusal(of: Bad.node("a b"))
    #expect(error.contains("not a usable attribute name") && error.contains("Bad > <p>"))
    #expect(try renderHTML(element("div", guarded(Bad.node("a b")))) == "<div>fallback</div>")
  }

  @Test func aSpecialByteIsFoundAtEveryPlaceOfEveryLength() throws {
    let escapes = [
      "&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;", "'": "&#39;", "\r": "&#13;",
      "\0": "&#xFFFD;", "\t": "\t", "f": "f", "é": "é",
    ]
    for length in 1...36 {
      for place in 0..<length {
        func filled(_ middle: String) -> String {
          String(repeating: "b", count: place) + middle
            + String(repeating: "g", count: length - place - 1)
        }
        for (byte, escape) in escapes {
          let (given, written) = (filled(byte), filled(escape))
          #expect(
            try renderHTML(p(.title(given)) { given }) == #"<p title="\#(written)">\#(written)</p>"#
          )
        }
        guard [1, 3, 5, 9, 17, 33].contains(length) else { continue }
        for byte in [";", "{", "}", "\\", "(", ")", "[", "]", "\"", "'", "/*", ":", "!", "<", "\n"]
        {
          let style: KeyValuePairs = [filled(byte): "a", "b": filled(byte)]
          #expect(
            try renderHTML(p(.style(style)) { "" })
              == renderHTML(Element.node(.init("p", style: style), text(""))))
        }
      }
    }
  }

  @Test func theBufferMayFillAtAnyByte() throws {
    let long = String(repeating: "y", count: 700)
    for before in 0..<600 {
      let filler = String(repeating: "x", count: before)
      var bytes: [UInt8] = []
      try renderHTML(
        Fragment.node {
          filler
          blockquote(.class("c")) {
            figcaption { figcaption { figcaption { figcaption { figcaption { figcaption {} } } } } }
            b(.id(long), .style(["top": "0", "left": long])) { long }
          }
        }, into: &bytes)
      let nest =
        String(repeating: "<figcaption>", count: 6) + String(repeating: "</figcaption>", count: 6)
      let bold = #"<b id="\#(long)" style="top:0;left:\#(long)">\#(long)</b>"#
      #expect(
        String(decoding: bytes, as: UTF8.self)
          == #"\#(filler)<blockquote class="c">\#(nest)\#(bold)</blockquote>"#)
    }
  }

  @Test func propsAreReleasedOnceOnEveryWay() throws {
    final class Token: Equatable {
      static func == (lhs: Token, rhs: Token) -> Bool { lhs === rhs }
    }
    weak var seen: Token?
    do {
      let token = Token()
      seen = token
      for name in ["good", "good", "a b"] {
        let markup = {
          div(.attachment(token)) { b(.attachment(token), .attribute(name, "")) { "x" } }
        }
        _ = try? renderHTML(Shown.node(Unique(markup)))
        _ = try? renderHTML(markup())
      }
    }
    #expect(seen == nil)
  }
}
