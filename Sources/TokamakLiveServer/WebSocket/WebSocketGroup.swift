#if LiveServer
  import TokamakLive

  /// Owns a server's open WebSockets, and what they share. For the I/O thread only.
  final class WebSocketGroup {
    private struct UnfinishedMessage {
      let socket: WebSocket
      let began: Double
      let size: Int
    }

    let loop: EventLoop
    let limits: ServerLimits
    /// For the frames that wait to be read.
    let budget: OutputBudget
    /// The memory that the decoders of incomplete messages take.
    private(set) var unfinishedSize: Int = 0
    private let connect: Listener.Connect
    private var sockets: [ObjectIdentifier: WebSocket] = [:]
    private var unfinished: [ObjectIdentifier: UnfinishedMessage] = [:]
    private var spareDecoder: FrameDecoder?

    init(on loop: EventLoop, limits: ServerLimits, connect: @escaping Listener.Connect) {
      (self.loop, self.limits, self.connect) = (loop, limits, connect)
      budget = OutputBudget(limit: limits.unreadMessagesSize)
    }

    var count: Int { sockets.count }

    /// Takes over a socket whose handshake is done.
    ///
    /// - Parameter early: What arrived together with the handshake.
    func open(_ socket: Socket, for request: LiveRequest, early: [UInt8]) {
      let webSocket: WebSocket = WebSocket(socket, in: self)
      sockets[ObjectIdentifier(webSocket)] = webSocket
      webSocket.start(receiver: connect(webSocket, request), early: early)
    }

    func closeAll() { for socket in Array(sockets.values) { socket.goAway() } }

    // MARK: For the sockets

    func remove(_ socket: WebSocket) {
      note(socket, holds: nil)
      sockets[ObjectIdentifier(socket)] = nil
    }

    func borrowDecoder() -> FrameDecoder {
      spareDecoder.take() ?? FrameDecoder(as: .server, messageSize: limits.messageSize)
    }

    func giveBack(_ decoder: FrameDecoder) { spareDecoder = decoder }

    /// - Parameter size: The memory that the socket's incomplete message takes, or nil for none.
    func note(_ socket: WebSocket, holds size: Int?) {
      let before: UnfinishedMessage? = unfinished.removeValue(forKey: ObjectIdentifier(socket))
      unfinishedSize += (size ?? 0) - (before?.size ?? 0)
      guard let size else { return }
      unfinished[ObjectIdentifier(socket)] = UnfinishedMessage(
        socket: socket, began: before?.began ?? EventLoop.now, size: size)
      while unfinishedSize > limits.unfinishedMessagesSize,
        let oldest = unfinished.values.min(by: { $0.began < $1.began })
      {
        oldest.socket.giveWay()
      }
    }
  }
#endif
