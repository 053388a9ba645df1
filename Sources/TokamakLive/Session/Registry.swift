import Foundation

/// The sessions of an app by their tokens, and the count of connections that have none yet.
///
/// Sendable is sound because the lock guards all mutable state.
final class Registry: @unchecked Sendable {
  private let limit: Int
  private let lock: NSLock = NSLock()
  private var sessions: [String: Session] = [:]
  private var strangers: Int = 0

  init(limit: Int) { self.limit = limit }

  var count: Int { lock.withLock { sessions.count } }
  var all: [Session] { lock.withLock { Array(sessions.values) } }

  subscript(token: String) -> Session? { lock.withLock { sessions[token] } }

  /// Nil if there is no room.
  func add(_ make: () -> Session) -> Session? {
    lock.withLock {
      guard sessions.count < limit else { return nil }
      let session: Session = make()
      sessions[session.token] = session
      return session
    }
  }

  func remove(_ session: Session) { lock.withLock { sessions[session.token] = nil } }

  /// They are counted apart, so that a full server still lets its visitors resume. As many may come
  /// at once as there are sessions, and a few more.
  func admitStranger() -> Bool {
    lock.withLock {
      guard strangers - 16 < limit else { return false }
      strangers += 1
      return true
    }
  }

  func releaseStranger() { lock.withLock { strangers -= 1 } }
}
