import Foundation

/// The limits and the policies of a ``LiveApp``.
public struct LiveOptions: Sendable {
  /// The most sessions at once. Those that wait to be resumed count, and give way to new visitors.
  public var maximumSessions: Int = 10_000
  /// The most first responses that are rendered, or wait for their data, at once. Others get a 503.
  public var maximumPendingResponses: Int = 512
  /// The most bytes of HTML in a first response. A larger page is an error.
  public var maximumPageSize: Int = 32 << 20
  /// The most bytes in the body of a request. A larger one gets a 413.
  public var maximumBodySize: Int = 1 << 20
  /// The most bytes that all uploads together keep in temporary files. A further one fails.
  public var maximumUploadsSize: Int = 1 << 30
  /// Where uploads have their temporary files. The folder must exist.
  public var uploadFolder: URL = FileManager.default.temporaryDirectory
  /// The most bytes in one message from a browser. An edit holds its field's text twice.
  public var maximumMessageSize: Int = 256 << 10
  /// The most events that one connection may keep up. It may send five seconds' worth at once.
  public var maximumEventsPerSecond: Int = 200
  /// The most bytes of changes that wait for a slow browser. It then gets the whole page instead.
  public var maximumBacklog: Int = 256 << 10
  /// How long a session waits for a connection that was dropped.
  public var gracePeriod: Duration = .seconds(60)
  /// How long a page waits for its data: in the first HTML, in its session, and after a link. The
  /// app's fallbacks then show, and a page that has none for what is missing is an error.
  public var loadingDeadline: Duration = .seconds(5)
  /// How long a server that stops waits for actions that are still running.
  public var stoppingDeadline: Duration = .seconds(10)
  /// Where visitors find the app, such as `https://example.org`. Only pages from there may connect.
  /// With none, the app answers only to `localhost` and to IP addresses.
  public var origins: Set<String> = []
  /// The paths to which pages of other sites may post, such as that of a sign-in provider's answer.
  public var crossSitePaths: Set<String> = []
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
      "maximumPendingResponses": maximumPendingResponses, "maximumPageSize": maximumPageSize,
      "maximumBodySize": maximumBodySize, "maximumUploadsSize": maximumUploadsSize,
    ]
    for (name, limit) in limits where limit < 1 {
      fatalError("LiveOptions.\(name) must be at least 1, not \(limit).")
    }
  }
}

/// Something that an app's author should know of. Visitors are never shown it.
public struct LiveProblem: CustomStringConvertible, Sendable {
  /// How grave a problem is.
  public enum Kind: Sendable {
    /// A page or an action failed, or a session ended, on an error that no boundary caught.
    case error
    /// Probably a mistake, such as a first HTML that differs from its session's tree.
    case warning
    /// A request or a connection was refused for its host, for passing a limit or for breaking the
    /// protocol. At most 60 are reported in a minute.
    case refusal
  }

  /// How grave it is.
  public let kind: Kind
  /// What happened, and in which components.
  public let description: String

  /// For the default server, which has problems of its own to report.
  @_spi(Server) public init(kind: Kind, description: String) {
    (self.kind, self.description) = (kind, description)
  }
}
