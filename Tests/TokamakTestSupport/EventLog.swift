import Dispatch

/// A list that any thread may append to.
///
/// `@unchecked Sendable` is sound because `queue` guards `items`. It is a queue and not a `Mutex`
/// because ThreadSanitizer understands queues.
package final class Recorder<Item: Sendable>: @unchecked Sendable {
  private let queue: DispatchQueue = DispatchQueue(label: "Recorder")
  private var items: [Item] = []

  package init() {}

  package func add(_ item: Item) {
    queue.sync { items.append(item) }
  }

  /// Removes and returns all that was added.
  package func drain() -> [Item] {
    queue.sync {
      defer { items = [] }
      return items
    }
  }
}

/// Events in the order they happened.
package typealias EventLog = Recorder<String>

extension Recorder where Item == String {
  /// Removes the events and returns them separated by spaces.
  package func take() -> String {
    drain().joined(separator: " ")
  }

  /// Logs the start of an effect, and returns the cleanup that logs its end.
  package func begin(_ kind: String, _ name: String) -> () -> Void {
    add("\(kind)+\(name)")
    return { self.add("\(kind)-\(name)") }
  }
}
