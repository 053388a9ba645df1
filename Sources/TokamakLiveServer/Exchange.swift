#if LiveServer
  import CWebSockets
  import TokamakLive

  /// One HTTP request, from when it is read until its response is written.
  ///
  /// Sendable is sound because its state is used on the loop's thread only.
  final class Exchange: @unchecked Sendable {
    private static var pieceSize: Int { 32 << 10 }
    private static var secondsForAPiece: Int32 { 30 }

    /// Nil once it has ended.
    private var socket: OpaquePointer?
    private let wantsBody: Bool
    private var task: Task<Void, Never>?
    private var response: LiveResponse?
    /// Nil until the head is written.
    private var written: Int?

    init(
      _ socket: OpaquePointer, on loop: EventLoop,
      respond: @escaping @Sendable (LiveRequest) async -> LiveResponse
    ) {
      self.socket = socket
      wantsBody = lws_hdr_total_length(socket, WSI_TOKEN_GET_URI) > 0
      // The app has a deadline of its own.
      lws_set_timeout(socket, NO_PENDING_TIMEOUT, 0)
      let request: LiveRequest = LiveRequest(readFrom: socket)
      task = Task {
        let response: LiveResponse = await respond(request)
        loop.perform {
          self.response = response
          self.awaitRoom()
        }
      }
    }

    func end() {
      socket = nil
      task.take()?.cancel()
    }

    /// - Returns: Whether to stay open.
    func write() -> Bool {
      guard let socket, let response else { return true }
      guard let start = written else {
        written = 0
        guard Self.writeHead(of: response, to: socket) else { return false }
        return wantsBody && !response.body.isEmpty ? awaitRoom() : complete(socket)
      }
      let end: Int = min(response.body.count, start + Self.pieceSize)
      let isLast: Bool = end == response.body.count
      written = end
      return SocketContext.write(
        response.body[start..<end], as: isLast ? LWS_WRITE_HTTP_FINAL : LWS_WRITE_HTTP, to: socket)
        && (isLast ? complete(socket) : awaitRoom())
    }

    @discardableResult
    private func awaitRoom() -> Bool {
      guard let socket else { return false }
      lws_set_timeout(socket, PENDING_TIMEOUT_HTTP_CONTENT, Self.secondsForAPiece)
      return lws_callback_on_writable(socket) >= 0
    }

    private func complete(_ socket: OpaquePointer) -> Bool {
      (response, task) = (nil, nil)
      return lws_http_transaction_completed(socket) == 0
    }

    private static func writeHead(of response: LiveResponse, to socket: OpaquePointer) -> Bool {
      let size: Int = response.headers.reduce(1_024) {
        $0 + $1.key.utf8.count + $1.value.utf8.count + 8
      }
      return withUnsafeTemporaryAllocation(
        of: UInt8.self, capacity: Int(tokamak_write_headroom) + size
      ) {
        let start: UnsafeMutablePointer<UInt8> = $0.baseAddress! + Int(tokamak_write_headroom)
        var position: UnsafeMutablePointer<UInt8>? = start
        var failures: Int32 = lws_add_http_header_status(
          socket, UInt32(response.status), &position, start + size)
        for (name, value) in response.headers {
          // A policy may be written on several lines.
          let line: [UInt8] = value.utf8.map { max($0, UInt8(ascii: " ")) }
          failures |= lws_add_http_header_by_name(
            socket, name + ":", line, Int32(line.count), &position, start + size)
        }
        failures |= lws_add_http_header_content_length(
          socket, .init(response.body.count), &position, start + size)
        return failures == 0
          && lws_finalize_write_http_header(socket, start, &position, start + size) == 0
      }
    }
  }
#endif
