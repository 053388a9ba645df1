import Foundation
import Synchronization
import Testing
import TokamakTags
import TokamakTestSupport

func html(_ markup: some Markup) throws -> String { try renderHTML(AnyNode(markup)) }

func warnings(_ markup: some Markup) throws -> [String] {
  let all = Mutex<[String]>([])
  _ = try renderHTML(
    AnyNode(markup), options: HTMLOptions { warning in all.withLock { $0.append("\(warning)") } })
  return all.withLock { $0 }
}

struct TagTests {
  @Test func attributesAreWrittenInTheOrderGiven() throws {
    let row = div(.id("first"), .class("row")) {
      span { String(1) }
      a(.href("/a?b&c")) { "<label>" }
      div(.class("c3")) {}
      input(.required(), .disabled(false), .name(nil), .value(2), .step(0.5), .data("x", "y"))
      br()
      ForEach.node([1, 2], id: \.self, observed: Null()) { number in i { "\(number)" } }
    }
    #expect(
      try html(row) == """
        <div id="first" class="row"><span>1</span><a href="/a?b&amp;c">&lt;label&gt;</a><div class="c3"></div>\
        <input required="" value="2" step="0.5" data-x="y"><br><i>1</i><i>2</i></div>
        """)
  }

  @Test func classesAndStylesAddUpAndOtherwiseTheLastCounts() throws {
    let more = HTMLAttribute.all([.class("b"), .id("2"), .style(["top": "0;left:0"])])
    #expect(
      try html(p(.class("a"), .id("1"), .style("color:red"), more))
        == #"<p class="a b" id="2" style="color:red;top:0\3b left:0"></p>"#)
  }

  @Test(arguments: scriptURLs) func aScriptURLIsNeutralised(url: String) throws {
    let links = div {
      a(.href(url))
      a(.id("a"), .href(url))
      a(.attribute("HREF", url))
      object(.data(url))
      object(.attribute("data", url))
      form(.action(url))
    }
    #expect(try html(links).ranges(of: "about:blank#blocked").count == 6)
    #expect(AnyNode(a(.href(url))).htmlElement?["href"] == "about:blank#blocked")
    #expect(try !html(tag("x-chart", .attribute("data", url))).contains("blocked"))
  }

  @Test func aBadNameIsRefusedAndOneWithOtherLettersIsNot() throws {
    #expect(
      message { try html(div { p(.data("a b", "")) }) }.contains("not a usable attribute name"))
    #expect(message { try html(div { tag("é") }) }.contains("not a usable tag name"))
    #expect(
      try html(tag("x-größe", .attribute("été", "1"), .data("名", "2")))
        == #"<x-größe été="1" data-名="2"></x-größe>"#)
  }

  @Test func aLongTextIsStillStreamedInChunks() async throws {
    let long = String(repeating: "é", count: 100_000)
    var (sizes, rendered): ([Int], Int?) = ([], nil)
    let last = component { _ in
      rendered = sizes.count
      return Null.node()
    }
    try await streamHTML(
      AnyNode(
        div {
          p {
            long
            last
          }
        })
    ) { sizes.append($0.count) }
    #expect(sizes.reduce(0, +) == 200_018 && rendered == 12)
  }

  @Test func aRendererCanReadTagsAndElements() throws {
    let nodes = [
      AnyNode(a(.id("x"), .href("/")) { "text" }), AnyNode(tag("a", .id("x"), .href("/"))),
      Element.node(.init("a", attributes: ["id": "x", "href": "/", "title": nil])),
    ]
    #expect(
      nodes.map { $0.htmlElement?.attributes.map(\.name) } == [
        ["id", "href"], ["id", "href"], ["href", "id"],
      ])
    #expect(nodes.allSatisfy { $0.htmlElement?.name == "a" && $0.htmlElement?["id"] == "x" })
    #expect(text("a").htmlElement == nil)
  }

  @Test func tagsMountOnARoot() throws {
    final class Recorder: Renderer {
      var calls: [String] = []

      func note(_ node: AnyNode) {
        let element = node.htmlElement.map { "\($0.name).\($0["class"] ?? "")" }
        calls.append(element ?? node.withProps(of: TextNode.self) { text, _ in text } ?? "?")
      }

      func create(_ host: HostID, node: borrowing AnyNode) { note(node) }
      func update(_ host: HostID, from old: borrowing AnyNode, to new: borrowing AnyNode) {
        note(new)
      }
      func insert(_ host: HostID, into parent: HostID, before sibling: HostID?) {}
      func move(_ host: HostID, in parent: HostID, before sibling: HostID?) {}
      func remove(_ host: HostID, from parent: HostID) {}
      func destroy(_ host: HostID) {}
    }
    let recorder = Recorder()
    let root = Root(renderer: recorder, scheduler: ManualScheduler())
    for name in ["a", "b"] {
      root.render(
        AnyNode(
          div {
            p(.class(name), .id("p")) { "same" }
            b { name }
          }))
      try root.flush()
    }
    #expect(recorder.calls == ["div.", "p.a", "same", "b.", "a", "p.b", "b"])
  }

  @Test func theFunctionsOfTheCLibraryKeepTheirNames() throws {
    #expect(div(7, 2).rem == 1 && time(nil) > 0)
    #expect(
      try html(
        div {
          time { "1" }
          link(.rel("a"))
          select {}
        }) == #"<div><time>1</time><link rel="a"><select></select></div>"#)
  }

  @Test func aControlTakesAnID() throws {
    let controls = Fragment.node {
      TextField.with(.init(value: "").identified(by: "a"))
      TextView.with(.init(value: "").identified(by: "b"))
      SegmentedControl.with(.init(value: 0).named("n").identified(by: "c"), ["1", "2"])
      i(.aria("busy", true), .data("size", Int64.max))
    }
    let page = try renderHTML(controls)
    #expect(page.matches(of: #/ id="(.)"/#).map(\.1) == ["a", "b", "c"])
    #expect(page.hasSuffix(#"<i aria-busy="true" data-size="9223372036854775807"></i>"#))
  }

  @Test func aPathNamesATagAsItIsWritten() throws {
    #expect(try warnings(p { div() }).first?.contains("In: <div>") == true)
  }
}
