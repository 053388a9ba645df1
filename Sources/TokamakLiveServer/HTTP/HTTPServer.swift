#if LiveServer
  /// Owns a server's HTTP connections, and keeps the limits on all of them together. For the I/O
  /// thread only.
  final class HTTPServer {
    let loop: EventLoop
    let limits: ServerLimits
    let router: Router
    let daemon: HTTPDaemon
    let budget: OutputBudget
    let webSockets: WebSocketGroup
    /// It includes work for visitors who have left, until that work has ended.
    private(set) var requestsInFlight: Int = 0
    private var bodiesSize: Int = 0
    private var connections: [ObjectIdentifier: HTTPConnection] = [:]

    init(router: Router, webSockets: WebSocketGroup, usesEpoll: Bool) throws(SystemError) {
      (self.router, self.webSockets) = (router, webSockets)
      (loop, limits) = (webSockets.loop, webSockets.limits)
      budget = OutputBudget(limit: limits.unreadResponsesSize)
      // A connection that has given way counts in the library until that next runs.
      daemon = try HTTPDaemon(on: loop, connections: limits.connections + 256, usesEpoll: usesEpoll)
    }

    var connectionCount: Int { connections.count }

    /// - Throws: If there is no descriptor to spare. The socket is then still the caller's.
    func adopt(_ socket: Socket) throws(SystemError) {
      let connection: HTTPConnection = HTTPConnection(try daemon.duplicate(socket), of: self)
      if connections.count >= limits.connections {
        connections.values.min { $0.waitingSince ?? .infinity < $1.waitingSince ?? .infinity }?
          .hangUp()
      }
      connections[ObjectIdentifier(connection)] = connection
      daemon.add(connection, reading: socket)
    }

    /// Frees descriptors at no loss to any visitor.
    func closeIdleConnections() {
      for connection in connections.values.filter(\.isBetweenRequests) { connection.hangUp() }
    }

    func stop() {
      for connection in Array(connections.values) { connection.hangUp() }
      daemon.stop()
    }

    // MARK: For the connections

    var hasRoomForWebSocket: Bool { webSockets.count < limits.webSockets }

    func admitRequest() -> Bool {
      guard requestsInFlight < limits.requestsInFlight else { return false }
      requestsInFlight += 1
      return true
    }

    func releaseRequest() { requestsInFlight -= 1 }

    /// - Returns: What to give to ``releaseBody(_:)``.
    func admitBody(ofSize size: Int) throws(Refusal) -> Int {
      guard size > limits.smallBodySize else { return 0 }
      guard bodiesSize + size <= limits.bodiesSize else { throw .busy }
      bodiesSize += size
      return size
    }

    func releaseBody(_ size: Int) { bodiesSize -= size }

    func remove(_ connection: HTTPConnection) { connections[ObjectIdentifier(connection)] = nil }
  }
#endif
