/// The messages that a session has read and not handled, because its page waits for data.
///
/// They wait so that each handler sees what the event before it did. Edits of one field that stand
/// side by side count as one, so typing "crash" costs two loads and not five.
struct EventQueue {
  private var waiting: ArraySlice<(message: ClientMessage, size: Int)> = []

  var isEmpty: Bool { waiting.isEmpty }

  /// - Parameter size: That of the message as it came.
  mutating func append(_ message: ClientMessage, size: Int) { waiting.append((message, size)) }

  /// - Parameter didTake: Gets the size of each message that goes into the result.
  mutating func popFirst(didTake: (Int) -> Void) -> ClientMessage? {
    defer { if waiting.isEmpty { waiting = [] } }
    guard var (message, size) = waiting.popFirst() else { return nil }
    didTake(size)
    while let later = waiting.first, let merged = later.message.continuing(message) {
      (message, size) = (merged, waiting.removeFirst().size)
      didTake(size)
    }
    return message
  }
}
