#if LiveServer
  import TokamakLive

  /// The sizes, counts and times that the server holds clients to. Sizes are in bytes.
  package struct ServerLimits: Sendable {
    // MARK: A request

    /// A longer path and query gets 414.
    var targetSize: Int = 8 << 10
    /// Larger headers, all lines together, get 431.
    var headersSize: Int = 16 << 10
    /// More header lines get 431.
    var headerCount: Int = 100
    /// A larger body gets 413.
    var bodySize: Int
    /// A client that sends this much behind a request that is still being answered is hung up on.
    var pipelinedSize: Int = 16 << 10

    // MARK: All HTTP clients together

    /// For one more, the connection that has waited longest for its client is closed.
    var connections: Int = 2_048
    /// More requests whose response is being made get 503. It is less than `connections`, so that
    /// some connection can always give way.
    var requestsInFlight: Int = 1_024
    /// The bodies that are being read or answered. A further one gets 503, unless it is small.
    var bodiesSize: Int
    /// A body of this size does not count, so that slow senders of large ones keep nobody from signing in.
    var smallBodySize: Int = 16 << 10
    /// Past this many bytes of unread responses, the reader that has stalled longest is hung up on.
    var unreadResponsesSize: Int = 128 << 20

    // MARK: WebSockets

    /// A further handshake gets 503.
    var webSockets: Int
    /// A larger message is passed on cut one byte past this size, for the app to refuse.
    var messageSize: Int
    /// Past this many bytes of messages that have not fully arrived, the oldest one's socket is
    /// closed with 1013.
    var unfinishedMessagesSize: Int
    /// Past this many bytes of unread messages, the reader that has stalled longest is hung up on.
    var unreadMessagesSize: Int = 128 << 20

    // MARK: Times

    /// From a new connection, or from a later request's first line, to the end of the request.
    var secondsForRequest: Double = 10
    /// It is longer than the minute for which proxies keep a connection, so that they close first.
    var secondsBetweenRequests: Double = 75
    /// For a reader that takes nothing of a response or a message.
    var secondsStalled: Double = 30
    /// A ping finds a dead peer, and keeps a proxy from closing an idle socket after a minute.
    var secondsBeforePing: Double = 45
    var secondsToAnswerPing: Double = 30
    /// For a client to close its side after the server has said its last.
    var secondsToClose: Double = 5
    /// Between attempts to accept while the process has no descriptors.
    var secondsBetweenAccepts: Double = 0.1

    package init(for options: LiveOptions) {
      // Beside each session's socket there may be its successor, or one that is being refused.
      webSockets = min(options.maximumSessions, 1 << 20) * 2 + 1_024
      bodySize = min(options.maximumBodySize, .max / 8)
      bodiesSize = max(64 << 20, bodySize * 4)
      messageSize = min(options.maximumMessageSize, .max / 8)
      unfinishedMessagesSize = max(64 << 20, messageSize * 4)
    }

    /// An HTTP connection has two descriptors for its socket, and may have a file open.
    var descriptors: Int { webSockets + connections * 3 + 1_024 }
  }
#endif
