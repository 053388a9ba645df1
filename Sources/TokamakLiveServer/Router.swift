#if LiveServer
  import TokamakLive

  /// How a request is answered. The closures run off the I/O thread.
  enum Route {
    /// Runs in a task, which for a GET is cancelled if the visitor leaves. It gets the body.
    case render(@Sendable ([UInt8]) async -> HTTPResponse)
    /// Runs on a thread that may block.
    case fileWork(@Sendable () -> HTTPResponse)
    /// With the headers that accept the handshake.
    case webSocket([String: String])
  }

  /// Decides what becomes of each HTTP request, once its head has been read.
  struct Router: Sendable {
    let limits: ServerLimits
    let assets: AssetFolder?
    let respond: Listener.Respond
    let refuseAsset: Listener.Refuse
    let compressor: ResponseCompressor = ResponseCompressor()

    /// It runs on the I/O thread, and so must not block.
    func route(_ request: HTTPRequest) throws(Refusal) -> Route {
      let isGet: Bool = request.method == "GET" || request.method == "HEAD"
      // libmicrohttpd takes no response in the middle of a body, so its size must be known here.
      guard let bodySize = request.bodySize else {
        throw Refusal(411, "A body needs a Content-Length.")
      }
      guard bodySize <= limits.bodySize else {
        throw Refusal(
          413, "The body is larger than LiveOptions.maximumBodySize, \(limits.bodySize) bytes.")
      }
      if isGet, Handshake.isOffered(by: request) {
        return .webSocket(try Handshake.accept(request))
      }
      if isGet, let assets, AssetFolder.covers(request.target) {
        return .fileWork {
          refuseAsset(request.live).map(HTTPResponse.init) ?? assets.response(to: request)
        }
      }
      return .render { compressor.encode(await respond(request.live(body: $0)), for: request) }
    }
  }
#endif
