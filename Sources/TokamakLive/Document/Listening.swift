import TokamakHTML

/// The events that one element wants.
struct Listening {
  private var listeners: [(kind: EventKind, action: (ClientMessage) -> Void)] = []
  /// Whether the client is to undo an edit that its attributes do not confirm.
  var isControlled: Bool = false

  var isEmpty: Bool { listeners.isEmpty }

  /// A bit for each kind, and the next for `isControlled`.
  var mask: Int {
    listeners.reduce(isControlled ? 1 << EventKind.allCases.count : 0) {
      $0 | 1 << $1.kind.rawValue
    }
  }

  mutating func on(_ kind: EventKind, _ action: @escaping (ClientMessage) -> Void) {
    listeners.append((kind, action))
  }

  func hears(_ kind: EventKind) -> Bool { listeners.contains { $0.kind == kind } }

  func without(_ kind: EventKind) -> Listening {
    var rest: Listening = self
    rest.listeners.removeAll { $0.kind == kind }
    return rest
  }

  func actions(for kind: EventKind) -> [(ClientMessage) -> Void] {
    listeners.compactMap { $0.kind == kind ? $0.action : nil }
  }
}
