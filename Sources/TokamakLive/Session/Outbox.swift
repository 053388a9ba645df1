/// What a session has to tell its client apart from the document's patch, and when to send both.
struct Outbox {
  private struct Welcome {
    let token: String
    let isResumed: Bool
    let limit: Int
    let hasFirstHTML: Bool
  }

  private var welcome: Welcome?
  /// The numbers of the last message that was handled, and of the last that the client was told of.
  private var (handled, acknowledged): (Int, Int) = (0, 0)
  private(set) var hasSentToken: Bool = false
  /// What the browser is to do with its address.
  var address: Address?

  mutating func welcome(token: String, isResumed: Bool, limit: Int, hasFirstHTML: Bool) {
    welcome = Welcome(token: token, isResumed: isResumed, limit: limit, hasFirstHTML: hasFirstHTML)
  }

  /// Whether a message was handled before, and is sent again after a drop.
  func hasHandled(_ number: Int) -> Bool { number <= handled }

  mutating func noteHandled(_ number: Int) { handled = max(handled, number) }

  /// While the transport is busy, commits add up in one patch. Past `backlog` that is dropped, and
  /// the client later gets a snapshot.
  mutating func send(_ visit: Visit, to connection: LiveConnection, backlog: Int) {
    let document: Document = visit.renderer.document
    guard !document.isShared || !document.patch.isEmpty || acknowledged < handled || address != nil
    else { return }
    let isSent: Bool = connection.send {
      let hasFirstHTML: Bool = welcome?.hasFirstHTML == true && !hasSentToken
      if let welcome = welcome.take() {
        document.patch.begin(.welcome)
        document.patch.add(welcome.token)
        document.patch.add(welcome.isResumed)
        document.patch.add(welcome.limit)
        hasSentToken = true
      }
      if !document.isShared {
        visit.renderer.addSnapshot(clientHasHTML: hasFirstHTML)
        if address == nil, !visit.hasNextPage {
          address = Address(text: visit.request.target, change: .confirm)
        }
      }
      if let address = address.take() {
        document.patch.begin(.address)
        document.patch.add(address.text)
        document.patch.add(address.change.rawValue)
      }
      defer { (document.patch, acknowledged) = (Patch(), handled) }
      return document.patch.json(acknowledging: handled)
    }
    if !isSent, document.patch.size > backlog { document.stopSharing() }
  }

  /// Says nothing new, to a client that would take a long silence for a dead connection.
  func sendSignOfLife(to connection: LiveConnection) {
    _ = connection.send { Patch().json(acknowledging: acknowledged) }
  }
}
