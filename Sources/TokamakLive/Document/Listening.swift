import TokamakHTML

/// The events that one element wants. It is one word, as a large page has many.
struct Listening {
  private enum Entry {
    /// Apart, as a closure around the handler would be another allocation.
    case click(Handler<()>)
    case listener(EventKind, (ClientMessage) -> Void)
    case controlled

    var kind: EventKind? {
      switch self {
      case .click: .click
      case .listener(let kind, _): kind
      case .controlled: nil
      }
    }

    var action: ((ClientMessage) -> Void)? {
      switch self {
      case .click(let handler): { _ in handler.value(()) }
      case .listener(_, let action): action
      case .controlled: nil
      }
    }
  }

  private var entries: [Entry] = []

  /// Whether the client is to undo an edit that its attributes do not confirm.
  var isControlled: Bool {
    get { entries.contains { $0.kind == nil } }
    set {
      guard newValue != isControlled else { return }
      if newValue { entries.append(.controlled) } else { entries.removeAll { $0.kind == nil } }
    }
  }

  var isEmpty: Bool { entries.allSatisfy { $0.kind == nil } }

  /// A bit for each kind, and the next for `isControlled`.
  var mask: Int { entries.reduce(0) { $0 | 1 << ($1.kind?.rawValue ?? EventKind.allCases.count) } }

  mutating func on(_ kind: EventKind, _ action: @escaping (ClientMessage) -> Void) {
    entries.append(.listener(kind, action))
  }

  mutating func onClick(_ handler: Handler<()>) { entries.append(.click(handler)) }

  func hears(_ kind: EventKind) -> Bool { entries.contains { $0.kind == kind } }

  func without(_ kind: EventKind) -> Listening {
    var rest: Listening = self
    rest.entries.removeAll { $0.kind == kind }
    return rest
  }

  func actions(for kind: EventKind) -> [(ClientMessage) -> Void] {
    entries.compactMap { $0.kind == kind ? $0.action : nil }
  }
}
