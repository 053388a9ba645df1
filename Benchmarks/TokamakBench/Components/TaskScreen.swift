import TokamakCore

// A list of tasks, written as an app would be: a reducer, a theme in a context, an effect for each
// card, and builder blocks with conditions.

struct Chore: Equatable {
  let id: Int
  let label: String
  var isDone: Bool = false
}

struct Board {
  enum Action {
    case toggle(id: Int)
    case filter, switchTheme
  }

  static let theme: Context<String> = Context(default: "")

  var chores: [Chore]
  var showsOnlyOpen: Bool = false
  var isDark: Bool = false

  var shown: [Chore] { showsOnlyOpen ? chores.filter { !$0.isDone } : chores }
  var openCount: Int { chores.count { !$0.isDone } }

  mutating func perform(_ action: Action) {
    switch action {
    case .toggle(let id):
      if let index = chores.firstIndex(where: { $0.id == id }) { chores[index].isDone.toggle() }
    case .filter: showsOnlyOpen.toggle()
    case .switchTheme: isDark.toggle()
    }
  }
}

struct TaskScreen: LeafComponent {
  struct Props: Equatable {
    let chores: [Chore]
    let form: Form
  }

  static func render(props: Props, hooks: Hooks) -> AnyNode {
    let state: ReducerState<Board, Board.Action> = hooks.reducer(Board(chores: props.chores)) {
      $0.perform($1)
    }
    Setters.board = state
    let toggle: Handler<Int> = hooks.handler(Null()) { state.send(.toggle(id: $0)) }
    let board: Board = state.value
    return Board.theme.provider(
      board.isDark ? "dark" : "light",
      Box.node(.init(className: "app")) {
        Header.node(board.openCount)
        if board.showsOnlyOpen { Text.node(.init(text: "filtered")) }
        Box.node(.init(className: "list")) { cards(board.shown, toggle: toggle, form: props.form) }
      })
  }

  private static func cards(_ chores: [Chore], toggle: Handler<Int>, form: Form) -> AnyNode {
    switch form {
    case .map:
      Fragment.node(chores.map { Card.node(.init(chore: $0, toggle: toggle)).key($0.id) })
    case .forEach:
      ForEach.node(chores, id: \.id, observed: Null()) {
        Card.node(.init(chore: $0, toggle: toggle))
      }
    default:
      ForEach.node(chores, id: \.id, observed: Null()) {
        MarkupCard.node(.init(chore: $0, toggle: toggle))
      }
    }
  }
}

private struct Header: LeafComponent {
  typealias Props = Int

  static func render(props open: Int, hooks: Hooks) -> AnyNode {
    Box.node(.init(className: hooks.context(Board.theme))) {
      Text.node(.init(text: "\(open) open"))
    }
  }
}

private struct Card: LeafComponent {
  struct Props: Equatable {
    let chore: Chore
    let toggle: Handler<Int>
  }

  static func render(props: Props, hooks: Hooks) -> AnyNode {
    let chore: Chore = props.chore
    hooks.effect(chore.isDone) { Setters.effectRuns += 1 }
    return Box.node(.init(className: hooks.context(Board.theme))) {
      Link.node(.init(text: chore.label, onPress: Handler { props.toggle.value(chore.id) }))
      if chore.isDone { Text.node(.init(text: "done")) }
      Box.node(.init(className: "meta")) { Text.node(.init(text: String(chore.id))) }
    }
  }
}

private struct MarkupCard: MarkupComponent {
  typealias Props = Card.Props

  static func body(props: Props, hooks: Hooks) -> some Markup {
    let chore: Chore = props.chore
    hooks.effect(chore.isDone) { Setters.effectRuns += 1 }
    Box.with(.init(className: hooks.context(Board.theme))) {
      Link.with(.init(text: chore.label, onPress: Handler { props.toggle.value(chore.id) }))
      if chore.isDone { Text.with(.init(text: "done")) }
      Box.with(.init(className: "meta")) { Text.with(.init(text: String(chore.id))) }
    }
  }
}
