/// One thing to do.
public struct Todo: Codable, Equatable, Identifiable, Sendable {
  public let id: Int
  public var title: String
  public var isDone: Bool

  public init(id: Int, title: String, isDone: Bool = false) {
    (self.id, self.title, self.isDone) = (id, title, isDone)
  }
}

/// The to-dos, and what they were before each change.
struct TodoList {
  enum Change {
    case add(String)
    case rename(Todo.ID, String)
    case toggle(Todo.ID)
    case swap(Todo.ID, Todo.ID)
    case delete(Todo.ID)
    case clearDone, undo
  }

  private static let longestHistory: Int = 100

  private(set) var todos: [Todo]
  private var history: [[Todo]] = []

  init(_ todos: [Todo]) { self.todos = todos }

  var canUndo: Bool { !history.isEmpty }

  mutating func apply(_ change: Change) {
    let before: [Todo] = todos
    func index(_ id: Todo.ID) -> Int? { before.firstIndex { $0.id == id } }
    switch change {
    case .add(let title):
      todos.insert(Todo(id: (todos.map(\.id).max() ?? 0) + 1, title: title), at: 0)
    case .rename(let id, let title): if let index = index(id) { todos[index].title = title }
    case .toggle(let id): if let index = index(id) { todos[index].isDone.toggle() }
    case .swap(let one, let other):
      if let one = index(one), let other = index(other) { todos.swapAt(one, other) }
    case .delete(let id): todos.removeAll { $0.id == id }
    case .clearDone: todos.removeAll(where: \.isDone)
    case .undo:
      todos = history.popLast() ?? todos
      return
    }
    if todos != before { history = history.suffix(Self.longestHistory - 1) + [before] }
  }
}
