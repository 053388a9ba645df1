#if LiveServer
  import CLiveServer
  import Foundation

  /// Runs libmicrohttpd on the loop, and passes its callbacks to the connection they concern.
  /// For the I/O thread only.
  ///
  /// The library gets one descriptor of each socket, and the connection keeps another. So the
  /// socket outlives the library's 64 KB of buffers when it becomes a WebSocket. And libev only
  /// ever sees a descriptor that is closed last, without which it would rebuild its whole epoll
  /// set.
  final class HTTPDaemon {
    /// For a request's head, a copy of its cookies, and the head of its response.
    static var connectionMemory: Int { 64 << 10 }
    static var supportsEpoll: Bool {
      MHD_is_feature_supported(tokamak_epoll_feature) == tokamak_yes
    }

    /// Those that the library has, by its descriptor.
    private var connections: [Int32: HTTPConnection] = [:]
    private let loop: EventLoop
    /// Without epoll the library uses `select`, which takes only descriptors below `FD_SETSIZE`.
    private let usesEpoll: Bool
    private var handle: OpaquePointer?
    private var epollWatcher: DescriptorWatcher?
    private var isRunDue: Bool = false
    private lazy var nextTurn: LoopTimer = LoopTimer(on: loop) { [unowned self] in run() }

    init(on loop: EventLoop, connections: Int, usesEpoll: Bool) throws(SystemError) {
      (self.loop, self.usesEpoll) = (loop, usesEpoll)
      handle = tokamak_start_daemon(
        usesEpoll, Self.connectionMemory, UInt32(connections),
        Unmanaged.passUnretained(self).toOpaque(),
        { owner, target, handle in
          if let target { HTTPDaemon.connection(owner, handle)?.begin(.init(taking: target)) }
          return nil
        },
        { owner, handle, _, method, version, piece, bodySize, _ in
          let goesOn: Bool? = HTTPDaemon.connection(owner, handle)?
            .advance(method: method!, version: version!, piece: piece, bodySize: &bodySize!.pointee)
          return goesOn == true ? tokamak_yes : tokamak_no
        },
        { owner, handle, _, _ in HTTPDaemon.connection(owner, handle)?.didFinishRequest() },
        { owner, handle, _, change in
          guard change == tokamak_closed else {
            HTTPDaemon.connection(owner, handle)?.didJoinDaemon(as: handle!)
            return
          }
          Unmanaged<HTTPDaemon>.fromOpaque(owner!).takeUnretainedValue()
            .release(tokamak_connection_socket(handle))
        })
      guard handle != nil else { throw SystemError() }
      guard usesEpoll else { return }
      epollWatcher = DescriptorWatcher(tokamak_daemon_epoll(handle), on: loop) { [unowned self] _ in
        run()
      }
      epollWatcher?.interest = .read
    }

    /// A second descriptor of `socket`, for its connection to keep.
    func duplicate(_ socket: Socket) throws(SystemError) -> Socket {
      let descriptor: Int32 = fcntl(socket.descriptor, F_DUPFD_CLOEXEC, usesEpoll ? 0 : FD_SETSIZE)
      guard descriptor >= 0 else { throw SystemError() }
      return Socket(descriptor: descriptor)
    }

    /// Gives `socket` to the library, which closes it.
    func add(_ connection: HTTPConnection, reading socket: Socket) {
      connections[socket.descriptor] = connection
      if !tokamak_add_connection(handle, socket.descriptor) { release(socket.descriptor) }
      runSoon()
    }

    /// Has the library do its work in the loop's next turn, after other sockets have had theirs.
    func runSoon() {
      guard !isRunDue, handle != nil else { return }
      isRunDue = true
      nextTurn.start(after: 0)
    }

    /// No connection may be suspended.
    func stop() {
      epollWatcher?.interest = []
      nextTurn.stop()
      MHD_stop_daemon(handle.take())
    }

    private func run() {
      isRunDue = false
      nextTurn.stop()
      MHD_run(handle)
      var milliseconds: UInt64 = 0
      if MHD_get_timeout(handle, &milliseconds) == tokamak_yes, !isRunDue {
        nextTurn.start(after: Double(milliseconds) / 1_000)
      }
      if !usesEpoll { watchEachSocket() }
    }

    private func watchEachSocket() {
      var (reading, writing, failing): (fd_set, fd_set, fd_set) = (fd_set(), fd_set(), fd_set())
      MHD_get_fdset2(handle, &reading, &writing, &failing, nil, UInt32(FD_SETSIZE))
      for (descriptor, connection) in connections {
        var interest: DescriptorWatcher.Readiness = []
        if tokamak_set_contains(&reading, descriptor) { interest.insert(.read) }
        if tokamak_set_contains(&writing, descriptor) { interest.insert(.write) }
        connection.watchForDaemon(interest)
      }
    }

    private func release(_ descriptor: Int32) {
      connections.removeValue(forKey: descriptor)?.didLeaveDaemon()
    }

    private static func connection(_ owner: UnsafeMutableRawPointer?, _ handle: OpaquePointer?)
      -> HTTPConnection?
    {
      Unmanaged<HTTPDaemon>.fromOpaque(owner!).takeUnretainedValue()
        .connections[tokamak_connection_socket(handle)]
    }
  }
#endif
