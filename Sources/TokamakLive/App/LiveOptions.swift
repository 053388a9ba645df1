import Foundation

/// The limits and the policies of a ``LiveApp``.
public struct LiveOptions: Sendable {
  /// The most sessions at once, those that wait to be resumed included.
  public var maximumSessions: Int = 10_000
  /// The most bytes in one message from a browser. An edit holds its field's text twice.
  public var maximumMessageSize: Int = 256 << 10
  /// The most events that one connection may keep up. It may send five seconds' worth at once.
  public var maximumEventsPerSecond: Int = 200
  /// The most bytes of changes that wait for a slow browser. It then gets the whole page instead.
  public var maximumBacklog: Int = 256 << 10
  /// How long a session waits for a connection that was dropped.
  public var gracePeriod: Duration = .seconds(60)
  /// How long the first HTML, and then the session, wait for data before fallbacks show.
  public var loadingDeadline: Duration = .seconds(5)
  /// The origins that may connect, such as `https://example.org`. With none, a page's origin must
  /// have the host and the port of the `Host` header.
  public var origins: Set<String> = []
  /// Gives a page's Content-Security-Policy for its nonce.
  public var contentSecurityPolicy: @Sendable (_ nonce: String) -> String = {
    """
    default-src 'self'; script-src 'nonce-\($0)'; style-src 'self' 'nonce-\($0)'; \
    img-src 'self' data:; object-src 'none'; base-uri 'none'; frame-ancestors 'self'
    """
  }
  /// Gets what went wrong, on any thread. The default writes to standard error.
  public var onProblem: @Sendable (LiveProblem) -> Void = {
    try? FileHandle.standardError.write(contentsOf: Data("\($0.kind): \($0)\n".utf8))
  }

  /// The defaults.
  public init() {}

  func check() {
    let limits: KeyValuePairs<String, Int> = [
      "maximumSessions": maximumSessions, "maximumMessageSize": maximumMessageSize,
      "maximumEventsPerSecond": maximumEventsPerSecond, "maximumBacklog": maximumBacklog,
    ]
    for (name, limit) in limits where limit < 1 {
      fatalError("LiveOptions.\(name) must be at least 1, not \(limit).")
    }
  }

  func allows(_ request: LiveRequest) -> Bool {
    guard let origin = request.headers["origin"]?.lowercased() else { return false }
    guard origins.isEmpty else { return origins.contains { $0.lowercased() == origin } }
    return request.headers["host"].map { host in
      ["http://", "https://"].contains { $0 + host.lowercased() == origin }
    } == true
  }
}

/// Something that an app's author should know of. Visitors are never shown it.
public struct LiveProblem: CustomStringConvertible, Sendable {
  /// How grave a problem is.
  public enum Kind: Sendable {
    /// A page failed, or a session ended, on an error that no boundary caught.
    case error
    /// Probably a mistake, such as a first HTML that differs from its session's tree.
    case warning
    /// A connection was closed for passing a limit or breaking the protocol.
    case refusal
  }

  /// How grave it is.
  public let kind: Kind
  /// What happened, and in which components.
  public let description: String
}
