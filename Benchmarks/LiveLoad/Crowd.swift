#if LiveServer
  import CWebSockets
  import TokamakLiveServer

  /// Visitors with a WebSocket each, on one thread.
  ///
  /// Sendable is sound because its state is used on the loop's thread, or while that is idle and
  /// after it has signalled.
  final class Crowd: @unchecked Sendable {
    private struct Member {
      var visitor: Visitor = Visitor()
      /// When its clicks were due, for those that have no answer yet.
      var due: [Int] = []
      var isWelcome: Bool = false
    }

    private struct Schedule {
      var (start, rate, members): (Int, Int, Int)
      var left: Range<Int>

      func due(_ number: Int) -> Int { start + number * 1_000_000_000 / rate }
    }

    private let port: Int
    private let hello: String
    private let loop: EventLoop
    private let context: SocketContext
    private let finished: DispatchSemaphore = DispatchSemaphore(value: 0)
    private var members: [OpaquePointer: Member] = [:]
    private var sockets: [OpaquePointer] = []
    private var (toOpen, awaited): (Int, Int) = (0, 0)
    /// Until then, an answer is followed by another click at once.
    private var end: Int = 0
    private var schedule: Schedule = Schedule(start: 0, rate: 1, members: 1, left: 0..<0)
    /// The library's own pings would cost it as much as there are connections, each.
    private let noPings: UnsafeMutablePointer<lws_retry_bo_t> = .allocate(capacity: 1)
    private var latencies: [Int] = []

    init(port: Int, hello: String, capacity: Int) {
      guard let loop = EventLoop(),
        let context = SocketContext(on: loop, address: nil, assets: nil, connections: capacity)
      else { fail("The client cannot start.") }
      (self.port, self.hello, self.loop, self.context) = (port, hello, loop, context)
      noPings.initialize(to: lws_retry_bo_t())
      context.callback = handle
      loop.start()
    }

    func open(_ count: Int) {
      loop.perform { [self] in
        (toOpen, awaited) = (count, count)
        for _ in 0..<min(count, 16) { openNext() }
      }
      finished.wait()
    }

    /// Each clicks again as soon as it is answered.
    ///
    /// - Returns: The latencies, in nanoseconds.
    func saturate(_ count: Int, for duration: Int) -> [Int] {
      loop.perform { [self] in
        (latencies, end) = ([], nanoseconds + duration)
        for socket in sockets.prefix(count) { click(socket, due: nanoseconds) }
      }
      finished.wait()
      return latencies
    }

    /// They take turns at a fixed rate. A latency counts from when its click was due, so a stall of
    /// either side shows in all the clicks that it holds up.
    func pace(_ count: Int, at rate: Int, for duration: Int) -> [Int] {
      loop.perform { [self] in
        (latencies, end, awaited) = ([], 0, 1)
        schedule = Schedule(
          start: nanoseconds, rate: rate, members: count, left: 0..<rate * duration / 1_000_000_000)
        clickWhatIsDue()
      }
      finished.wait()
      return latencies
    }

    /// The loop's timers are good to a millisecond, and the wait for one counts as latency.
    private func clickWhatIsDue() {
      let now: Int = nanoseconds
      while let number = schedule.left.first, schedule.due(number) <= now {
        schedule.left.removeFirst()
        click(sockets[number % schedule.members], due: schedule.due(number))
      }
      guard !schedule.left.isEmpty else { return noteDone() }
      let again: @convention(c) (Int32, UnsafeMutableRawPointer?) -> Void = {
        Unmanaged<Crowd>.fromOpaque($1!).takeUnretainedValue().clickWhatIsDue()
      }
      ev_once(loop.handle, -1, 0, 0.000_5, again, Unmanaged.passUnretained(self).toOpaque())
    }

    private func openNext() {
      guard toOpen > 0 else { return }
      toOpen -= 1
      var info: lws_client_connect_info = lws_client_connect_info()
      (info.context, info.port) = (context.handle, Int32(port))
      func constant(_ text: StaticString) -> UnsafePointer<CChar> {
        UnsafeRawPointer(text.utf8Start).assumingMemoryBound(to: CChar.self)
      }
      (info.address, info.path) = (constant("127.0.0.1"), constant("/"))
      (info.host, info.origin) = (constant("localhost"), constant("localhost"))
      info.retry_and_idle_policy = UnsafePointer(noPings)
      if lws_client_connect_via_info(&info) == nil { fail("A connection cannot be opened.") }
    }

    private func click(_ socket: OpaquePointer, due: Int) {
      awaited += 1
      members[socket]!.due.append(due)
      if members[socket]!.due.count == 1 { sendClick(socket) }
    }

    private func sendClick(_ socket: OpaquePointer) {
      send(members[socket]!.visitor.click(), on: socket)
    }

    private func send(_ text: String, on socket: OpaquePointer) {
      if !SocketContext.write(text.utf8, as: LWS_WRITE_TEXT, to: socket) { fail("A write failed.") }
    }

    private func noteDone() {
      awaited -= 1
      if awaited == 0 { finished.signal() }
    }

    private func didReceive(_ answer: UnsafeRawBufferPointer, on socket: OpaquePointer) {
      defer { noteDone() }
      guard members[socket]!.isWelcome else {
        members[socket]!.isWelcome = true
        sockets.append(socket)
        return openNext()
      }
      let now: Int = nanoseconds
      members[socket]!.visitor.check(answer)
      latencies.append(now - members[socket]!.due.removeFirst())
      if !members[socket]!.due.isEmpty { sendClick(socket) }
      if now < end { click(socket, due: now) }
    }

    private func handle(
      _ socket: OpaquePointer, _ reason: lws_callback_reasons, _ data: UnsafeRawBufferPointer
    ) -> Int32? {
      switch reason {
      case LWS_CALLBACK_CLIENT_ESTABLISHED:
        members[socket] = Member()
        loop.perform { [self, address = Int(bitPattern: socket)] in
          send(hello, on: OpaquePointer(bitPattern: address)!)
        }
      case LWS_CALLBACK_CLIENT_RECEIVE:
        if lws_is_final_fragment(socket) != 0 { didReceive(data, on: socket) }
      case LWS_CALLBACK_CLIENT_CONNECTION_ERROR, LWS_CALLBACK_CLIENT_CLOSED:
        fail("A connection ended: \(String(decoding: data, as: UTF8.self))")
      default:
        return nil
      }
      return 0
    }
  }
#endif
