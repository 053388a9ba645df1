import TokamakHTML

/// One visitor's root. It outlives its connections, of which it has one at a time.
///
/// Sendable is sound because its mutable state is used on its scheduler only: each method that is
/// not private goes there first.
final class Session: @unchecked Sendable {
  private enum Stage {
    case new
    /// The first HTML shows the data, so the client gets nothing while a fallback stands for it.
    case loading
    case running, ended
  }

  /// Each costs a search of the tree, and a client can claim any.
  private static var mostMismatches: Int { 10 }

  let token: String = unguessableText()
  private let site: Site
  private let scheduler: any Scheduler
  private var request: LiveRequest
  private var stage: Stage = .new
  private var mounted:
    (root: Root<LiveRenderer>, renderer: LiveRenderer, navigator: Unique<Navigator>)?
  private var connection: LiveConnection?
  /// Tells a timer whether the connection that it waits for has come and gone.
  private var connectionCount: Int = 0
  private var outbox: Outbox = Outbox()
  private var isHandling: Bool = false
  private var mismatches: Int = 0

  init(site: Site, request: LiveRequest) {
    (self.site, self.request) = (site, request)
    scheduler = site.runtime.makeScheduler()
  }

  // MARK: From any thread

  func attach(_ new: LiveConnection) {
    scheduler.enqueue { [self] in
      // It was found just before it ended. The client's next try starts afresh.
      guard stage != .ended else { return new.close(because: .stopping) }
      connection?.close(because: .replaced)
      (connection, connectionCount) = (new, connectionCount + 1)
      outbox.welcome(token: token, isResumed: stage != .new, limit: site.options.maximumMessageSize)
      mounted?.renderer.document.stopSharing()
      if stage == .new { mount() }
      send()
    }
  }

  func detach(_ old: LiveConnection) {
    scheduler.enqueue { [self] in
      guard connection === old else { return }
      connection = nil
      mounted?.renderer.document.stopSharing()
      // A client that never got the token cannot come back.
      guard outbox.hasSentToken else { return finish(.left) }
      later(by: site.options.gracePeriod) { [count = connectionCount] session in
        if session.connectionCount == count { session.finish(.left) }
      }
    }
  }

  func receive(_ json: String, from sender: LiveConnection) {
    scheduler.enqueue { [self] in
      sender.noteHandled(json)
      guard connection === sender else { return }
      guard let message = try? ClientMessage(json: json), message.kind != .hello else {
        return sender.refuse(.malformed)
      }
      handle(message)
    }
  }

  func transportHasRoom() { scheduler.enqueue { self.send() } }

  func end(_ closing: Closing, then done: @escaping @Sendable () -> Void = {}) {
    scheduler.enqueue {
      self.finish(closing)
      done()
    }
  }

  // MARK: On the scheduler

  private func mount() {
    guard let node = site.page(request) else { return finish(.noPage) }
    let renderer: LiveRenderer = LiveRenderer(title: site.document(request).title)
    let root: Root<LiveRenderer> = Root(
      renderer: renderer, scheduler: scheduler, onError: { [weak self] in self?.fail("\($0)") },
      onWarning: { [site] in site.report(.warning, $0.description) })
    let navigator: Navigator = Navigator { [weak self] address, change in
      guard let self else { return }
      scheduler.enqueue { self.commit { self.navigate(to: address, change) } }
    }
    mounted = (root, renderer, Unique(navigator))
    renderer.onCommit = { [unowned self] in didCommit() }
    stage = .loading
    show(node)
    flush()
    didCommit()
    guard stage == .loading else { return }
    later(by: site.options.loadingDeadline) { session in
      if session.stage == .loading { session.stage = .running }
      session.send()
    }
  }

  private func show(_ node: AnyNode) {
    guard let mounted else { return }
    mounted.root.render(PageFrame.live(node, navigator: mounted.navigator))
  }

  private func flush() {
    do { try mounted?.root.flushUrgent() } catch { fail("\(error)") }
  }

  private func didCommit() {
    guard stage != .ended, let (root, renderer, _) = mounted else { return }
    if let (host, error) = renderer.failure {
      return fail("\(error)\n  In: \(root.componentPath(to: host) ?? "the root")")
    }
    if stage == .loading, !root.showsFallback { stage = .running }
    if !isHandling { send() }
  }

  private func handle(_ message: ClientMessage) {
    if message.kind == .goodbye { return finish(.left) }
    guard stage == .running, outbox.acknowledge(message.number) else { return }
    commit {
      switch message.kind {
      case .event(let kind): mounted?.renderer.events.dispatch(kind, message)
      case .navigate: navigate(to: message.value, .push)
      case .traverse: navigate(to: message.value, .replace)
      case .mismatch: reportMismatch(message)
      case .hello, .goodbye: break
      }
    }
  }

  /// All that comes of `change` goes in one message, with its acknowledgement.
  private func commit(_ change: () -> Void) {
    isHandling = true
    change()
    flush()
    mounted?.renderer.settle()
    isHandling = false
    didCommit()
  }

  private func navigate(to address: String, _ change: AddressChange) {
    guard stage != .ended else { return }
    guard let next = request.moved(to: address) else {
      return site.report(
        .warning,
        "\(String(reflecting: String(address.prefix(100)))) is not an address on this site. Start it with one slash."
      )
    }
    guard let node = site.page(next) else { return outbox.announce(address, .load) }
    request = next
    mounted?.renderer.setDefaultTitle(site.document(next).title)
    outbox.announce(address, change)
    show(node)
  }

  private func reportMismatch(_ message: ClientMessage) {
    mismatches += 1
    guard mismatches <= Self.mostMismatches, let (root, renderer, _) = mounted,
      let mismatch = Int(message.value).flatMap(Mismatch.init),
      let (host, node) = renderer.owner(ofNode: message.target)
    else { return }
    site.report(
      .warning,
      """
      \(mismatch.problem(with: node)) The page was repaired.
        In: \(root.componentPath(to: host) ?? "the root")
        Render the same from the same data, and read clocks and random numbers in an effect.
      """)
  }

  private func send() {
    guard stage == .running, let connection, let renderer = mounted?.renderer else { return }
    outbox.send(
      from: renderer, at: request.target, to: connection, backlog: site.options.maximumBacklog)
  }

  /// It may be called during a commit, so the root goes in a later turn.
  private func fail(_ description: String) {
    site.report(.error, description)
    guard stage != .ended else { return }
    stage = .ended
    connection.take()?.close(because: .failed)
    end(.failed)
  }

  private func finish(_ closing: Closing) {
    stage = .ended
    connection.take()?.close(because: closing)
    if let (root, renderer, _) = mounted.take() {
      renderer.onCommit = {}
      renderer.document.stopSharing()
      root.unmount()
    }
    site.registry.remove(self)
  }

  private func later(by delay: Duration, _ work: @escaping @Sendable (Session) -> Void) {
    site.runtime.after(delay) { [weak self] in
      guard let self else { return }
      scheduler.enqueue { work(self) }
    }
  }
}
