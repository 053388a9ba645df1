#if LiveServer
  import TokamakLiveServer

  /// A visitor's WebSocket, for the loop's thread only. It lasts as long as the process, and any
  /// failure ends that.
  final class ClientSocket {
    /// The key is the example of RFC 6455, so the answer to it is known.
    private static let handshake: String = """
      GET / HTTP/1.1\r
      Pragma: no-cache\r
      Cache-Control: no-cache\r
      Host: localhost\r
      Origin: http://localhost\r
      Upgrade: websocket\r
      Connection: Upgrade\r
      Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r
      Sec-WebSocket-Version: 13\r
      \r\n
      """

    private let socket: Socket
    private let loop: EventLoop
    private let decoder: FrameDecoder = FrameDecoder(as: .client, messageSize: 1 << 20)
    private var watcher: DescriptorWatcher?
    /// The answer to the handshake so far. Nil once it is whole.
    private var head: [UInt8]? = []

    init(port: Int, on loop: EventLoop) {
      do { socket = try Socket.connected(host: "127.0.0.1", port: UInt16(port)) } catch {
        fail("A connection cannot be opened: \(error)")
      }
      self.loop = loop
    }

    /// - Parameter greeting: Sent as soon as the handshake is done.
    func start(greeting: String, receive: @escaping (String) -> Void) {
      watcher = DescriptorWatcher(socket.descriptor, on: loop) { [self] _ in
        switch socket.read(into: loop.readBuffer) {
        case .wouldBlock: break
        case .ended: fail("A connection ended.")
        case .bytes(let count):
          let bytes: UnsafeRawBufferPointer = .init(rebasing: loop.readBuffer[..<count])
          if head == nil { decode(bytes, receive) } else if endsHead(bytes) { send(greeting) }
        }
      }
      watcher?.interest = .read
      Array(Self.handshake.utf8).withUnsafeBytes(write)
    }

    func send(_ text: String) {
      var text: String = text
      text.withUTF8 {
        FrameEncoder.current.withFrame(.text, payload: $0, isMasked: true, use: write)
      }
    }

    /// The server sends no frame before the greeting, so nothing follows the head.
    private func endsHead(_ bytes: UnsafeRawBufferPointer) -> Bool {
      head?.append(contentsOf: bytes)
      guard let whole = head, whole.suffix(4).elementsEqual("\r\n\r\n".utf8) else { return false }
      let answer: String = String(decoding: whole, as: UTF8.self)
      guard answer.contains("s3pPLMBiTxaQ9kYGzzhZRbK+xOo=") else { fail("Refused: \(answer)") }
      head = nil
      return true
    }

    private func decode(_ bytes: UnsafeRawBufferPointer, _ receive: (String) -> Void) {
      decoder.decode(bytes) { item in
        switch item {
        case .text(let text): receive(text)
        case .ping(let payload):
          payload.withUnsafeBufferPointer {
            FrameEncoder.current.withFrame(.pong, payload: $0, isMasked: true, use: write)
          }
        default: fail("A connection ended: \(item)")
        }
      }
    }

    /// A visitor has one small message under way at most, so the socket always has room.
    private func write(_ bytes: UnsafeRawBufferPointer) {
      guard case .bytes(bytes.count) = socket.write(bytes) else { fail("A write failed.") }
    }
  }
#endif
