#if LiveServer
  import CLiveServer
  import Foundation
  import TokamakLive

  /// One HTTP connection, through all its requests. A request for a page goes like this:
  ///
  /// 1. `begin` gets the target, and `advance` is called for the head, which it checks and routes.
  /// 2. `advance` is called for each piece of a body, and once more at the request's end. It then
  ///    suspends the connection in libmicrohttpd, and starts a task that makes the response.
  /// 3. `didPrepare` resumes the connection, and a last `advance` queues the response.
  /// 4. `fill` gives the body piece by piece, until `didFinishRequest`.
  ///
  /// In every phase but `preparing` it waits for the client, and has a deadline.
  ///
  /// Sendable is sound because other threads only pass it back to the I/O thread, where all its
  /// state is used.
  final class HTTPConnection: @unchecked Sendable {
    private enum Phase {
      case new, betweenRequests
      case readingHead(RequestHead.Target)
      case readingBody(HTTPRequest, Route)
      /// `pipelined` counts the unread bytes of later requests.
      case preparing(Task<Void, Never>?, pipelined: Int)
      case prepared(HTTPResponse)
      /// `piece` has been read from a file, and is the next to go out.
      case sending(HTTPResponse.Body, piece: [UInt8]? = nil)
      case sendingHandshake(LiveRequest)
      case upgraded(LiveRequest, early: [UInt8])
      /// The library is done. Input is dropped until the client closes, as to close with input
      /// unread would reset the connection, and the client might lose the last response.
      case draining
      /// The socket is shut down, and the library has yet to notice.
      case hungUp
      case closed
    }

    /// Since when the client has been awaited. Nil while the server works, and after a hang-up.
    private(set) var waitingSince: Double?
    private let socket: Socket
    private let loop: EventLoop
    private unowned let server: HTTPServer
    private var phase: Phase = .new
    /// The library's connection, for as long as that exists.
    private var handle: OpaquePointer?
    private var isSuspended: Bool = false
    /// What has come of the request's body, and its share of the server's room for bodies.
    private var (body, bodyShare): ([UInt8], Int) = ([], 0)
    private lazy var watcher: DescriptorWatcher = DescriptorWatcher(socket.descriptor, on: loop) {
      [unowned self] _ in didBecomeReady()
    }
    private lazy var deadline: LoopTimer = LoopTimer(on: loop) { [unowned self] in didTimeOut() }

    init(_ socket: Socket, of server: HTTPServer) {
      (self.socket, self.server, loop) = (socket, server, server.loop)
      awaitClient(for: server.limits.secondsForRequest)
    }

    var isBetweenRequests: Bool { if case .betweenRequests = phase { true } else { false } }

    // MARK: Reading a request

    func didJoinDaemon(as handle: OpaquePointer) { self.handle = handle }

    func begin(_ target: RequestHead.Target) {
      if case .hungUp = phase { return }
      if isBetweenRequests { awaitClient(for: server.limits.secondsForRequest) }
      phase = .readingHead(target)
    }

    /// - Parameter bodySize: The size of `piece`, a part of the body, to be set to what is left of it.
    /// - Returns: Whether to stay open.
    func advance(
      method: UnsafePointer<CChar>, version: UnsafePointer<CChar>, piece: UnsafePointer<CChar>?,
      bodySize: inout Int
    )
      -> Bool
    {
      guard let handle else { return false }
      switch phase {
      case .readingHead(let target):
        return route(RequestHead(of: handle, method: method, target: target, version: version))
      case .readingBody where bodySize > 0:
        body += UnsafeRawBufferPointer(start: piece, count: bodySize)
        bodySize = 0
        return true
      case .readingBody(let request, let route): return answer(request, by: route)
      case .prepared(let response): return send(response)
      default: return false
      }
    }

    /// A response that is queued this early closes the connection, and leaves the body unread.
    private func route(_ head: RequestHead) -> Bool {
      do {
        let request: HTTPRequest = try HTTPRequest(head, limits: server.limits)
        let route: Route = try server.router.route(request)
        bodyShare = try server.admitBody(ofSize: request.bodySize ?? 0)
        phase = .readingBody(request, route)
        return true
      } catch {
        return send(error.response)
      }
    }

    // MARK: Making the response

    private func answer(_ request: HTTPRequest, by route: Route) -> Bool {
      switch route {
      case .webSocket(let headers):
        return server.hasRoomForWebSocket
          ? sendHandshake(headers, for: request.live) : send(Refusal.busy.response)
      case .render(let render):
        return prepare(request) { [body] deliver in Task { deliver(await render(body)) } }
      case .fileWork(let work):
        return prepare(request) { deliver in
          DispatchQueue.global().async { deliver(work()) }
          return nil
        }
      }
    }

    /// - Parameter start: Starts work elsewhere that must deliver a response, even if cancelled.
    private func prepare(
      _ request: HTTPRequest,
      start: (_ deliver: @escaping @Sendable (HTTPResponse) -> Void) -> Task<Void, Never>?
    ) -> Bool {
      guard server.admitRequest() else { return send(Refusal.busy.response) }
      // The work keeps the body until it ends, also if the visitor has left by then.
      let share: Int = bodyShare
      (body, bodyShare) = ([], 0)
      let task: Task<Void, Never>? = start { [self, budget = server.budget] response in
        var response: HTTPResponse = response
        if request.method == "HEAD" { response.body = .omitted(size: response.body.size) }
        if case .bytes(let bytes) = response.body, bytes.count > HTTPResponse.pieceSize {
          response.body = .held(budget.hold(bytes) { self.loop.perform { self.hangUp() } })
        }
        loop.perform { [response] in
          self.server.releaseBody(share)
          self.didPrepare(response)
        }
      }
      // A visitor who leaves must not cut short what their request changes.
      let isCancellable: Bool = request.method == "GET" || request.method == "HEAD"
      (phase, waitingSince) = (.preparing(isCancellable ? task : nil, pipelined: 0), nil)
      deadline.stop()
      suspend()
      watcher.interest = .read
      return true
    }

    /// The library ignores a suspended connection, so the visitor's leaving is looked for here.
    ///
    /// A pipelined request must stay unread, and would keep the socket readable. So the threshold
    /// is raised past it. If the socket is readable again with no more bytes, that is its end.
    private func checkForLeaving(task: Task<Void, Never>?, pipelined: Int) {
      switch socket.read(into: loop.readBuffer, peeking: true) {
      case .wouldBlock: break
      case .bytes(let count) where count > pipelined && count < server.limits.pipelinedSize:
        socket.setReadThreshold(count + 1)
        phase = .preparing(task, pipelined: count)
      case .bytes, .ended: hangUp()
      }
    }

    private func didPrepare(_ response: HTTPResponse) {
      server.releaseRequest()
      guard case .preparing(_, let pipelined) = phase else { return }
      if pipelined > 0 { socket.setReadThreshold(1) }
      watcher.interest = []
      phase = .prepared(response)
      awaitClient(for: server.limits.secondsStalled)
      resume()
    }

    // MARK: Sending

    private func send(_ response: HTTPResponse) -> Bool {
      let made: OpaquePointer?
      if case .bytes(var bytes) = response.body {
        made = MHD_create_response_from_buffer(bytes.count, &bytes, tokamak_copy_body)
        phase = .sending(.omitted(size: bytes.count))
      } else {
        made = MHD_create_response_from_callback(
          UInt64(response.body.size), HTTPResponse.pieceSize,
          { owner, offset, buffer, count in
            HTTPConnection.at(owner)
              .fill(UnsafeMutableRawBufferPointer(start: buffer, count: count), from: Int(offset))
              ?? tokamak_reader_failed
          }, Unmanaged.passUnretained(self).toOpaque(), nil)
        phase = .sending(response.body)
      }
      return queue(made, status: response.status, headers: response.headerLines)
    }

    private func sendHandshake(_ headers: [String: String], for request: LiveRequest) -> Bool {
      phase = .sendingHandshake(request)
      let made: OpaquePointer? = MHD_create_response_for_upgrade(
        { owner, _, _, early, count, _, upgrade in
          HTTPConnection.at(owner)
            .didUpgrade(upgrade, early: Array(UnsafeRawBufferPointer(start: early, count: count)))
        }, Unmanaged.passUnretained(self).toOpaque())
      return queue(made, status: 101, headers: headers.map { ($0, $1) })
    }

    private func queue(
      _ response: OpaquePointer?, status: Int, headers: [(name: String, value: String)]
    ) -> Bool {
      guard let response else { return false }
      defer { MHD_destroy_response(response) }
      for (name, value) in headers { MHD_add_response_header(response, name, value) }
      awaitClient(for: server.limits.secondsStalled)
      return MHD_queue_response(handle, UInt32(clamping: status), response) == tokamak_yes
    }

    /// The library asks for a piece when the system has taken the one before.
    ///
    /// - Returns: The number of bytes, 0 while a file is being read, or nil to give up.
    private func fill(_ buffer: UnsafeMutableRawBufferPointer, from offset: Int) -> Int? {
      guard case .sending(let body, let piece) = phase else { return nil }
      awaitClient(for: server.limits.secondsStalled)
      if let piece {
        piece.withUnsafeBytes(buffer.copyMemory)
        phase = .sending(body)
        return piece.count
      }
      switch body {
      case .bytes, .omitted: return nil
      case .held(let share): return share.copy(from: offset, into: buffer)
      case .file(let file, let range):
        suspend()
        let next: Range<Int> = range.dropFirst(offset).prefix(buffer.count)
        DispatchQueue.global().async { [self] in
          let piece: [UInt8]? = file.read(next)
          loop.perform { self.didRead(piece) }
        }
        return 0
      }
    }

    /// - Parameter piece: Nil if the file has shrunk. The response is then cut short.
    private func didRead(_ piece: [UInt8]?) {
      guard case .sending(let body, _) = phase, let piece else { return hangUp() }
      phase = .sending(body, piece: piece)
      resume()
    }

    private func didUpgrade(_ upgrade: OpaquePointer?, early: [UInt8]) {
      if case .sendingHandshake(let request) = phase { phase = .upgraded(request, early: early) }
      tokamak_close_upgraded(upgrade)
      server.daemon.runSoon()
    }

    func didFinishRequest() {
      dropBody()
      switch phase {
      case .upgraded, .hungUp: break
      default:
        phase = .betweenRequests
        awaitClient(for: server.limits.secondsBetweenRequests)
      }
    }

    // MARK: Waiting

    /// Where the library has no epoll, the connection watches the socket for it.
    func watchForDaemon(_ interest: DescriptorWatcher.Readiness) {
      if case .preparing = phase { return }
      watcher.interest = interest
    }

    private func didBecomeReady() {
      switch phase {
      case .preparing(let task, let pipelined): checkForLeaving(task: task, pipelined: pipelined)
      case .draining: if case .ended = socket.read(into: loop.readBuffer) { close() }
      default: server.daemon.runSoon()
      }
    }

    private func awaitClient(for seconds: Double) {
      waitingSince = EventLoop.now
      deadline.start(after: seconds)
    }

    private func didTimeOut() {
      switch phase {
      case .readingHead, .readingBody:
        // The library takes no response in the middle of a request.
        var answer: String =
          "HTTP/1.1 408 Request Timeout\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"
        _ = answer.withUTF8 { socket.write(UnsafeRawBufferPointer($0)) }
      default: break
      }
      hangUp()
    }

    private func suspend() {
      isSuspended = true
      MHD_suspend_connection(handle)
    }

    private func resume() {
      if isSuspended { MHD_resume_connection(handle) }
      isSuspended = false
      server.daemon.runSoon()
    }

    // MARK: Closing

    /// Ends the connection in any phase, and cancels its work. Never call it from a callback of
    /// the library, which may have the connection half freed.
    func hangUp() {
      switch phase {
      case .hungUp, .closed: return
      case .draining: return close()
      case .preparing(let task, _): task?.cancel()
      case .sending: socket.resetOnClose()
      default: break
      }
      (phase, waitingSince) = (.hungUp, nil)
      watcher.interest = []
      deadline.stop()
      // The library has no call that closes a connection, but closes one whose socket is dead.
      socket.endReadingAndWriting()
      // It may have stopped watching this socket, as it does when a body fails. A connection with
      // a timeout of its own is looked at in every run, and so cannot be left behind.
      if let handle { tokamak_set_timeout(handle, 1) }
      resume()
    }

    /// The library is about to close its descriptor.
    func didLeaveDaemon() {
      handle = nil
      switch phase {
      case .hungUp: close()
      case .upgraded(let request, let early):
        retire()
        server.webSockets.open(socket, for: request, early: early)
      default:
        phase = .draining
        socket.endWriting()
        watcher.interest = .read
        awaitClient(for: server.limits.secondsToClose)
      }
    }

    private func close() {
      retire()
      socket.close()
    }

    private func dropBody() {
      server.releaseBody(bodyShare)
      (body, bodyShare) = ([], 0)
    }

    private func retire() {
      dropBody()
      (phase, waitingSince) = (.closed, nil)
      watcher.interest = []
      deadline.stop()
      server.remove(self)
    }

    private static func at(_ address: UnsafeMutableRawPointer?) -> HTTPConnection {
      Unmanaged.fromOpaque(address!).takeUnretainedValue()
    }
  }
#endif
