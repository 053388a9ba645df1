import Foundation
import Gallery
import Testing
import TokamakTags
import TokamakTestSupport

struct ParserRuleTests {
  @Test func aSelectsValueChoosesAnOption() throws {
    let menu = select(.value("b & c"), .name("n")) {
      option(.value("a"), .selected()) { "b & c" }
      optgroup {
        option(.value("b & c")) { "x" }
        option {
          " b  & "
          "c\n"
        }
      }
    }
    #expect(
      try html(menu) == """
        <select name="n"><option value="a">b &amp; c</option><optgroup><option value="b &amp; c" selected="">x</option>\
        <option selected=""> b  &amp; c\n</option></optgroup></select>
        """)
    #expect(
      try html(select { option(.selected()) }) == #"<select><option selected=""></option></select>"#
    )
  }

  @Test func aTextAreasValueIsItsContent() throws {
    let node = Element.node(.init("textarea", attributes: ["value": "\n<a>", "wrap": "off"]))
    #expect(try renderHTML(node) == "<textarea wrap=\"off\">\n\n&lt;a&gt;</textarea>")
  }

  @Test func foreignContentHasItsOwnRules() throws {
    #expect(try html(svg { tag("link") { g() } }) == "<svg><link><g></g></link></svg>")
    #expect(
      try html(
        svg {
          foreignObject {
            link()
            pre { "\na" }
            textarea { "\nb" }
          }
        })
        == "<svg><foreignObject><link><pre>\n\na</pre><textarea>\n\nb</textarea></foreignObject></svg>"
    )
  }

  @Test(arguments: ["xmp", "iframe", "noembed", "noframes"])
  func textWithNoEscapesReadsBackOrIsRefused(name: String) throws {
    #expect(try renderHTML(element(name, text("a & 'b' >"))) == "<\(name)>a & 'b' ></\(name)>")
    #expect(
      refusal(of: element(name, text("</\(name)>"))).contains(
        "<\(name)> takes text with no escapes"))
  }

  @Test(arguments: [
    "button span button", "a b a", "p span div", "p p", "table div", "table tbody p", "table td",
    "div tr", "form div form",
    "h1 h2", "li div li", "dd dt", "svg g div", "div body",
  ])
  func aTreeThatAParserWouldRebuildGivesAWarning(path: String) throws {
    let names = path.split(separator: " ").map(String.init)
    let node = component { _ in names.reversed().reduce(Null.node()) { element($1, $0) } }
    let found = try warnings(Fragment.node([node, node]))
    #expect(
      found.count == 1 && found[0].hasPrefix("<\(names.last!)> cannot stand")
        && found[0].contains("In: Inline > Element"))
  }

  @Test(arguments: [
    "tr td", "table tr td table tr", "p button div", "a table tr td a", "li ul li",
    "p svg foreignObject div", "svg a a",
    "table template tr", "form template form", "h1 span h2",
  ])
  func oneThatItKeepsGivesNone(path: String) throws {
    #expect(
      try warnings(
        path.split(separator: " ").reversed().reduce(Null.node()) { element(String($1), $0) }) == []
    )
  }

  @Test func typedTagsWarnTooWhereverTheyStand() throws {
    let block = span { b { div { "a" } } }
    #expect(
      try warnings(block) == [] && warnings(p { AnyNode(block) }).count == 1
        && warnings(block) == [])
    #expect(
      try warnings(div { table { "a" } }).first?.hasPrefix("Text cannot stand directly in <table>")
        == true)
  }

  @Test func standardComponentsGiveNone() throws {
    let gallery = Gallery.node()
    #expect(
      try warnings(
        div {
          gallery
          p { gallery }
          Button.node(.init(), gallery)
        }) == [])
  }

  @Test func aLabelOfOneLineHasOne() throws {
    #expect(
      try renderHTML(Label.node(.init(numberOfLines: 1, text: "a\nb\r\nc"))).contains(">a b c<"))
    #expect(try renderHTML(Label.node(.init(numberOfLines: 2, text: "a\nb"))).contains(">a\nb<"))
  }

  @Test(arguments: [
    (-14_831_769_600.0, "1500-01-01T00:00"), (-62_135_596_800, "0001-01-01T00:00"),
    (-62_135_596_801, ""),
    (951_782_459, "2000-02-29T00:00"), (64_092_211_200, "4001-01-01T00:00"), (.nan, ""),
  ])
  func aDateIsGregorian(seconds: Double, value: String) throws {
    #expect(
      try renderHTML(DatePicker.node(.init(value: Date(timeIntervalSince1970: seconds)))).contains(
        "value=\"\(value)\""))
  }

  @Test(arguments: [0, -1, .nan, Double.infinity]) func aStepThatIsNoStepIsAny(step: Double) throws
  {
    #expect(try renderHTML(Stepper.node(.init(stepValue: step, value: 1))).contains(#"step="any""#))
  }

  @Test func accessibilityUsesOnlyWhatARoleAllows() throws {
    let style = Style(accessibility: Accessibility(hint: "h", isModal: true, value: "v"))
    let plain = [
      Label.node(.init(style, text: "")), Button.node(.init(style)),
      Switch.node(.init(style, value: true)),
      TextField.node(.init(style, value: "")), TextView.node(.init(style)),
    ]
    for html in try plain.map({ try renderHTML($0) }) {
      #expect(html.contains(#"aria-description="v, h""#) && !html.contains("valuetext"))
      #expect(html.contains("aria-modal") == html.contains(#"role="dialog""#))
    }
    for node in [
      Slider.node(.init(style, value: 0)), Stepper.node(.init(style, value: 0)),
      Throbber.node(.init(style)),
    ] {
      #expect(try renderHTML(node).contains(#"aria-valuetext="v""#))
    }
    #expect(
      try !renderHTML(ImageView.node(.init(style, image: Image(name: "a")))).contains("aria-"))
    let hidden = Style(accessibility: Accessibility(elementsHidden: true))
    #expect(try renderHTML(Button.node(.init(hidden))).contains(#"tabindex="-1""#))
  }
}
