import Testing
import TokamakCore
import TokamakTestSupport

private let theme = Context(default: "")

private struct Card: MarkupComponent {
  struct Props: Equatable {
    let title: String
    var onTap: Handler<()>?
  }

  static let line = #line

  static func body(props: Props, hooks: Hooks) -> some Markup {
    let tags = hooks.state(["b": 2, "a": 1])
    let _ = (hooks.context(theme), hooks.ref(0.5), hooks.effect {})
    Box.with("card") {
      Box.with("inner") { Leaf.node("hole").key(tags.value.count) }
      Leaf.with("typed")
    }
  }
}

struct TreeDescriptionTests {
  @Test func itHasKeysPropsAndHooksInEveryFormOfTree() throws {
    let list = ForEach.node(["x\n\u{1B}[0m"], id: \.self, observed: Null()) {
      Card.node(.init(title: $0, onTap: Handler {}))
    }
    let fixture = try Fixture(
      theme.provider(
        "dark",
        Fragment.node([
          list, Box.node("a", [Null.node(), Picker.node("", ["b"]), Leaf.node("c")]),
          Box.node("d", [Leaf.node("packed")]),
        ])))
    let (first, second) = ("(\(#fileID):\(Card.line + 3))", "(\(#fileID):\(Card.line + 4))")
    #expect(
      fixture.root.treeDescription == #"""
        Context<String> "dark"
          ForEach
            ForEach<String> key="x\n\u{1B}[0m"
              Card (title: "x\n\u{1B}[0m", onTap: Unique)
                - state [(key: "a", value: 1), (key: "b", value: 2)] \#(first)
                - context "dark" \#(second)
                - ref 0.5 \#(second)
                - effect \#(second)
                Box "card"
                  Box "inner"
                    Leaf "hole" key=2
                  Leaf "typed"
          Box "a"
            Picker "" ["b"]
            Leaf "c"
          Box "d"
            Leaf "packed"
        """#)
  }

  @Test func largeValuesAndDeepTreesGiveShortLines() throws {
    struct Dangling: Equatable {
      unowned let object: AnyObject?
      static func == (lhs: Self, rhs: Self) -> Bool { true }
    }
    func nest(_ depth: Int) -> AnyNode {
      component { _ in
        depth > 0
          ? nest(depth - 1)
          : Fragment.node([
            Holder.node(Array(0..<100_000)), Leaf.node(String(repeating: "é", count: 100_000)),
            Holder.node(Dangling(object: TestStore())),
          ])
      }
    }
    let lines = try Fixture(nest(2_000)).root.treeDescription.split(separator: "\n")
    #expect(lines.count == 2_004 && lines.allSatisfy { $0.count < 400 })
  }

  @Test func aCleanupInTheMiddleOfACommitIsRefused() throws {
    let (fixture, log) = (Fixture(), EventLog())
    try fixture.render(
      hooksOnly { [unowned fixture] hooks in
        hooks.finalizedLayoutEffect {
          log.add(fixture.root.treeDescription)
          return { log.add(fixture.root.treeDescription) }
        }
      })
    try fixture.unmount()
    #expect(log.drain().map { $0.prefix(10) } == ["Inline Uni", "The tree c"])
  }
}
