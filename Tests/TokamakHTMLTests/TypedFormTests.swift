import Testing
import TokamakHTML
import TokamakTestSupport

struct TypedFormTests {
  private static let theme = Context(default: "plain")

  private struct Row: MarkupComponent {
    typealias Props = Resource<String>

    static func body(props name: Resource<String>, hooks: Hooks) throws -> some Markup {
      let text = try hooks.use(name)
      Element.with(.init("li", attributes: ["class": hooks.context(theme)])) {
        Element.with(.init("b")) { TextNode.with(text) }
        TextNode.node("!")
      }
    }
  }

  private func page(_ names: [Resource<String>]) -> AnyNode {
    let rows = ForEach.node(names, id: \.self, observed: Null()) { Row.node($0) }
    return Self.theme.provider("dark", AnyNode(Element.with(.init("ul")) { rows }))
  }

  @Test func markupAndListsAreWrittenLikeNodes() throws {
    #expect(
      try renderHTML(page([ready("<a>"), ready("b")]))
        == #"<ul><li class="dark"><b>&lt;a&gt;</b>!</li><li class="dark"><b>b</b>!</li></ul>"#)
  }

  @Test func aRowThatSuspendsOrFailsReachesItsBoundary() throws {
    let waiting = Suspense.node(page([ready("a"), Resource()]), fallback: TextNode.node("wait"))
    #expect(try renderHTML(waiting) == "wait")
    let void = AnyNode(
      Element.with(.init("p")) { Element.with(.init("br")) { TextNode.with("x") } })
    #expect(message { try renderHTML(void) }.contains("br"))
  }

  @Test func standardComponentsGiveTheSameHTML() throws {
    let markup = StackView.with(.init(axis: .vertical)) {
      Label.with("a")
      ScrollView.with(.init()) { Button.with("b") }
    }
    let nodes = StackView.node(.init(axis: .vertical)) {
      Label.node("a")
      ScrollView.node(.init(), Button.node("b"))
    }
    #expect(try renderHTML(AnyNode(markup)) == renderHTML(nodes))
  }
}
