#if LiveServer
  import CLiveServer

  /// Turns the bytes of a WebSocket into messages. wslay parses the frames, and checks their order,
  /// their masks and their UTF-8.
  ///
  /// wslay's buffers take over 8 KB, which is too much for an idle socket. But a decoder that
  /// `isAtRest` remembers nothing, and may go on with any socket's bytes. So all sockets share one,
  /// and a socket keeps it only while a frame or a message is incomplete.
  package final class FrameDecoder {
    package enum Role { case server, client }

    package enum Item {
      /// A whole message, or the first `messageSize + 1` bytes of one that is too large.
      case text(String)
      /// A binary message has begun. Its content is dropped.
      case binary
      case ping([UInt8])
      /// The peer's close frame, with its code if it gave one. Nothing follows.
      case close(UInt16?)
      /// The peer broke the protocol, and is to be told this close code. Nothing follows.
      case violation(UInt16)
    }

    private static var contextSize: Int { 9 << 10 }
    private static var largestKeptBuffer: Int { 16 << 10 }
    /// One read can hold thousands of pings, and each pong is a system call. RFC 6455 lets the
    /// answer to the latest ping stand for those before it.
    private static var mostPingsAtOnce: Int { 16 }

    private let role: Role
    private let messageSize: Int
    private var context: wslay_event_context_ptr?
    /// What wslay has yet to take, during `decode`.
    private var input: UnsafeRawBufferPointer = UnsafeRawBufferPointer(start: nil, count: 0)
    private var items: [Item] = []
    private var pingIndices: [Int] = []
    private var message: [UInt8] = []
    private var isMidMessage: Bool = false
    private var isDroppingMessage: Bool = false
    private var frame: (size: UInt64, isControl: Bool) = (0, false)
    /// Bytes that wslay has taken, less those of the frames that it has finished. It does not tell
    /// whether it holds a part of a frame's header, and this does.
    private var unfinishedBytes: UInt64 = 0
    private var hasEnded: Bool = false

    package init(as role: Role, messageSize: Int) {
      (self.role, self.messageSize) = (role, messageSize)
      var callbacks: wslay_event_callbacks = wslay_event_callbacks()
      callbacks.recv_callback = { _, buffer, count, _, owner in
        FrameDecoder.at(owner).fill(UnsafeMutableRawBufferPointer(start: buffer, count: count))
      }
      callbacks.on_frame_recv_start_callback = { FrameDecoder.at($2).beginFrame($1!.pointee) }
      callbacks.on_frame_recv_chunk_callback = { _, chunk, owner in
        FrameDecoder.at(owner)
          .append(
            UnsafeBufferPointer(start: chunk!.pointee.data, count: chunk!.pointee.data_length))
      }
      callbacks.on_frame_recv_end_callback = { FrameDecoder.at($1).endFrame() }
      callbacks.on_msg_recv_callback = { FrameDecoder.at($2).endMessage($1!.pointee) }
      // wslay queues pongs and close frames by itself. They are dropped, as the socket sends its
      // own.
      callbacks.send_callback = { _, _, count, _, _ in count }
      callbacks.genmask_callback = { _, _, _, _ in 0 }
      var made: wslay_event_context_ptr?
      let owner: UnsafeMutableRawPointer = Unmanaged.passUnretained(self).toOpaque()
      let failure: Int32 =
        role == .server
        ? wslay_event_context_server_init(&made, &callbacks, owner)
        : wslay_event_context_client_init(&made, &callbacks, owner)
      guard failure == 0 else { fatalError("There is no memory for a WebSocket decoder.") }
      context = made
      wslay_event_config_set_no_buffering(context, 1)
      wslay_event_config_set_max_recv_msg_length(context, .max)
    }

    deinit { wslay_event_context_free(context) }

    package var isAtRest: Bool { unfinishedBytes == 0 && !isMidMessage && !hasEnded }

    var memorySize: Int { Self.contextSize + message.capacity }

    /// Takes all of `bytes`, and then calls `handle` for each item that they complete.
    package func decode(_ bytes: UnsafeRawBufferPointer, handle: (Item) -> Void) {
      guard !hasEnded else { return }
      input = bytes
      let failure: Int32 = wslay_event_recv(context)
      if wslay_event_get_queued_msg_count(context) > 0 { wslay_event_send(context) }
      hasEnded = failure != 0 || wslay_event_get_read_enabled(context) == 0
      if hasEnded, wslay_event_get_close_received(context) == 0 {
        // For a malformed header, wslay fails and names no code.
        items.append(
          .violation(
            failure == 0 ? wslay_event_get_status_code_sent(context) : CloseCode.protocolError))
      }
      for item in items { handle(item) }
      items.removeAll(keepingCapacity: items.count <= 16)
      if !pingIndices.isEmpty { pingIndices = [] }
    }

    // MARK: wslay's callbacks

    private static func at(_ address: UnsafeMutableRawPointer?) -> FrameDecoder {
      Unmanaged.fromOpaque(address!).takeUnretainedValue()
    }

    private func fill(_ buffer: UnsafeMutableRawBufferPointer) -> Int {
      let count: Int = min(buffer.count, input.count)
      guard count > 0 else {
        wslay_event_set_error(context, WSLAY_ERR_WOULDBLOCK.rawValue)
        return -1
      }
      buffer.copyMemory(from: UnsafeRawBufferPointer(rebasing: input[..<count]))
      input = UnsafeRawBufferPointer(rebasing: input[count...])
      unfinishedBytes += UInt64(count)
      return count
    }

    private func beginFrame(_ header: wslay_event_on_frame_recv_start_arg) {
      // wslay accepts only the shortest form of a length, so the length gives the header's size.
      let length: UInt64 = header.payload_length
      let headerSize: UInt64 = (length < 126 ? 2 : length < 1 << 16 ? 4 : 10)
      let maskSize: UInt64 = role == .server ? 4 : 0
      frame = (headerSize + maskSize + length, header.opcode >= WSLAY_CONNECTION_CLOSE.rawValue)
      if !frame.isControl { isMidMessage = true }
      if header.opcode == WSLAY_BINARY_FRAME.rawValue {
        items.append(.binary)
        isDroppingMessage = true
      }
    }

    private func append(_ chunk: UnsafeBufferPointer<UInt8>) {
      guard !frame.isControl, !isDroppingMessage else { return }
      message.append(contentsOf: chunk.prefix(messageSize + 1 - message.count))
      guard message.count > messageSize else { return }
      passOnMessage()
      isDroppingMessage = true
    }

    private func endFrame() { unfinishedBytes -= frame.size }

    private func endMessage(_ ended: wslay_event_on_msg_recv_arg) {
      switch wslay_opcode(UInt32(ended.opcode)) {
      case WSLAY_PING:
        addPing(Array(UnsafeBufferPointer(start: ended.msg, count: ended.msg_length)))
      case WSLAY_CONNECTION_CLOSE:
        // A payload of one byte is half a code.
        let code: UInt16? = ended.status_code == 0 ? nil : ended.status_code
        items.append(ended.msg_length == 1 ? .violation(CloseCode.protocolError) : .close(code))
      case WSLAY_PONG:
        break
      default:
        if !isDroppingMessage { passOnMessage() }
        (isMidMessage, isDroppingMessage) = (false, false)
      }
    }

    private func addPing(_ payload: [UInt8]) {
      if pingIndices.count == Self.mostPingsAtOnce, let last = pingIndices.last {
        items[last] = .ping(payload)
      } else {
        pingIndices.append(items.count)
        items.append(.ping(payload))
      }
    }

    private func passOnMessage() {
      items.append(.text(String(decoding: message, as: UTF8.self)))
      message.removeAll(keepingCapacity: message.capacity <= Self.largestKeptBuffer)
    }
  }

  /// The close codes that the server gives by itself.
  enum CloseCode {
    static var goingAway: UInt16 { 1001 }
    static var protocolError: UInt16 { 1002 }
    static var unsupportedData: UInt16 { 1003 }
    static var tryAgainLater: UInt16 { 1013 }
  }
#endif
