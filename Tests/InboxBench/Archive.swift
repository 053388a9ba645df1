import Tokamak

/// A screen of standard components: a list of mails, and controls that change it.
struct Archive: LeafComponent {
  typealias Props = Null

  static func render(props: Null, hooks: Hooks) -> AnyNode {
    let (draft, isMarked): (State<String>, State<Bool>) = (hooks.state(""), hooks.state(false))
    let mark: String =
      (isMarked.value ? "✓" : "") + (Regression.seeded == .eagerDraft ? draft.value : "")
    return StackView.node([
      TextField.node(.init(value: draft.value, valueHandler: Handler(draft.set))),
      Button.node(.init(text: "Mark all") { isMarked.set { !$0 } }),
      ListView<ArchiveCells>.node(.init(cellProps: mark, singleSection: (0..<100).map(Mail.init))),
    ])
  }
}

enum ArchiveCells: CellProvider {
  typealias Props = String
  typealias Model = Mail

  static func cell(props mark: String, item: Mail, path: CellPath) -> AnyNode {
    ArchivedMail.node(mark + item.subject)
  }
}

struct ArchivedMail: PureLeafComponent {
  typealias Props = String

  static func render(props text: String) -> AnyNode {
    StackView.node((0..<(Regression.seeded == .heavyCell ? 5 : 1)).map { _ in Label.node(text) })
  }
}
