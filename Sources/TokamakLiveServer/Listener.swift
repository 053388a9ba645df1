#if LiveServer
  import Foundation
  @_spi(Server) import TokamakLive

  /// Listens on a port, and hands each request and each WebSocket to its closures.
  ///
  /// One thread, that of the `EventLoop`, does all the waiting. The `Acceptor` gives each new
  /// socket to the `HTTPServer`, where libmicrohttpd parses it and the `Router` picks the answer.
  /// Pages and assets are made on other threads. After a handshake the socket moves to the
  /// `WebSocketGroup`.
  ///
  /// Sendable is sound because, once the loop has started, its state is used on that thread only.
  package final class Listener: @unchecked Sendable {
    package typealias Respond = @Sendable (LiveRequest) async -> LiveResponse
    package typealias Refuse = @Sendable (LiveRequest) -> LiveResponse?
    package typealias Connect = @Sendable (WebSocket, LiveRequest) -> WebSocket.Receiver

    /// What the server holds at one moment.
    struct Census {
      let loopTurns: Int
      let connections: Int
      let requestsInFlight: Int
      let unreadResponsesSize: Int
      let webSockets: Int
      let unfinishedMessagesSize: Int
      let unreadMessagesSize: Int
    }

    /// Failures to accept that are closer together than this are one shortage, with one report.
    private static var secondsBetweenShortages: Double { 60 }

    package let port: Int
    let loop: EventLoop
    private let http: HTTPServer
    private let report: @Sendable (LiveProblem) -> Void
    private var acceptor: Acceptor?
    private var lastShortage: Double = -.infinity

    /// It lives until it is stopped.
    ///
    /// - Parameters:
    ///   - assets: The path of a folder to serve at `/assets/`.
    ///   - refuseAsset: Gives the answer to a request that may not have a file.
    ///   - usesEpoll: Nil uses it where the system has it.
    package init(
      host: String, port: UInt16, assets: String?, refuseAsset: @escaping Refuse = { _ in nil },
      limits: ServerLimits, usesEpoll: Bool? = nil,
      report: @escaping @Sendable (LiveProblem) -> Void, respond: @escaping Respond,
      connect: @escaping Connect
    ) throws(SystemError) {
      Socket.allowDescriptors(limits.descriptors)
      let listening: Socket = try Socket.listening(host: host, port: port)
      do {
        loop = try EventLoop()
        http = try HTTPServer(
          router: Router(
            limits: limits, assets: assets.map(AssetFolder.init), respond: respond,
            refuseAsset: refuseAsset),
          webSockets: WebSocketGroup(on: loop, limits: limits, connect: connect),
          usesEpoll: usesEpoll ?? HTTPDaemon.supportsEpoll)
      } catch {
        listening.close()
        throw error
      }
      (self.port, self.report) = (listening.port, report)
      acceptor = Acceptor(
        listening, on: loop, secondsBetweenAttempts: limits.secondsBetweenAccepts, adopt: http.adopt
      ) { [unowned self] in didRunShort($0) }
      loop.start(for: self)
    }

    /// For the I/O thread only.
    var census: Census {
      Census(
        loopTurns: loop.turns, connections: http.connectionCount,
        requestsInFlight: http.requestsInFlight, unreadResponsesSize: http.budget.heldSize,
        webSockets: http.webSockets.count, unfinishedMessagesSize: http.webSockets.unfinishedSize,
        unreadMessagesSize: http.webSockets.budget.heldSize)
    }

    /// Closes the port and every connection.
    package func stop() async {
      await loop.stop { [self] in
        acceptor?.close()
        http.stop()
        http.webSockets.closeAll()
      }
    }

    private func didRunShort(_ error: SystemError) {
      http.closeIdleConnections()
      defer { lastShortage = EventLoop.now }
      guard EventLoop.now - lastShortage > Self.secondsBetweenShortages else { return }
      report(
        LiveProblem(
          kind: .error,
          description: """
            The server cannot accept connections: \(error). New visitors wait until it can. \
            The limit on open files (ulimit -n) should be at least \(http.limits.descriptors).
            """))
    }
  }
#endif
