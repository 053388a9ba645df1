#if LiveServer
  import CWebSockets
  import TokamakLive

  /// One WebSocket that a client has opened.
  ///
  /// Sendable is sound because its state is used on the loop's thread only: the methods of
  /// `LiveTransport` go there first.
  package final class WebSocket: LiveTransport, @unchecked Sendable {
    package typealias Receiver = (receive: (String) -> Void, close: () -> Void)

    /// For a client that reads nothing, and so cannot be told.
    private static var secondsToClose: Int32 { 5 }

    /// A ping finds a dead peer, and keeps a proxy from closing an idle connection after a minute.
    private static var secondsToPing: Int { 45 }
    private static var secondsToHangUp: Int { 75 }

    private let loop: EventLoop
    private let largestMessage: Int
    /// Nil once it has closed.
    private var socket: OpaquePointer?
    private var incoming: [UInt8] = []
    private var isMidMessage: Bool = false
    private var silentSeconds: Int = 0
    private var outgoing: (message: String, done: @Sendable () -> Void)?
    private var closing: (code: UInt16, reason: String)?
    var receiver: Receiver?

    init(_ socket: OpaquePointer, on loop: EventLoop, largestMessage: Int) {
      (self.socket, self.loop, self.largestMessage) = (socket, loop, largestMessage)
    }

    package func send(_ message: String, then done: @escaping @Sendable () -> Void) {
      loop.perform { [self] in
        guard let socket else { return }
        outgoing = (message, done)
        // To wait for a callback costs four system calls, and only a full socket needs it.
        guard closing == nil, lws_partial_buffered(socket) == 0 else {
          lws_callback_on_writable(socket)
          return
        }
        if !write() { hangUp() }
      }
    }

    package func close(code: UInt16, reason: String) {
      loop.perform { [self] in
        guard let socket, closing == nil else { return }
        closing = (code, reason)
        lws_set_timeout(socket, PENDING_TIMEOUT_USER_OK, Self.secondsToClose)
        lws_callback_on_writable(socket)
      }
    }

    // MARK: Callbacks

    func didReceive(_ piece: UnsafeRawBufferPointer) {
      guard let socket else { return }
      didHear()
      isMidMessage = lws_is_final_fragment(socket) == 0
      guard closing == nil, incoming.count <= largestMessage else {
        if !isMidMessage { lws_callback_on_writable(socket) }
        return
      }
      incoming += piece
      let isTooLarge: Bool = incoming.count > largestMessage
      // The beginning of one that is too large is enough for it to be refused.
      guard !isMidMessage || isTooLarge else { return }
      receiver?.receive(String(decoding: incoming, as: UTF8.self))
      if !isTooLarge { incoming = [] }
    }

    /// - Returns: Whether to stay open.
    func write() -> Bool {
      guard let socket else { return false }
      if let (code, reason) = closing {
        // With input unread the system resets the connection, and the client never sees the reason.
        if isMidMessage { return true }
        var bytes: [UInt8] = Array(reason.utf8)
        lws_close_reason(socket, lws_close_status(UInt32(code)), &bytes, bytes.count)
        return false
      }
      guard let (message, done) = outgoing.take() else { return true }
      guard SocketContext.write(message.utf8, as: LWS_WRITE_TEXT, to: socket) else { return false }
      done()
      return true
    }

    func didHear() { silentSeconds = 0 }

    /// Call it once a second.
    func tick() {
      guard let socket else { return }
      silentSeconds += 1
      if silentSeconds == Self.secondsToPing, closing == nil {
        if !SocketContext.write([], as: LWS_WRITE_PING, to: socket) { hangUp() }
      }
      if silentSeconds == Self.secondsToHangUp { hangUp() }
    }

    /// Outside a callback, no result can ask for that.
    private func hangUp() { lws_set_timeout(socket, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_SYNC) }

    func didClose() {
      (socket, outgoing, incoming) = (nil, nil, [])
      receiver.take()?.close()
    }
  }
#endif
