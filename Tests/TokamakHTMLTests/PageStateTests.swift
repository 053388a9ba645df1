import Testing
import TokamakTags
import TokamakTestSupport

/// In a page, a plain state has no cell unless its own render sets it.
struct PageStateTests {
  private struct Counter: MarkupComponent {
    struct Props: Equatable {
      let goal: Int
      var setsText = false
    }

    static func body(props: Props, hooks: Hooks) -> some Markup {
      let (before, count, name) = (hooks.state(7), hooks.state(0), hooks.state("a"))
      let id = hooks.id()
      if count.value < props.goal { count.set { $0 + 1 } }
      if props.setsText, name.value == "a" { name.set("b") }
      return p(.id(id)) { "\(before.value) \(count.value) \(name.value)" }
    }
  }

  @Test(arguments: [0, 1, 3], [false, true])
  func aStateThatItsRenderSetsIsWrittenOnceWithItsLastValue(goal: Int, setsText: Bool) throws {
    let counter: AnyNode = Counter.node(.init(goal: goal, setsText: setsText))
    let text = "7 \(goal) \(setsText ? "b" : "a")"
    #expect(
      try renderText(Fragment.node([counter, counter, counter]))
        == [text, text, text].joined(separator: "\n\n"))
  }

  @Test(arguments: [0, 2]) func idsCountStatesThatHaveNoCell(goal: Int) throws {
    let log = EventLog()
    let node = component { hooks in
      let count = hooks.state(0)
      let first = hooks.id()
      _ = hooks.state(true)
      let ids = [first, hooks.id()]
      if count.value < goal { count.set(goal) } else { log.add("\(ids)") }
      return Null.node()
    }
    _ = try renderHTML(node)
    let inPage = log.drain()
    _ = try Fixture(node)
    #expect(inPage.count == 1 && inPage == log.drain())
  }

  @Test func aStateThatNeverSettlesIsAnError() {
    #expect(refusal(of: Counter.node(.init(goal: .max))).contains("Counter"))
  }

  @Test func aChildThatSetsItsParentChangesNothing() throws {
    let node = component { hooks in
      let count = hooks.state(0)
      let child = component { inner in
        let own = inner.state(5)
        count.set(1)
        return text("\(own.value)")
      }
      return element("p", text("\(count.value)"), child)
    }
    #expect(try renderHTML(node) == "<p>05</p>")
  }

  @Test func aStateKeepsItsObjectForTheChildren() throws {
    final class Model {}
    let node = component { hooks in
      let model = hooks.state(lazy: { Model() }).value
      return component { [weak model] _ in text(model == nil ? "gone" : "alive") }
    }
    #expect(try renderHTML(node) == "alive")
  }
}
