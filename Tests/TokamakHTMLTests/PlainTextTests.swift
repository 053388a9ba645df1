import Testing
import TokamakTags
import TokamakTestSupport

struct PlainTextTests {
  private func raw(_ html: String) throws -> String { try renderText(UnsafeRawHTML.node(html)) }

  @Test func aMailReadsAsText() throws {
    let mail = HTMLDocument.node(.init(title: "Unseen")) {
      div(.style(["display": "none"])) { "A preview" }
      table(.role("presentation")) {
        tr {
          td { "\u{A0}" }
          td {
            h1 { "Thanks,  Ann & <Bo>" }
            p {
              "Line one"
              br()
              "line "
              b { "two" }
              "."
            }
            ul {
              li { "Tea" }
              li {
                "Cups"
                ol(.start(9)) {
                  li { "Red" }
                  li {
                    p { "Blue" }
                    p { "and more" }
                  }
                }
              }
            }
            table {
              tr {
                th { "Item" }
                th { "Note" }
                th { "Price" }
              }
              tr {
                td { "Sencha" }
                td()
                td { 8 }
              }
            }
            p { a(.href("https://a.example/?x=1&y=2")) { "Track it" } }
          }
        }
      }
    }
    #expect(
      try renderText(mail) == """
        Thanks, Ann & <Bo>

        Line one
        line two.

        - Tea
        - Cups
          9. Red

          10. Blue

              and more

        Item\tNote\tPrice
        Sencha\t\t8

        Track it (https://a.example/?x=1&y=2)
        """)
  }

  @Test func aLinkGivesItsAddressOnlyWhereThatSaysSomething() throws {
    func link(_ address: String, _ text: String) throws -> String {
      try renderText(a(.href(address)) { text })
    }
    #expect(try link("https://a.example", "https://a.example") == "https://a.example")
    #expect(try link("mailto:a@b.example", "a@b.example") == "a@b.example")
    #expect(try link("mailto:a@b.example", "Write") == "Write (a@b.example)")
    #expect(try link("#top", "Up") == "Up" && link("javascript:a", "Run") == "Run")
    #expect(try link("/a", "") == "/a")
    #expect(try renderText(a(.href("/")) { img(.src("a.png"), .alt("Shop")) }) == "Shop (/)")
  }

  @Test func aLinkThatShowsItsAddressDoesNotRepeatItAfterAMargin() throws {
    let link = AnyNode(a(.href("https://a.example")) { "https://a.example" })
    #expect(try renderText(ul { li { link } }) == "- https://a.example")
    #expect(try renderText(blockquote { link }) == "> https://a.example")
  }

  @Test func anAddressStaysWithTheTextOfItsLink() throws {
    #expect(try raw("<a href=/x><h2>Go</h2></a>next") == "Go (/x)\n\nnext")
    #expect(try raw("<a href=/x>Go </a>next") == "Go (/x) next")
  }

  @Test func rawMarkupMayLeaveOutEndTags() throws {
    #expect(try raw("<table><tr><th>a<td>b<tr><td>c<th>d</table>") == "a\tb\nc\td")
    #expect(try raw("<dl><dt>a<dd>b<dt>c<dd>d</dl>") == "a\n  b\nc\n  d")
    #expect(try raw("<ol><li><p>a<li><p>b</ol>") == "1. a\n\n2. b")
  }

  @Test(arguments: ["title", "textarea", "iframe", "noembed", "noframes"])
  func anElementThatHoldsNoTagsHidesOnlyItsOwnText(name: String) throws {
    #expect(try raw("a<\(name)>b<!--</\(name)>c") == "ac")
  }

  @Test func quotationsAndCodeKeepTheirShape() throws {
    let page = div {
      blockquote {
        p { "a" }
        p {
          "b"
          br()
          "c"
        }
      }
      pre { "\n  x <\n\n  y" }
      hr()
      span(.hidden()) { "no" }
      script { "a < b" }
      "end"
    }
    #expect(try renderText(page) == "> a\n>\n> b\n> c\n\n\n  x <\n\n  y\n\n---\n\nend")
  }

  @Test func standardComponentsAndBoundariesGiveWhatTheyShow() async throws {
    let late = Resource<String>()
    let page = StackView.node(
      .init(axis: .vertical),
      [
        Label.node("One"), Button.node("Two"), Button.node("Three"), guarded(failing()),
        waiting(reader(late)),
      ])
    #expect(try renderText(page) == "One\nTwo\nThree\nfallbackwait")
    let options = Script([{ late.resolve("!") }]).options()
    #expect(try await renderCompleteText(page, options: options) == "One\nTwo\nThree\nfallback!")
  }

  @Test func aNonceChangesNothing() async throws {
    let page = StackView.node(.init(axis: .vertical), [Label.node("One"), Label.node("Two")])
    let options = HTMLOptions(nonce: "n")
    #expect(try renderText(page, options: options) == "One\nTwo")
    #expect(try await renderCompleteText(page, options: options) == "One\nTwo")
  }

  @Test func rawMarkupIsReadAsABrowserWould() throws {
    #expect(
      try raw("<UL><li>a<li>b &mdash; &#x41;&#66; &unknown; 1 < 2</ul><!-- <p> -->c")
        == "- a\n- b — AB &unknown; 1 < 2\n\nc")
    #expect(try raw("<a href=/x title='a>b'>y</a></b><style>p>a{}</style>z") == "y (/x)z")
  }

  @Test func aClosedDialogIsUnseen() throws {
    #expect(try raw("a<dialog>closed</dialog><dialog open>b</dialog>") == "a\nb")
  }

  @Test func anElementWithNoBoxEndsNoLine() throws {
    let contents = "<div style='display:contents'><i>b</i><i>c</i></div>"
    #expect(try raw("a\(contents)d") == "abcd")
    #expect(try raw("<div style='display:flex'>\(contents)</div>") == "b\nc")
  }

  @Test func aReversedListCountsDown() throws {
    #expect(try raw("<ol reversed start=5><li>a<li>b</ol>") == "5. a\n4. b")
    #expect(
      try raw("<ol reversed><li>a<ol reversed><li>x<li>y</ol><li hidden>z<li>b<li>c</ol>")
        == "3. a\n   2. x\n   1. y\n2. b\n1. c")
  }

  @Test(arguments: 0..<UInt64(200)) func anyTextComesOutAsItWentIn(seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    let value = "x" + hostileText(&random) + "x"
    let expected = String(String.UnicodeScalarView(value.unicodeScalars.filter { $0 != "\r" }))
    #expect(try Array(renderText(pre { value }).utf8) == Array(expected.utf8))
    // As markup it may mean anything, and must only come to an end.
    #expect(try raw(value).utf8.first == UInt8(ascii: "x"))
  }

  @Test func deepListsGiveTextOfLinearSize() throws {
    #expect(try raw(String(repeating: "<ul><li>a", count: 5_000)).utf8.count < 40 * 5_000)
  }
}
