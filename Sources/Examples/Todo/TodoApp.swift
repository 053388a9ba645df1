import Tokamak

/// A to-do list: add, edit, filter, reorder and undo.
public struct TodoApp: PureLeafComponent {
  public typealias Props = TodoStorage

  public static func render(props storage: TodoStorage) -> AnyNode {
    ErrorBoundary.node(Suspense.node(TodoScreen.node(storage), fallback: Label.node("Loading…"))) {
      error, retry in
      StackView.node(.init(Style().padding(16), alignment: .leading, axis: .vertical, spacing: 12))
      {
        Label.node(.init(numberOfLines: 0, text: "\(error)"))
        Button.node(.init(onPress: retry, text: "Try again"))
      }
    }
  }
}

private struct TodoScreen: LeafComponent {
  typealias Props = TodoStorage

  static func render(props storage: TodoStorage, hooks: Hooks) throws -> AnyNode {
    let stored: [Todo] = try hooks.load(storage, storage.load)
    let list: ReducerState<TodoList, TodoList.Change> = hooks.reducer(TodoList(stored)) {
      $0.apply($1)
    }
    let send: Handler<TodoList.Change> = hooks.handler(Null(), list.send)
    let filter: State<Filter> = hooks.state(Filter())
    let todos: [Todo] = list.value.todos
    let shown: [Entry] = hooks.memo(todos, filter.value) {
      Entry.all(todos.filter(filter.value.admits))
    }

    let problem: State<String?> = hooks.state(nil)
    let lastSaved: Ref<[Todo]> = hooks.ref(stored)
    hooks.effect(todos, storage) {
      guard todos != lastSaved.value else { return }
      do {
        try storage.save(todos)
        lastSaved.value = todos
        problem.set(nil)
      } catch {
        problem.set("Not saved: \(error.localizedDescription)")
      }
    }

    return StackView.node(.init(Style().padding(16), axis: .vertical, spacing: 12)) {
      Label.node(.init(Style().font(Font(size: 24, weight: .bold)), text: "To do"))
      NewTodo.node(send)
      FilterBar.node(filter)
      if shown.isEmpty {
        Label.node(
          .init(
            alignment: .center, text: todos.isEmpty ? "Nothing to do." : "Nothing matches.",
            textColor: .faint))
      }
      ListView<TodoCells>.node(
        .init(Style(borderColor: 0xD0D4DA, borderWidth: 1), cellProps: send, singleSection: shown))
      if let text = problem.value {
        Label.node(.init(numberOfLines: 0, text: text, textColor: 0xC92A2A))
      }
      Footer.node(
        .init(
          done: todos.count(where: \.isDone), total: todos.count, canUndo: list.value.canUndo,
          send: send))
    }
  }
}

private struct NewTodo: LeafComponent {
  typealias Props = Handler<TodoList.Change>

  static func render(props send: Props, hooks: Hooks) -> AnyNode {
    let (text, focus): (State<String>, Focus) = (hooks.state(""), hooks.focus(initially: true))
    let add: Handler<()> = Handler {
      guard let title = text.value.asTitle else { return }
      send.value(.add(title))
      text.set("")
    }
    return StackView.node(.init(spacing: 8)) {
      TextField.node(
        .init(
          Style(named: "New to-do").focus(focus), handlers: [.editingDidEndOnExit: add],
          placeholder: "What is there to do?", value: text.value, valueHandler: Handler(text.set)))
      Button.node(.init(isEnabled: text.value.asTitle != nil, onPress: add, text: "Add"))
      Shortcut.node(.init("n", .control, action: focus.request))
      // Being the latest, it goes ahead of the one that would undo a change to the list.
      if focus.isFocused, !text.value.isEmpty {
        Shortcut.node(.init("z", .control) { text.set("") })
      }
    }
  }
}

private struct Filter: Equatable {
  static let scopes: [String] = ["All", "Open", "Done"]

  var scope: Int = 0
  var query: String = ""

  func admits(_ todo: Todo) -> Bool {
    (scope == 0 || todo.isDone == (scope == 2))
      && (query.isEmpty || todo.title.localizedCaseInsensitiveContains(query))
  }
}

private struct FilterBar: LeafComponent {
  typealias Props = State<Filter>

  static func render(props filter: State<Filter>, hooks: Hooks) -> AnyNode {
    let focus: Focus = hooks.focus()
    return StackView.node(.init(spacing: 8)) {
      SegmentedControl.node(
        .init(
          value: filter.value.scope,
          valueHandler: Handler { scope in filter.set { $0.scope = scope } }), Filter.scopes)
      TextField.node(
        .init(
          Style(named: "Search").focus(focus), placeholder: "Search", value: filter.value.query,
          valueHandler: Handler { query in filter.set { $0.query = query } }))
      Shortcut.node(.init("f", .control, action: focus.request))
      if focus.isFocused, !filter.value.query.isEmpty {
        Shortcut.node(.init("z", .control) { filter.set { $0.query = "" } })
      }
    }
  }
}

private struct Footer: LeafComponent {
  struct Props: Equatable {
    let done: Int
    let total: Int
    let canUndo: Bool
    let send: Handler<TodoList.Change>
  }

  static func render(props: Props, hooks: Hooks) -> AnyNode {
    let isAsking: State<Bool> = hooks.state(false)
    let undo: Handler<()> = Handler { props.send.value(.undo) }
    return StackView.node(.init(alignment: .center, spacing: 12)) {
      Label.node("\(props.done) of \(props.total) done")
      ProgressBar.node(.init(value: Double(props.done) / Double(max(props.total, 1))))
      Button.node(.init(isEnabled: props.canUndo, onPress: undo, text: "Undo"))
      Button.node(.init(isEnabled: props.done > 0, text: "Clear done") { isAsking.set(true) })
      Shortcut.node(.init("z", .control, action: undo))
      if isAsking.value {
        Alert.node(
          .init(
            title: "Remove all that is done?", message: "Undo brings it back.",
            actions: [
              .init("Cancel", role: .cancel) { isAsking.set(false) },
              .init("Remove", role: .destructive) {
                props.send.value(.clearDone)
                isAsking.set(false)
              },
            ]))
      }
    }
  }
}
