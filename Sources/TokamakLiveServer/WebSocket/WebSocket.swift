#if LiveServer
  import TokamakLive

  /// One WebSocket, from the end of its handshake until it is closed.
  ///
  /// To close, the server sends a close frame and reads on until the client's own has come. It then
  /// ends its side of the stream, and drops input until the client ends the other. Were it to close
  /// with input unread, the system would reset the connection, and a client in the middle of a
  /// large message would never see the reason.
  ///
  /// Sendable is sound because `send` touches only `output`, which has a lock, and all other state
  /// is used on the I/O thread only.
  package final class WebSocket: LiveTransport, @unchecked Sendable {
    package typealias Receiver = (receive: (String) -> Void, close: () -> Void)

    private enum Phase {
      case open
      /// The close frame is sent or queued, and the client's is awaited.
      case closing
      /// No further frame is expected, and input is dropped.
      case draining
      case ended
    }

    /// With so many pongs unsent, nothing is read until the client has taken them.
    private static var mostUnsentPongs: Int { 16 }

    private let socket: Socket
    private let loop: EventLoop
    private let output: FrameOutput
    private unowned let group: WebSocketGroup
    private var phase: Phase = .open
    private var receiver: Receiver?
    /// Only while a frame or a message is incomplete.
    private var decoder: FrameDecoder?
    private var lastHeard: Double = EventLoop.now
    private var unansweredPing: Double?
    /// Since when unsent output has not moved. Nil if there is none.
    private var stalledSince: Double?
    private var unsentPongs: Int = 0
    private lazy var watcher: DescriptorWatcher = DescriptorWatcher(socket.descriptor, on: loop) {
      [unowned self] in didBecomeReady($0)
    }
    private lazy var timer: LoopTimer = LoopTimer(on: loop) { [unowned self] in checkDeadlines() }

    init(_ socket: Socket, in group: WebSocketGroup) {
      (self.socket, self.group, loop) = (socket, group, group.loop)
      output = FrameOutput(socket, budget: group.budget)
    }

    /// - Parameter early: What arrived together with the handshake.
    func start(receiver: Receiver, early: [UInt8]) {
      self.receiver = receiver
      socket.sendWithoutDelay()
      updateInterest()
      checkDeadlines()
      if !early.isEmpty { early.withUnsafeBytes(decode) }
    }

    // MARK: On any thread

    package func send(_ message: String, then done: @escaping @Sendable () -> Void) {
      var message: String = message
      if message.withUTF8({ output.send(.text, $0, for: self, then: done) }) {
        loop.perform { self.awaitRoom() }
      }
    }

    package func close(code: UInt16, reason: String) {
      loop.perform { self.beginClosing(code: code, reason: reason) }
    }

    /// Ends it with no close frame, which cannot follow a frame that was sent only in part.
    func hangUp() { loop.perform { self.end() } }

    // MARK: Reading

    private func didBecomeReady(_ readiness: DescriptorWatcher.Readiness) {
      if readiness.contains(.write) { flush() }
      guard readiness.contains(.read), phase != .ended else { return }
      switch socket.read(into: loop.readBuffer) {
      case .wouldBlock: break
      case .ended: end()
      case .bytes(let count):
        noteSignOfLife()
        if phase != .draining {
          decode(UnsafeRawBufferPointer(rebasing: loop.readBuffer[..<count]))
        }
      }
    }

    private func decode(_ bytes: UnsafeRawBufferPointer) {
      let wasUnfinished: Bool = decoder != nil
      let borrowed: FrameDecoder = decoder.take() ?? group.borrowDecoder()
      borrowed.decode(bytes, handle: handle)
      if borrowed.isAtRest {
        group.giveBack(borrowed)
      } else if phase != .draining {
        decoder = borrowed
      }
      if wasUnfinished || decoder != nil { group.note(self, holds: decoder?.memorySize) }
    }

    private func handle(_ item: FrameDecoder.Item) {
      switch item {
      case .text(let message): receiver?.receive(message)
      case .binary: beginClosing(code: CloseCode.unsupportedData, reason: "Only text is accepted.")
      case .ping(let payload):
        guard sendControl(.pong, payload) else { return }
        unsentPongs += 1
        updateInterest()
      case .close(let code): stopDecoding(code: code, reason: "")
      case .violation(let code): stopDecoding(code: code, reason: "A frame broke the protocol.")
      }
    }

    // MARK: Writing

    /// - Returns: Whether it has to wait for room.
    @discardableResult
    private func sendControl(_ kind: FrameEncoder.Kind, _ payload: [UInt8]) -> Bool {
      let isWaiting: Bool = payload.withUnsafeBufferPointer { output.send(kind, $0, for: self) }
      if isWaiting { awaitRoom() }
      return isWaiting
    }

    private func awaitRoom() {
      guard phase != .ended, stalledSince == nil else { return }
      stalledSince = EventLoop.now
      updateInterest()
      if phase == .open { timer.start(after: 0) }
    }

    private func flush() {
      switch output.flush() {
      case .blocked: return
      case .broken: return end()
      case .advanced: stalledSince = EventLoop.now
      case .emptied:
        (stalledSince, unsentPongs) = (nil, 0)
        if phase == .draining { socket.endWriting() }
        updateInterest()
      }
      // A ping waits behind a large message, so a client that reads slowly cannot answer it.
      noteSignOfLife()
    }

    private func updateInterest() {
      let reading: DescriptorWatcher.Readiness = unsentPongs < Self.mostUnsentPongs ? .read : []
      watcher.interest = reading.union(stalledSince == nil ? [] : .write)
    }

    // MARK: Time

    /// The timer is not moved for each message. When it fires, it finds the real deadline.
    private func noteSignOfLife() {
      lastHeard = EventLoop.now
      if unansweredPing.take() != nil, phase == .open { timer.start(after: 0) }
    }

    private func checkDeadlines() {
      guard phase == .open else { return end() }
      let (now, limits): (Double, ServerLimits) = (EventLoop.now, group.limits)
      if unansweredPing == nil, now >= lastHeard + limits.secondsBeforePing {
        unansweredPing = now
        sendControl(.ping, [])
      }
      let silenceEnds: Double =
        unansweredPing.map { $0 + limits.secondsToAnswerPing } ?? lastHeard
        + limits.secondsBeforePing
      let deadline: Double = min(silenceEnds, (stalledSince ?? .infinity) + limits.secondsStalled)
      if now >= deadline { end() } else { timer.start(after: deadline - now) }
    }

    // MARK: Closing

    /// Closes it for the sake of the memory that its incomplete message takes.
    func giveWay() {
      stopDecoding(code: CloseCode.tryAgainLater, reason: "The server is short of memory.")
    }

    /// Closes it at once, for a server that stops.
    func goAway() {
      beginClosing(code: CloseCode.goingAway, reason: "The server is stopping.")
      end()
    }

    private func beginClosing(code: UInt16?, reason: String) {
      guard phase == .open else { return }
      phase = .closing
      var text: Substring = reason.prefix(123)
      while text.utf8.count > 123 { text.removeLast() }
      sendControl(.close, code.map { [UInt8($0 >> 8), UInt8($0 & 0xFF)] + text.utf8 } ?? [])
      timer.start(after: group.limits.secondsToClose)
      receiver.take()?.close()
    }

    private func stopDecoding(code: UInt16?, reason: String) {
      beginClosing(code: code, reason: reason)
      (phase, decoder) = (.draining, nil)
      group.note(self, holds: nil)
      if stalledSince == nil { socket.endWriting() }
    }

    private func end() {
      guard phase != .ended else { return }
      (phase, decoder) = (.ended, nil)
      watcher.interest = []
      timer.stop()
      output.detach()
      if stalledSince != nil { socket.resetOnClose() }
      socket.close()
      receiver.take()?.close()
      group.remove(self)
    }
  }
#endif
