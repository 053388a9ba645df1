import Foundation
import Synchronization
import Testing
import TokamakTags
import TokamakTestSupport

private let theme = Context(default: "light")
private struct Deep: MarkupComponent {
  typealias Props = Int
  static func body(props n: Int, hooks: Hooks) -> some Markup {
    div { if n == 0 { b { "end" } } else { Deep.node(n - 1) } }
  }
}
private struct DeepRows: MarkupComponent {
  typealias Props = Int
  static func body(props n: Int, hooks: Hooks) -> some Markup {
    div { ForEach.node(n == 0 ? [] : [n], id: \.self, observed: n) { DeepRows.node($0 - 1) } }
  }
}
private let starts = Mutex(0)
private struct Loads: MarkupComponent {
  typealias Props = Int
  static func body(props n: Int, hooks: Hooks) throws -> some Markup {
    let seen = hooks.state(0)
    let v = try hooks.load(n) { starts.withLock { $0 += 1 }; return n * 2 }
    if seen.value != v { seen.set(v) }
    let w = try hooks.load(seen.value) { [k = seen.value] in starts.withLock { $0 += 1 }; return k + 1 }
    return p { seen.value; " "; w; " "; hooks.context(theme) }
  }
}
private struct Loads1: MarkupComponent {
  typealias Props = Int
  static func body(props n: Int, hooks: Hooks) throws -> some Markup {
    let seen = hooks.state(0)
    let v = try hooks.load(n) { starts.withLock { $0 += 1 }; return n * 2 }
    if seen.value != v { seen.set(v) }
    return p { seen.value }
  }
}
private struct Row: MarkupComponent {
  typealias Props = Int
  static func body(props n: Int, hooks: Hooks) throws -> some Markup {
    if n == 3 { throw CancellationError() }
    return li(.class("a"), .class("b"), .style(["color": "red"]), .style("top:0"), .data("n", n)) { n; hooks.context(theme) }
  }
}
private struct Swallow: MarkupComponent {
  typealias Props = Int
  static func body(props n: Int, hooks: Hooks) -> some Markup {
    let v = try? hooks.load(n) { "got" }
    p { v ?? "none" }
  }
}
private func show(_ n: String, _ f: () async throws -> String) async {
  do { print("XX", n, String(reflecting: String(try await f().prefix(700)))) } catch { print("XX", n, "THROWS", String("\(error)".prefix(200))) }
}
struct XTests {
  @Test func all() async throws {
    let u = "https://a.example"
    await show("li link") { try renderText(ul { li { a(.href(u)) { u } } }) }
    await show("space") { try renderText(p { a(.href(u)) { "Track " }; "now" }) }
    await show("img") { try renderText(div { a(.href(u)) { img(.alt("Shop"), .style("display:block")) }; "x" }) }
    await show("empty link") { try renderText(p { "a"; a(.href(u)) { img(.alt("")) }; "." }) }
    await show("pre link") { try renderText(pre { a(.href(u)) { "x\n" }; "y" }) }
    let stack = StackView.node(.init(axis: .vertical), [Label.node("One"), Label.node("Two\nThree")])
    await show("stack") { try renderText(stack) }
    await show("nonce") { try renderText(stack, options: HTMLOptions(nonce: "n")) }
    await show("cells") { try renderText(table { tr { td { p { "a" } }; td { "b" }; td { div { "c" } } } }) }
    await show("raw") { try renderText(UnsafeRawHTML.node("<table><tr><th>a<td>b<tr><td>c<td>d</table><dl><dt>a<dd>b<dt>c<dd>d</dl><ul><li><p>a<li><p>b</ul>")) }
    await show("xmp") { try renderText(div { tag("xmp") { "a &amp; b" }; tag("noframes") { "n" } }) }
    await show("deep") { "\(try renderHTML(Deep.node(900)).count) \(try renderText(Deep.node(900)))" }
    await show("endless") { try renderHTML(Deep.node(-1)) }
    await show("endless rows") { try renderHTML(DeepRows.node(-1)) }
    await show("endless guarded") { try renderHTML(div { "a"; guarded(DeepRows.node(-1)); "z" }) }
    await show("loads1") { try await renderCompleteHTML(Loads1.node(4), options: .init(deadline: .seconds(3))) + " \(starts.withLock { $0 })" }
    await show("loads") { try await renderCompleteHTML(theme.provider("dark", div { Loads.node(4) }), options: .init(deadline: .seconds(3))) + " \(starts.withLock { $0 })" }
    await show("rows") { try renderHTML(theme.provider("<d>", ul { ForEach.node(1...4, id: \.self, observed: 0) { guarded(Row.node($0)) } })) }
    await show("rows fail") { try renderHTML(div { "a"; guarded(AnyNode(ul { ForEach.node(1...4, id: \.self, observed: 0) { Row.node($0) } })); "z" }) }
    await show("swallow") { try renderHTML(div { waiting(Swallow.node(1)); "z" }) }
    await show("swallow2") { try await renderCompleteHTML(div { waiting(Swallow.node(1)); "z" }) }
    await show("swallow3") { try await streamed(AnyNode(div { waiting(Swallow.node(1)); "z" }), .inOrder) }
    let big = HTMLDocument.node(.init(title: "t")) { p { String(repeating: "a", count: 40_000) }; Button.node("b"); waiting(Swallow.node(1)) }
    await show("big") {
      let (c, s) = (try await renderCompleteHTML(big), try await streamed(big, .inOrder))
      return "\(c.contains("<script")) \(s.contains("<script")) \(c == s)"
    }
    await show("fallback std") {
      let page = HTMLDocument.node(.init(title: "t")) { Suspense.node(Swallow.node(1), fallback: Label.node("w")) }
      return "\(try await renderCompleteHTML(page).contains("<style")) \(try await streamed(page, .outOfOrder).contains("<style")) \(try await streamed(page, .inOrder).contains("<style"))"
    }
    await show("into") {
      var bytes = Array("HEAD".utf8)
      try renderHTML(HTMLDocument.node(.init(title: "a very long title that is replaced")) { Head.node([.title("x")]); p { "é" } }, into: &bytes)
      try renderHTML(Fragment.node { p { "a" }; Head.node([.title("x")]) }, into: &bytes)
      try renderHTML(div { script { "</script>" }; select(.value("b")) { option { "a" }; option { "b" } }; "tail" }, into: &bytes)
      return String(decoding: bytes, as: UTF8.self)
    }
    await show("css") { try renderHTML(p(.style(["a;b": "x\"><b>", "background": "url(javascript:a)", "@m x": "/ *", "": ""])) { "x" }) }
    await show("xml") { try renderXML(div(.style(["a": "b\n"]), .href("javascript:1")) { br(); 3 }) }
  }
}
