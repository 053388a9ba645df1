#if LiveServer
  import Synchronization
  import TokamakLiveServer

  /// A visitor with no network, who clicks again as soon as it is answered.
  final class DirectVisitor: LiveTransport {
    private let state: Mutex<(visitor: Visitor, connection: LiveConnection?, end: Int)> = Mutex(
      (Visitor(), nil, 0))
    private let idle: DispatchSemaphore

    /// - Parameter idle: Signalled when it has been welcomed, and whenever it has stopped clicking.
    init(of app: LiveApp, hello: String, idle: DispatchSemaphore) {
      self.idle = idle
      let connection: LiveConnection = app.connect(
        self, request: LiveRequest(target: "/", headers: browserHeaders))
      state.withLock { $0.connection = connection }
      connection.receive(hello)
    }

    var clicks: Int { state.withLock { $0.visitor.clicks } }

    func click(until end: Int) {
      let (click, connection): (String, LiveConnection?) = state.withLock {
        $0.end = end
        return ($0.visitor.click(), $0.connection)
      }
      connection?.receive(click)
    }

    func send(_ message: String, then done: @escaping @Sendable () -> Void) {
      done()
      let end: Int = state.withLock {
        $0.visitor.check(message.utf8)
        return $0.end
      }
      if nanoseconds < end { click(until: end) } else { idle.signal() }
    }

    func close(code: UInt16, reason: String) { fail("A session was closed: \(reason)") }
  }

  /// A session keeps these, so each gets copies of its own.
  private var browserHeaders: [String: String] {
    [
      "Host": "localhost:80", "Origin": "http://localhost:80", "Connection": "Upgrade",
      "Upgrade": "websocket", "Accept-Language": "en-US,en;q=0.9", "Cache-Control": "no-cache",
      "User-Agent": String(repeating: "u", count: 110),
      "Cookie": String(repeating: "c", count: 200),
    ]
  }

  /// The sessions alone.
  func measureSessions(_ plan: Plan, app: LiveApp, hello: String) -> Figures {
    let idle: DispatchSemaphore = DispatchSemaphore(value: 0)
    func visit(_ count: Int) -> [DirectVisitor] {
      (0..<count).map { _ in
        defer { idle.wait() }
        return DirectVisitor(of: app, hello: hello, idle: idle)
      }
    }
    let first: [DirectVisitor] = visit(1)
    let before: Int = residentBytes()
    let visitors: [DirectVisitor] = first + visit(plan.sessions - 1)
    let bytes: Int = (residentBytes() - before) / (plan.sessions - 1)

    let (busy, start): (ArraySlice<DirectVisitor>, Int) = (visitors.prefix(plan.busy), nanoseconds)
    for visitor in busy { visitor.click(until: start + plan.nanoseconds) }
    for _ in busy { idle.wait() }
    return Figures(
      bytes: bytes, rate: busy.map(\.clicks).reduce(0, +) * 1_000_000_000 / (nanoseconds - start))
  }
#endif
