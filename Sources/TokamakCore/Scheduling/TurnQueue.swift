/// A first-in, first-out queue of turns, with amortised constant-time operations.
struct TurnQueue {
  typealias Turn = @Sendable () -> Void

  /// An array would allocate to adapt a bare closure.
  private struct Entry {
    let turn: Turn
  }

  private var incoming: [Entry] = []
  /// Reversed, so that the oldest is last.
  private var outgoing: [Entry] = []

  mutating func append(_ turn: @escaping Turn) { incoming.append(Entry(turn: turn)) }

  mutating func popFirst() -> Turn? {
    if outgoing.isEmpty {
      swap(&incoming, &outgoing)
      outgoing.reverse()
    }
    return outgoing.popLast()?.turn
  }
}
