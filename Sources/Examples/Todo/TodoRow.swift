import Tokamak

/// A to-do as the list shows it, with the neighbours that it can trade places with.
struct Entry: Equatable, Identifiable {
  let todo: Todo
  let above: Todo.ID?
  let below: Todo.ID?

  var id: Todo.ID { todo.id }

  static func all(_ todos: [Todo]) -> [Entry] {
    todos.indices.map {
      Entry(
        todo: todos[$0], above: $0 > 0 ? todos[$0 - 1].id : nil,
        below: $0 + 1 < todos.count ? todos[$0 + 1].id : nil)
    }
  }
}

struct TodoCells: CellProvider {
  typealias Props = Handler<TodoList.Change>
  typealias Model = Entry

  static func cell(props send: Props, item: Entry, path: CellPath) -> AnyNode {
    TodoRow.node(.init(entry: item, send: send))
  }
}

private struct TodoRow: LeafComponent {
  struct Props: Equatable {
    let entry: Entry
    let send: Handler<TodoList.Change>
  }

  static func render(props: Props, hooks: Hooks) -> AnyNode {
    let (todo, send): (Todo, (TodoList.Change) -> Void) = (props.entry.todo, props.send.value)
    // The title while it is being edited.
    let draft: State<String?> = hooks.state(nil)
    let focus: Focus = hooks.focus()
    let save: Handler<()> = Handler {
      if let title = draft.value?.asTitle { send(.rename(todo.id, title)) }
      draft.set(nil)
    }
    func mover(_ arrow: String, _ direction: String, to other: Todo.ID?) -> AnyNode {
      Button.node(
        .init(Style(named: "Move \(todo.title) \(direction)"), isEnabled: other != nil, text: arrow)
        {
          if let other { send(.swap(todo.id, other)) }
        })
    }
    return StackView.node(.init(Style().padding(4), alignment: .center, spacing: 6)) {
      Checkbox.node(
        .init(
          Style(named: todo.title), value: todo.isDone,
          valueHandler: Handler { _ in send(.toggle(todo.id)) }))
      if let text = draft.value {
        TextField.node(
          .init(
            Style(named: "Title").focus(focus), handlers: [.editingDidEndOnExit: save], value: text,
            valueHandler: Handler { draft.set($0) }))
        Button.node(.init(onPress: save, text: "Save"))
        if focus.isFocused {
          Shortcut.node(.init(.escape) { draft.set(nil) })
          Shortcut.node(.init("z", .control) { draft.set(todo.title) })
        }
      } else {
        Label.node(.init(text: todo.title, textColor: todo.isDone ? .faint : nil))
        Spacer.node()
        Button.node(
          .init(Style(named: "Edit \(todo.title)"), text: "Edit") {
            draft.set(todo.title)
            focus.request()
          })
      }
      mover("↑", "up", to: props.entry.above)
      mover("↓", "down", to: props.entry.below)
      Button.node(
        .init(Style(named: "Delete \(todo.title)"), text: "Delete") { send(.delete(todo.id)) })
    }
  }
}

extension Style {
  /// For assistive technology, and for tests.
  init(named name: String) {
    self.init(accessibility: Accessibility(label: name, identifier: name))
  }
}

extension Color {
  static let faint: Color = 0x6B7280
}

extension String {
  /// Without the spaces around it, or nil if that leaves nothing.
  var asTitle: String? {
    let title: String = trimmingCharacters(in: .whitespaces)
    return title.isEmpty ? nil : title
  }
}
