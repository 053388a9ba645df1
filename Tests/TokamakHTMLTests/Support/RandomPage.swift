import TokamakTags
import TokamakTestSupport

/// A valid page in which data comes late in every kind of place. Equal seeds give equal pages.
final class RandomPage {
  private var random: SeededGenerator
  private var outcomes: [(resource: Resource<String>, fails: Bool)] = []
  private let theme = Context(default: "none")
  private(set) var node = Null.node()

  init(seed: UInt64) {
    random = SeededGenerator(seed: seed)
    node = HTMLDocument.node(
      .init(title: "own", usesStandardStyles: false),
      (0..<4).map { _ in flow(depth: 4, mayFail: false) })
  }

  /// Settles the resources one by one in a random order.
  var script: Script { script(stoppingAfter: .max) }

  func script(stoppingAfter count: Int) -> Script {
    var order = SeededGenerator(seed: UInt64(outcomes.count))
    return Script(Array(settlements.shuffled(using: &order).prefix(count)))
  }

  func settleAll() { for settle in settlements { settle() } }

  private var settlements: [() -> Void] {
    outcomes.map { resource, fails in
      { if fails { resource.fail(Broken()) } else { resource.resolve("") } }
    }
  }

  /// Wraps content in some of: a wait, a boundary of either kind, a provider.
  private func late(mayFail: Bool, _ content: (_ mayFail: Bool) -> AnyNode, fallback: () -> AnyNode)
    -> AnyNode
  {
    switch random.number(below: 7) {
    case 0, 1:
      outcomes.append((Resource(), mayFail && random.number(below: 3) == 0))
      return after(outcomes.last!.resource, late(mayFail: mayFail, content, fallback: fallback))
    case 2, 3:
      return Suspense.node(
        late(mayFail: mayFail, content, fallback: fallback), fallback: fallback())
    case 4:
      let shown = late(mayFail: mayFail, { _ in fallback() }, fallback: fallback)
      return ErrorBoundary.node(late(mayFail: true, content, fallback: fallback)) { _, _ in shown }
    default:
      return content(mayFail)
    }
  }

  private func words(mayFail: Bool) -> AnyNode {
    let pieces = ["", "\n", "a", "</scr", "ipt>", "<é>"]
    return Fragment.node(
      (0..<2).map { _ in
        late(mayFail: mayFail) { _ in
          text(random.pick(pieces))
        } fallback: {
          text("\nw")
        }
      })
  }

  private func flow(depth: Int, mayFail: Bool) -> AnyNode {
    late(mayFail: mayFail) { mayFail in
      let number = random.number(below: 1_000)
      func child(_ mayFail: Bool = mayFail) -> AnyNode { flow(depth: depth - 1, mayFail: mayFail) }
      func list(_ item: (Bool) -> AnyNode, fallback: AnyNode) -> [AnyNode] {
        (0..<3).map { _ in late(mayFail: mayFail, item) { fallback } }
      }
      switch random.number(below: depth > 0 ? 13 : 5) {
      case 0: return number % 2 == 0 ? text("t\(number)") : Typed.node(number)
      case 1: return component { [theme] in text("\($0.context(theme)) \($0.id())") }
      case 2:
        return Head.node([
          .title("t\(number)"), .meta(name: "m\(number % 3)", content: "\(number)"),
        ])
      case 3: return Label.node(.init(Style(cornerRadius: Float(1 + number % 5)), text: "l"))
      case 4:
        let name = random.pick(["pre", "textarea", "script"])
        return Element.node(
          .init(name, attributes: ["type": "text/plain"]), words(mayFail: mayFail))
      case 5: return element("div", child(), child())
      case 6:
        let (first, second) = (child(), child())
        return AnyNode(
          section {
            div(.class("c")) {
              first
              "x"
            }
            View.with {
              b { "y" }
              second
            }
          })
      case 7: return theme.provider("v\(number)", child())
      case 8:
        let rows = list(
          { fails in element("tr", element("td", child(fails))) },
          fallback: AnyNode(tr { td { "w" } }))
        return number % 2 == 0 ? AnyNode(table { rows }) : AnyNode(table { tbody { rows } })
      case 9:
        let tabs = list(
          { TabItem.node(.init(title: "\(number)"), child($0)) }, fallback: Null.node())
        return TabPresenter.node(.init(), tabs)
      case 10:
        let options = list(
          { _ in AnyNode(option { "o\(random.number(below: 3))" }) },
          fallback: AnyNode(option { "w" }))
        return AnyNode(select(.value("o1")) { options })
      case 11:
        let shapes = list(
          { _ in AnyNode(linearGradient { tag("link") }) }, fallback: AnyNode(rect()))
        let inside = child()
        return AnyNode(
          svg {
            shapes
            foreignObject { inside }
          })
      default:
        let rows = [child(), child()]
        return ForEach.node([0, 1], id: \.self, observed: Null()) { rows[$0] }
      }
    } fallback: {
      Label.node(.init(Style(cornerRadius: 9), text: "wait"))
    }
  }
}

/// Has every kind of part that typed markup can, and ends in markup with none but tags and text.
private struct Typed: MarkupComponent {
  typealias Props = Int

  static func body(props number: Int, hooks: Hooks) -> some Markup {
    let id = hooks.id()
    if number < 100 {
      span(.id(id), .style(["order": "\(number)"])) {
        b { number }
        "<\(number)>"
      }
    } else {
      span(.class("typed")) {
        if number % 3 == 0 { i { id } }
        for digit in String(number) { u { digit } }
        ForEach.node([1, 2], id: \.self, observed: number) { Typed.node(number / 20 + $0) }
        Typed.node(number / 10)
      }
    }
  }
}
