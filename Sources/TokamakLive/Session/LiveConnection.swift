import Foundation

/// The receiving side of one WebSocket. Any thread may call it, and it never blocks for long.
///
/// Sendable is sound because the lock guards all mutable state.
public final class LiveConnection: @unchecked Sendable {
  private enum Phase {
    /// It waits for the client's hello, until the alarm.
    indirect case greeting(LiveRequest, assetsPath: String?, Alarm)
    case open(Session)
    case closed
  }

  private enum Sending {
    case idle, busy
    /// The session has more, and is to be told when there is room.
    case awaited
  }

  private static var timeToGreet: Duration { .seconds(10) }

  private let site: Site
  private let lock: NSLock = NSLock()
  private var transport: (any LiveTransport)?
  private var phase: Phase = .closed
  private var sending: Sending = .idle
  private var allowance: Allowance

  init(_ transport: some LiveTransport, request: LiveRequest, assetsPath: String?, site: Site) {
    (self.transport, self.site) = (transport, site)
    allowance = Allowance(site.options, at: site.runtime.now())
    guard site.origins.allowsSocket(request) else {
      refuse(
        .foreignOrigin,
        detail:
          " Origin is \(request.quotedHeader("origin")), and Host \(request.quotedHeader("host"))."
      )
      return
    }
    guard site.strangers.take() else {
      refuse(.full)
      return
    }
    let alarm: Alarm = site.runtime.alarm(after: Self.timeToGreet) { [weak self] in
      guard let self, case .greeting = lock.withLock({ phase }) else { return }
      refuse(.silent)
    }
    lock.withLock { phase = .greeting(request, assetsPath: assetsPath, alarm) }
  }

  deinit { if case .greeting = phase { site.strangers.giveBack() } }

  /// Takes one text message. Call it for one message after the other, in their order.
  public func receive(_ message: String) {
    let size: Int = message.utf8.count
    let (phase, refusal): (Phase, Closing?) = lock.withLock {
      (self.phase, allowance.take(size, at: site.runtime.now()))
    }
    if let refusal { return refuse(refusal) }
    switch phase {
    case .closed: break
    case .open(let session): session.receive(message, from: self)
    case .greeting(let request, let assetsPath, _):
      noteHandled(size)
      greet(message, request: request, assetsPath: assetsPath)
    }
  }

  /// Says that the transport has closed, for whatever reason. The session then waits to be resumed.
  public func close() { _ = end() }

  private func greet(_ message: String, request: LiveRequest, assetsPath: String?) {
    guard let hello = try? ClientMessage(json: message), hello.kind == .hello,
      let greeting = Greeting(hello, of: request, assetsPath: assetsPath)
    else { return refuse(.malformed) }
    guard hello[0] == Script.version else { return close(because: .outdated) }
    guard let session = site.registry[hello[2]] ?? site.registry.add({ Session(site: site) })
    else { return refuse(.full) }
    site.registry.note(greeting.request, of: session)
    let isOpen: Bool = lock.withLock {
      guard case .greeting = phase else { return false }
      phase = .open(session)
      // Under the lock, so that it is ahead of what a close sends.
      session.attach(self, with: greeting)
      return true
    }
    guard !isOpen else { return site.strangers.giveBack() }
    if session.token != hello[2] { session.end(.left) }
  }

  // MARK: For the session

  /// - Parameter size: That of a message which no longer waits.
  func noteHandled(_ size: Int) { lock.withLock { allowance.noteHandled(size) } }

  /// Sends if there is room. If not, the session is told when there is.
  func send(_ message: () -> String) -> Bool {
    let transport: (any LiveTransport)? = lock.withLock {
      defer { sending = sending == .idle ? .busy : .awaited }
      return sending == .idle ? self.transport : nil
    }
    transport?.send(message()) { self.didSend() }
    return transport != nil
  }

  private func didSend() {
    let (phase, isAwaited): (Phase, Bool) = lock.withLock {
      defer { sending = .idle }
      return (self.phase, sending == .awaited)
    }
    if isAwaited, case .open(let session) = phase { session.transportHasRoom() }
  }

  func refuse(_ closing: Closing, detail: String = "") {
    guard let transport = end() else { return }
    site.report(.refusal, closing.reason + detail)
    transport.close(code: closing.rawValue, reason: closing.reason)
  }

  func close(because closing: Closing) {
    end()?.close(code: closing.rawValue, reason: closing.reason)
  }

  /// - Returns: The transport, the first time.
  private func end() -> (any LiveTransport)? {
    let (old, transport): (Phase, (any LiveTransport)?) = lock.withLock {
      defer { phase = .closed }
      return (phase, self.transport.take())
    }
    switch old {
    case .greeting: site.strangers.giveBack()
    case .open(let session): session.detach(self)
    case .closed: break
    }
    return transport
  }
}
