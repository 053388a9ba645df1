#if LiveServer
  import CWebSockets
  import TokamakLive

  /// Accepts connections, and hands each request and each WebSocket to its closures.
  ///
  /// Sendable is sound because, once the loop has started, its state is used on that thread only.
  package final class Listener: @unchecked Sendable {
    package typealias Respond = @Sendable (LiveRequest) async -> LiveResponse
    package typealias Connect = @Sendable (WebSocket, LiveRequest) -> WebSocket.Receiver

    package let port: Int
    private let loop: EventLoop
    private let context: SocketContext
    private let largestMessage: Int
    private let respond: Respond
    private let connect: Connect
    private let clock: any DispatchSourceTimer
    private var exchanges: [OpaquePointer: Exchange] = [:]
    private var webSockets: [OpaquePointer: WebSocket] = [:]

    /// It lives until it is stopped.
    package init?(
      host: String, port: UInt16, assets: String?, options: LiveOptions, respond: @escaping Respond,
      connect: @escaping Connect
    ) {
      guard let loop = EventLoop(),
        let context = SocketContext(
          on: loop, address: (host, port), assets: assets,
          connections: min(options.maximumSessions, 1 << 20) * 2)
      else { return nil }
      (self.loop, self.context, self.respond, self.connect) = (loop, context, respond, connect)
      clock = DispatchSource.makeTimerSource()
      (self.port, largestMessage) = (context.port, options.maximumMessageSize)
      context.callback = handle
      clock.setEventHandler { [self] in
        loop.perform { for webSocket in self.webSockets.values { webSocket.tick() } }
      }
      clock.schedule(deadline: .now() + 1, repeating: 1)
      clock.resume()
      loop.start()
    }

    /// Closes the port and every connection.
    package func stop() async {
      clock.cancel()
      await withCheckedContinuation { ended in
        loop.stop {
          self.context.destroy()
        } then: {
          ended.resume()
        }
      }
    }

    private func handle(
      _ socket: OpaquePointer, _ reason: lws_callback_reasons, _ data: UnsafeRawBufferPointer
    ) -> Int32? {
      switch reason {
      case LWS_CALLBACK_RECEIVE:
        webSockets[socket]?.didReceive(data)
      case LWS_CALLBACK_RECEIVE_PONG:
        webSockets[socket]?.didHear()
      case LWS_CALLBACK_SERVER_WRITEABLE:
        return webSockets[socket]?.write() == true ? 0 : -1
      case LWS_CALLBACK_ESTABLISHED:
        let webSocket: WebSocket = WebSocket(socket, on: loop, largestMessage: largestMessage)
        webSockets[socket] = webSocket
        webSocket.receiver = connect(webSocket, LiveRequest(readFrom: socket))
      case LWS_CALLBACK_CLOSED:
        webSockets.removeValue(forKey: socket)?.didClose()
      case LWS_CALLBACK_HTTP:
        let isRead: Bool = [WSI_TOKEN_GET_URI, WSI_TOKEN_HEAD_URI].contains {
          lws_hdr_total_length(socket, $0) > 0
        }
        guard isRead else {
          lws_return_http_status(socket, HTTP_STATUS_METHOD_NOT_ALLOWED.rawValue, nil)
          return -1
        }
        exchanges.updateValue(Exchange(socket, on: loop, respond: respond), forKey: socket)?.end()
      case LWS_CALLBACK_HTTP_WRITEABLE:
        return exchanges[socket].map { $0.write() ? 0 : -1 }
      case LWS_CALLBACK_HTTP_DROP_PROTOCOL, LWS_CALLBACK_CLOSED_HTTP, LWS_CALLBACK_WSI_DESTROY:
        exchanges.removeValue(forKey: socket)?.end()
        if reason == LWS_CALLBACK_WSI_DESTROY { webSockets.removeValue(forKey: socket)?.didClose() }
        return nil
      default:
        return nil
      }
      return 0
    }
  }
#endif
