import TokamakHTML

/// Stands between one visitor's root and their connections, of which it has one at a time.
///
/// It decides when a message is handled and when a patch is sent. Both wait while the page as a
/// whole waits for data, so the browser keeps what it shows and no handler sees a stale render.
///
/// Sendable is sound because its mutable state is used on its scheduler only: each method that is
/// not private goes there first.
final class Session: @unchecked Sendable {
  private enum Stage {
    case new
    /// The first HTML shows the data, so the client gets nothing while a fallback stands for it.
    case opening
    /// The client gets nothing until the page is that for the headers of its new connection.
    case resuming
    case running, ended
  }

  /// Each costs a search of the tree, and a client can claim any.
  private static var mostMismatches: Int { 10 }
  /// The script takes a connection for dead after three times as long with no answer.
  private static var longestSilence: Duration { .seconds(5) }

  let token: String = unguessableText()
  private let site: Site
  private let scheduler: any Scheduler
  private var stage: Stage = .new
  private var visit: Visit?
  private var connection: LiveConnection?
  private var events: EventQueue = EventQueue()
  private var outbox: Outbox = Outbox()
  private var (gracePeriod, loadingDeadline, signOfLife): (Alarm?, Alarm?, Alarm?)
  /// Whether a change is under way, all of whose commits are to go in one message.
  private var isChanging: Bool = false
  /// Where the navigator was told to go during that change.
  private var destination: Address?
  /// Whether an edit asked for the next page. The field may get its value from the address, and
  /// would be set back if the edit were answered before that page is there.
  private var editAwaitsPage: Bool = false
  private var mismatches: Int = 0

  init(site: Site) {
    self.site = site
    scheduler = site.runtime.makeScheduler()
  }

  // MARK: From any thread

  func attach(_ new: LiveConnection, with greeting: Greeting) {
    scheduler.enqueue { [self] in
      // It was found just before it ended. The client's next try starts afresh.
      guard stage != .ended else { return new.close(because: .stopping) }
      connection?.close(because: .replaced)
      // The client sends again what has had no answer.
      (connection, events, gracePeriod) = (new, EventQueue(), nil)
      site.registry.note(self, isConnected: true)
      outbox.welcome(
        token: token, isResumed: stage != .new, limit: site.options.maximumMessageSize,
        hasFirstHTML: greeting.hasFirstHTML)
      stage = stage == .new ? .opening : .resuming
      let visit: Visit = visit ?? mount(greeting)
      visit.renderer.document.stopSharing()
      change { if !visit.render(withHeaders: greeting.request.headers) { finish(.noPage) } }
      startDeadline()
    }
  }

  func detach(_ old: LiveConnection) {
    scheduler.enqueue { [self] in
      guard connection === old else { return }
      connection = nil
      visit?.renderer.document.stopSharing()
      // A client that never got the token cannot come back.
      guard outbox.hasSentToken else { return finish(.left) }
      site.registry.note(self, isConnected: false)
      gracePeriod = alarm(after: site.options.gracePeriod) { $0.finish(.left) }
    }
  }

  func receive(_ json: String, from sender: LiveConnection) {
    scheduler.enqueue { [self] in
      guard connection === sender else { return }
      guard let message = try? ClientMessage(json: json), message.kind != .hello else {
        return sender.refuse(.malformed)
      }
      let isNew: Bool = stage == .running && !outbox.hasHandled(message.number)
      guard isNew || message.kind == .goodbye else { return sender.noteHandled(json.utf8.count) }
      events.append(message, size: json.utf8.count)
      // A visitor can always leave, and what they did before that still counts.
      handleEvents(evenIfWaiting: [.navigate, .traverse, .goodbye].contains(message.kind))
    }
  }

  func transportHasRoom() { scheduler.enqueue { self.send() } }

  func end(_ closing: Closing, then done: @escaping @Sendable () -> Void = {}) {
    scheduler.enqueue {
      self.finish(closing)
      done()
    }
  }

  private func request(_ address: Address) {
    guard scheduler.isCurrent == true, isChanging else {
      return scheduler.enqueue { [self] in change { destination = address } }
    }
    destination = address.following(destination)
  }

  /// It is called during a render.
  private func follow(_ status: PageStatus) {
    scheduler.enqueue { [self, number = visit?.pageNumber] in
      guard let visit, visit.pageNumber == number else { return }
      // The client may not have this page, and a first response can tell it all.
      guard stage == .running else { return finish(.noPage) }
      change { destination = visit.destination(for: status) }
    }
  }

  // MARK: Changes

  private var isWaiting: Bool { visit?.isSuspended != false || editAwaitsPage }

  private func mount(_ greeting: Greeting) -> Visit {
    let new: Visit = Visit(
      greeting, of: site, on: scheduler,
      navigator: Navigator(
        request: { [weak self] in self?.request($0) },
        decide: { [weak self] status, replacesPage in
          if replacesPage { self?.follow(status) }
          return replacesPage
        }),
      onError: { [weak self, site] error in
        // The boundary that took it from an action never shows, and has told the navigator.
        guard !(error is PageStatus) else { return }
        // That of an action whose component is gone leaves the page whole, and may outlive it.
        guard let self, visit?.hasPage == false else { return site.report(.error, "\(error)") }
        fail("\(error)")
      })
    new.renderer.willSettle = { [unowned new] in new.noteCommit() }
    new.renderer.didCommit = { [unowned self] in didCommit() }
    visit = new
    return new
  }

  private func handleEvents(evenIfWaiting: Bool = false) {
    while stage != .ended, evenIfWaiting || !isWaiting,
      let message = events.popFirst(didTake: { connection?.noteHandled($0) })
    {
      outbox.noteHandled(message.number)
      change(isEdit: message.isEdit) { handle(message) }
    }
  }

  private func handle(_ message: ClientMessage) {
    switch message.kind {
    case .event(let kind):
      visit?.renderer.events.dispatch(kind, message, onStaleDocument: isWaiting)
    case .navigate: destination = Address(text: message.value, change: .push)
    case .traverse:
      // The browser has left the entry after which an unsent address was to go.
      (_, outbox.address) = (visit?.takeAddress(), nil)
      destination = Address(text: message.value, change: .traverse)
    case .dialog: visit?.renderer.events.noteDialog(message.target, isOpen: message.value == "1")
    case .mismatch: reportMismatch(message)
    case .goodbye: finish(.left)
    case .hello: break
    }
  }

  /// All that comes of `body` at once goes in one message, with its acknowledgement.
  private func change(isEdit: Bool = false, _ body: () -> Void) {
    guard stage != .ended else { return }
    isChanging = true
    body()
    visit?.flush()
    if stage != .ended, let address = destination.take() {
      visit?.navigate(to: address)
      editAwaitsPage = isEdit
      startDeadline()
    }
    isChanging = false
    // An effect of the new page has asked for yet another. Two that do so in turn must not keep
    // the session from its other work.
    if let address = destination.take() { request(address) }
    didCommit()
  }

  private func didCommit() {
    guard stage != .ended, let visit else { return }
    if let (host, error) = visit.renderer.failure {
      return fail("\(error)\n  In: \(visit.componentPath(to: host))")
    }
    guard !isChanging else { return }
    let wasWaiting: Bool = signOfLife != nil
    if !visit.hasNextPage, !visit.isSuspended {
      if stage != .opening || !visit.showsFallback { stage = .running }
      if stage == .running { loadingDeadline = nil }
    }
    if !visit.hasNextPage { editAwaitsPage = false }
    send()
    guard !isWaiting else { return startSignsOfLife() }
    signOfLife = nil
    // The root may still be committing, so the handlers run in a later turn.
    if wasWaiting, !events.isEmpty { scheduler.enqueue { self.handleEvents() } }
  }

  private func send() {
    guard stage == .running, let connection, let visit else { return }
    outbox.address = visit.takeAddress()?.following(outbox.address) ?? outbox.address
    // The data may never come, and the visitor must be able to leave for a page that is not live.
    guard !isWaiting || outbox.address?.change == .load else { return }
    outbox.send(visit, to: connection, backlog: site.options.maximumBacklog)
    if outbox.hasSentToken, visit.renderer.showPortals() { send() }
  }

  private func reportMismatch(_ message: ClientMessage) {
    mismatches += 1
    guard mismatches <= Self.mostMismatches, let visit,
      let mismatch = Int(message.value).flatMap(Mismatch.init),
      let (host, node) = visit.renderer.owner(ofNode: message.target)
    else { return }
    site.report(
      .warning,
      """
      \(mismatch.problem(with: node)) The page was repaired.
        In: \(visit.componentPath(to: host))
        Render the same from the same data, and read clocks and random numbers in an effect.
      """)
  }

  // MARK: Waiting

  private func startDeadline() {
    guard stage != .ended, stage != .running || visit?.hasNextPage == true else { return }
    loadingDeadline = alarm(after: site.options.loadingDeadline) { $0.missDeadline() }
  }

  private func missDeadline() {
    guard let visit else { return }
    change { visit.stopWaiting() }
    guard stage == .opening || stage == .resuming else { return }
    guard !visit.isSuspended else { return fail(Visit.lateness(of: visit.request)) }
    stage = .running
    didCommit()
  }

  private func startSignsOfLife() {
    guard signOfLife == nil else { return }
    signOfLife = alarm(after: Self.longestSilence) { session in
      if session.stage == .running, let connection = session.connection {
        session.outbox.sendSignOfLife(to: connection)
      }
      session.signOfLife = nil
      session.startSignsOfLife()
    }
  }

  private func alarm(after delay: Duration, _ work: @escaping @Sendable (Session) -> Void) -> Alarm
  {
    site.runtime.alarm(after: delay, on: scheduler) { [weak self] in self.map(work) }
  }

  // MARK: Ending

  /// It may be called during a commit, so the root goes in a later turn.
  private func fail(_ description: String) {
    site.report(.error, description)
    guard stage != .ended else { return }
    stage = .ended
    connection.take()?.close(because: .failed)
    end(.failed)
  }

  private func finish(_ closing: Closing) {
    (stage, gracePeriod, loadingDeadline, signOfLife) = (.ended, nil, nil, nil)
    connection.take()?.close(because: closing)
    visit.take()?.unmount()
    site.registry.remove(self)
  }
}
