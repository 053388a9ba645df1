/// A first-in, first-out queue of turns, with amortised constant-time operations.
struct TurnQueue {
  typealias Turn = @Sendable () -> Void

  private var incoming: [Turn] = []
  /// Reversed, so that the oldest is last.
  private var outgoing: [Turn] = []

  mutating func append(_ turn: @escaping Turn) { incoming.append(turn) }

  mutating func popFirst() -> Turn? {
    if outgoing.isEmpty {
      swap(&incoming, &outgoing)
      outgoing.reverse()
    }
    return outgoing.popLast()
  }
}
