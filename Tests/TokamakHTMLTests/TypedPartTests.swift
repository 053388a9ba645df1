import Testing
import TokamakHTML
import TokamakTestSupport

private struct Field: MarkupComponent {
  typealias Props = Unique<EventLog>

  static func body(props log: Props, hooks: Hooks) -> some Markup {
    log.value.add(hooks.id())
    Element.with(.init("i")) { TextNode.with("x") }
  }
}

private struct Page: MarkupComponent {
  struct Props: Equatable {
    let step: Int
    let log: Unique<EventLog>
  }

  static func body(props: Props, hooks: Hooks) -> some Markup { markup(props.step, props.log) }

  @MarkupBuilder static func markup(_ step: Int, _ log: Unique<EventLog>) -> some Markup {
    if step == 0 {
      Field.node(log)
    } else {
      Element.with(.init("div")) {
        Field.node(log)
        Element.with(.init("b")) {
          switch step {
          case 1: Field.node(log)
          case 2: Element.with(.init("u")) { Field.node(log) }
          default:
            TextNode.with("<")
            Field.node(log).key("a")
          }
        }
        ForEach.node([7, 8], id: \.self, observed: log) { _ in Field.node(log) }
      }
    }
  }
}

/// Components and conditions that are parts of markup.
struct TypedPartTests {
  private let log = EventLog()

  private func forms(_ step: Int) -> [AnyNode] {
    let log = Unique(log)
    return [
      Page.node(.init(step: step, log: log)), AnyNode(Page.markup(step, log)),
      ForEach.node([step], id: \.self, observed: Null()) { Page.markup($0, log) },
      ForEach.node([step], id: \.self, observed: Null()) { Page.node(.init(step: $0, log: log)) },
    ]
  }

  @Test(arguments: 0..<4) func theyAreWrittenLikeNodes(step: Int) throws {
    let field = "<i>x</i>"
    let arm = ["", field, "<u>\(field)</u>", "&lt;\(field)"][step]
    for node in forms(step) {
      #expect(
        try renderHTML(node)
          == (step == 0 ? field : "<div>\(field)<b>\(arm)</b>\(field)\(field)</div>"))
    }
  }

  @Test(arguments: 0..<4) func idsAreThoseOfARoot(step: Int) throws {
    for index in 0..<4 {
      _ = try renderHTML(forms(step)[index])
      let ids = log.drain()
      let fixture = try Fixture(forms(step)[index])
      #expect(log.drain() == ids && Set(ids).count == ids.count)
      // A component that has given another host no longer has that in its own fiber.
      try fixture.render(forms((step + 1) % 4)[index])
      _ = log.drain()
      try fixture.render(forms(step)[index])
      #expect(Set(log.drain()).isSubset(of: ids))
    }
  }
}
