import Synchronization

/// Counts the tokens it has handed out that are still alive.
package final class LifetimeCounter: Sendable {
  /// A value whose release is counted. Tokens are equal when their numbers are.
  package final class Token: Equatable, Sendable, CustomStringConvertible {
    package let number: Int
    private let counter: LifetimeCounter

    fileprivate init(number: Int, counter: LifetimeCounter) {
      self.number = number
      self.counter = counter
      counter.live.add(1, ordering: .relaxed)
    }

    deinit { counter.live.subtract(1, ordering: .relaxed) }

    package var description: String { "#\(number)" }

    package static func == (left: Token, right: Token) -> Bool { left.number == right.number }
  }

  private let live: Atomic<Int> = Atomic(0)

  package init() {}

  package var liveCount: Int { live.load(ordering: .relaxed) }

  package func token(_ number: Int = 0) -> Token {
    Token(number: number, counter: self)
  }
}
