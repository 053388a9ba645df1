import Foundation

/// The sessions of an app by their tokens.
///
/// When it is full, the session that has been without a connection for longest makes room.
///
/// Sendable is sound because the lock guards all mutable state.
final class Registry: @unchecked Sendable {
  private struct Entry {
    let session: Session
    /// That of its latest connection.
    var request: LiveRequest?
    /// Its key in `abandoned`, while it has no connection.
    var ticket: Int?
  }

  private let limit: Int
  private let lock: NSLock = NSLock()
  private var entries: [String: Entry] = [:]
  /// Tokens by tickets, which are numbered in the order in which sessions lost their connections.
  private var abandoned: [Int: String] = [:]
  /// No ticket outside this range is in use.
  private var tickets: Range<Int> = 0..<0

  init(limit: Int) { self.limit = limit }

  var count: Int { lock.withLock { entries.count } }
  var all: [Session] { lock.withLock { entries.values.map(\.session) } }

  /// It does not wait for any session, one of which may be blocked.
  func all(where matches: (LiveRequest) -> Bool) -> [Session] {
    lock.withLock { Array(entries.values) }.filter { $0.request.map(matches) == true }.map(
      \.session)
  }

  func note(_ request: LiveRequest, of session: Session) {
    lock.withLock { entries[session.token]?.request = request }
  }

  subscript(token: String) -> Session? { lock.withLock { entries[token]?.session } }

  /// Nil if there is no room, as every session has a connection.
  func add(_ make: () -> Session) -> Session? {
    var evicted: Session?
    defer { evicted?.end(.full) }
    return lock.withLock {
      while entries.count >= limit {
        guard let ticket = tickets.popFirst() else { return nil }
        guard let token = abandoned.removeValue(forKey: ticket) else { continue }
        evicted = entries.removeValue(forKey: token)?.session
      }
      let session: Session = make()
      entries[session.token] = Entry(session: session)
      return session
    }
  }

  func note(_ session: Session, isConnected: Bool) {
    lock.withLock {
      guard let entry = entries[session.token] else { return }
      if let ticket = entry.ticket { abandoned[ticket] = nil }
      entries[session.token]?.ticket = isConnected ? nil : tickets.upperBound
      guard !isConnected else { return }
      let first: Int = abandoned.isEmpty ? tickets.upperBound : tickets.lowerBound
      abandoned[tickets.upperBound] = session.token
      tickets = first..<tickets.upperBound + 1
    }
  }

  func remove(_ session: Session) {
    lock.withLock {
      if let ticket = entries.removeValue(forKey: session.token)?.ticket { abandoned[ticket] = nil }
    }
  }
}
