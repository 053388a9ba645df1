import Testing
import TokamakTestRenderer

private struct Chore: Equatable, Identifiable {
  let id: Int
  var title: String
}

private struct ChoreRow: MarkupComponent {
  typealias Props = Chore

  static func body(props: Chore, hooks: Hooks) -> some Markup {
    let isOpen = hooks.state(false)
    hooks.effect(props.id) {}
    StackView.with {
      Button.with(.init(onPress: Handler { isOpen.set { !$0 } }, text: props.title))
      View.with()
      if isOpen.value { ScrollView.with(.init()) { Label.with("About \(props.title)") } }
      SegmentedControl.with(.init(value: 0), ["a", "b"])
    }
  }
}

private struct Section: CompositeMarkupComponent {
  typealias Props = String
  typealias Children = [AnyNode]

  static func body(props title: String, children: [AnyNode], hooks: Hooks) -> some Markup {
    View.with {
      Label.with(.init(text: title))
      children
    }
  }
}

struct MarkupTests {
  @Test func markupAndListsWorkInTheTestRenderer() throws {
    let chores = [Chore(id: 1, title: "Sweep"), Chore(id: 2, title: "Dust")]
    let test = TestRenderer(
      Section.node("Today") {
        Label.with("First")
        ForEach.node(chores, id: \.id, observed: Null()) { ChoreRow.node($0) }
      }, scheduler: ManualScheduler())
    try test.find(text: "Dust").press()
    try test.flush()
    #expect(try test.find(text: "About Dust").props(Label.Props.self)?.text == "About Dust")
    #expect(!test.snapshot.contains("About Sweep") && test.snapshot.contains("First"))
  }

  @Test func everySpellingOfForEachShowsItsRows() throws {
    let (chores, selected) = ([Chore(id: 1, title: "Sweep")], 1)
    // swift-format-ignore: OnlyOneTrailingClosureArgument
    let lists = [
      ForEach.node(chores, id: { $0.id }, observed: { $0.id == selected }) { item in
        ChoreRow.node(item)
      },
      ForEach.node(chores, id: \.id, observed: "EUR") { ChoreRow.node($0) },
      ForEach.node(chores, observed: \.title) { Label.with(.init(text: $0.title)) },
      ForEach.node(chores, observed: Null()) { chore in
        let title = chore.title
        return Label.node(.init(text: title))
      },
    ]
    for list in lists {
      #expect(
        TestRenderer(View.node(.init(), list), scheduler: ManualScheduler()).snapshot.contains(
          "Sweep"))
    }
  }
}
