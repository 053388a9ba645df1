import TokamakCore

/// A number outside the tree. Changing it and telling its subscribers are separate steps.
package final class TestStore {
  package var value: Int = 0
  private var subscribers: [Int: () -> Void] = [:]
  private var lastTicket: Int = 0

  package init() {}

  package var subscriberCount: Int { subscribers.count }

  package func notify() {
    for (_, subscriber) in subscribers.sorted(by: { $0.key < $1.key }) { subscriber() }
  }

  package func read(_ hooks: Hooks) -> Int {
    hooks.store(Null()) { notify in
      self.lastTicket += 1
      let ticket: Int = self.lastTicket
      self.subscribers[ticket] = notify
      return { self.subscribers[ticket] = nil }
    } snapshot: {
      self.value
    }
  }
}
